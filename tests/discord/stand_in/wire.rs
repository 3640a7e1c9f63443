//! The JSON in which Discord describes its objects to a bot.

use serde_json::{Value, json};
use serenity::all::{ChannelId, GuildId, MessageFlags, Permissions, UserId};
use tokio::time::Instant;

use super::channels::Channel;
use super::gateway::{Allowance, IDENTIFIES_A_DAY};
use super::world::World;
use super::{APPLICATION, Attachment, BOT, Message, PIN_MESSAGES, User};

const TIMESTAMP: &str = "2026-01-01T00:00:00Z";
const BOT_ROLE: &str = "1400000000000000003";
const OWNER: &str = "1400000000000000004";

pub fn bot() -> Value {
    json!({ "id": BOT, "username": "mecatol", "bot": true })
}

pub fn application(world: &World) -> Value {
    json!({
        "id": APPLICATION, "name": "mecatol", "description": "", "flags": 0,
        "bot_public": false, "bot_require_code_grant": false, "verify_key": "",
        "interactions_endpoint_url": world.interactions_endpoint_url,
    })
}

pub fn bot_gateway(url: &str, allowance: Allowance) -> Value {
    json!({
        "url": url, "shards": 1,
        "session_start_limit": {
            "total": IDENTIFIES_A_DAY, "remaining": allowance.remaining, "max_concurrency": 1,
            "reset_after": (allowance.resets - Instant::now()).as_micros().div_ceil(1000),
        },
    })
}

pub fn ready(world: &World, session_id: &str, url: &str) -> Value {
    let servers = world.servers_with_bot().map(|id| json!({ "id": id, "unavailable": true }));
    json!({
        "v": 10, "user": bot(), "application": application(world), "shard": [0, 1],
        "guilds": servers.collect::<Value>(), "session_id": session_id, "resume_gateway_url": url,
    })
}

pub fn user(world: &World, id: UserId) -> Value {
    json!({ "id": id, "username": world.users[&id].name })
}

pub fn server_summary(id: GuildId) -> Value {
    json!({
        "id": id, "name": format!("Server {id}"), "icon": null, "owner": false, "features": [],
        "permissions": bot_permissions(),
    })
}

/// The bot's permissions come in part from `@everyone` and in part from its own role.
pub fn server(world: &World, id: GuildId) -> Value {
    let role = |id: &str, name: &str, permissions: Permissions| {
        json!({
            "id": id, "name": name, "permissions": permissions, "position": 0, "flags": 0,
            "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": id == BOT_ROLE, "mentionable": false,
        })
    };
    json!({
        "id": id, "name": format!("Server {id}"), "owner_id": OWNER,
        "roles": [
            role(&id.to_string(), "@everyone", common_permissions()),
            role(BOT_ROLE, "mecatol", PIN_MESSAGES),
        ],
        "preferred_locale": world.guild_locale, "emojis": [], "stickers": [], "features": [],
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0, "system_channel_flags": 0,
        "premium_progress_bar_enabled": false,
    })
}

pub fn bot_member() -> Value {
    json!({
        "user": bot(), "roles": [BOT_ROLE],
        "joined_at": TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
    })
}

/// What the bot may do where no overwrite says otherwise.
pub fn bot_permissions() -> Permissions {
    common_permissions() | PIN_MESSAGES
}

/// What the bot and every member may do.
fn common_permissions() -> Permissions {
    Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::CREATE_PUBLIC_THREADS
        | Permissions::CREATE_PRIVATE_THREADS
        | Permissions::READ_MESSAGE_HISTORY
        | Permissions::ATTACH_FILES
        | Permissions::EMBED_LINKS
        | Permissions::USE_APPLICATION_COMMANDS
}

pub fn permissions(member: &User) -> Permissions {
    let mut permissions = common_permissions();
    permissions.set(Permissions::MANAGE_GUILD, member.manage_server);
    permissions
}

pub fn member(world: &World, member: &User) -> Value {
    json!({
        "user": user(world, member.id), "permissions": permissions(member),
        "roles": [], "joined_at": TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
    })
}

pub fn channel(world: &World, id: ChannelId) -> Value {
    match &world.channels[&id] {
        Channel::Text(text) => {
            let overwrite = json!({ "id": BOT, "type": 1, "allow": "0", "deny": text.denied });
            let overwrites = if text.denied.is_empty() { vec![] } else { vec![overwrite] };
            json!({
                "id": id, "type": 0, "guild_id": text.server, "name": "games",
                "permission_overwrites": overwrites,
            })
        }
        Channel::Dm(with) => json!({ "id": id, "type": 1, "recipients": [user(world, *with)] }),
        Channel::Thread(thread) => json!({
            "id": id, "type": if thread.private { 12 } else { 11 },
            "guild_id": world.text_channel(id).map(|text| text.server),
            "name": thread.name, "parent_id": thread.parent, "owner_id": BOT,
            "thread_metadata": {
                "archived": thread.archived, "locked": thread.locked, "auto_archive_duration": 4320,
            },
        }),
    }
}

/// A channel as an interaction has it: with the user's permissions, and without overwrites.
pub fn partial_channel(world: &World, id: ChannelId, user: &User) -> Value {
    let mut channel = channel(world, id);
    if let Some(fields) = channel.as_object_mut().filter(|it| it.contains_key("guild_id")) {
        fields.remove("permission_overwrites");
        fields.insert("permissions".to_owned(), json!(permissions(user)));
    }
    channel
}

pub fn message(message: &Message) -> Value {
    let mut flags = MessageFlags::empty();
    flags.set(MessageFlags::EPHEMERAL, message.ephemeral);
    flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, message.silent);
    json!({
        "id": message.id, "channel_id": message.channel, "author": bot(), "type": 0,
        "content": message.content, "embeds": message.embeds, "components": message.rows,
        "attachments": message.attachments.iter().map(attachment).collect::<Value>(),
        "flags": flags, "timestamp": TIMESTAMP, "tts": false, "pinned": message.pinned,
        "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}

fn attachment(attachment: &Attachment) -> Value {
    // No client can fetch this scheme, so a bot that tries fails without leaving the machine.
    let url = format!("stand-in:attachments/{}", attachment.id);
    json!({
        "id": attachment.id, "filename": attachment.file_name, "description": attachment.alt_text,
        "size": attachment.bytes.len(), "url": url, "proxy_url": url,
    })
}
