//! The JSON in which Discord describes its objects to a bot.

use serde_json::{Value, json};
use serenity::all::{ChannelId, MessageFlags, Permissions, UserId};

use super::channels::Channel;
use super::world::World;
use super::{APPLICATION, Attachment, BOT, GUILD, Message, User};

const TIMESTAMP: &str = "2026-01-01T00:00:00Z";

pub fn bot() -> Value {
    json!({ "id": BOT, "username": "mecatol", "bot": true })
}

pub fn application() -> Value {
    json!({
        "id": APPLICATION, "name": "mecatol", "description": "", "flags": 0,
        "bot_public": false, "bot_require_code_grant": false, "verify_key": "",
    })
}

pub fn bot_gateway(url: &str) -> Value {
    json!({
        "url": url, "shards": 1,
        "session_start_limit":
            { "total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1 },
    })
}

pub fn ready(session_id: &str, url: &str) -> Value {
    json!({
        "v": 10, "user": bot(), "application": application(), "shard": [0, 1],
        "guilds": [{ "id": GUILD, "unavailable": true }],
        "session_id": session_id, "resume_gateway_url": url,
    })
}

pub fn user(world: &World, id: UserId) -> Value {
    json!({ "id": id, "username": world.users[&id] })
}

/// What the bot and every member may do.
pub fn common_permissions() -> Permissions {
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
        Channel::Text => json!({ "id": id, "type": 0, "guild_id": GUILD, "name": "games" }),
        Channel::Dm(with) => json!({ "id": id, "type": 1, "recipients": [user(world, *with)] }),
        Channel::Thread(thread) => json!({
            "id": id, "type": if thread.private { 12 } else { 11 }, "guild_id": GUILD,
            "name": thread.name, "parent_id": thread.parent, "owner_id": BOT,
            "thread_metadata":
                { "archived": false, "locked": false, "auto_archive_duration": 4320 },
        }),
    }
}

pub fn message(message: &Message) -> Value {
    let mut flags = MessageFlags::empty();
    flags.set(MessageFlags::EPHEMERAL, message.ephemeral);
    flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, message.silent);
    json!({
        "id": message.id, "channel_id": message.channel, "author": bot(), "type": 0,
        "content": message.content, "embeds": message.embeds, "components": message.rows,
        "attachments": message.attachments.iter().map(attachment).collect::<Value>(),
        "flags": flags, "timestamp": TIMESTAMP, "tts": false, "pinned": false,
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
