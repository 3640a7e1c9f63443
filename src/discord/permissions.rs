//! What the bot needs to be allowed in a server.

use serenity::all::{ApplicationId, Permissions};

use crate::moderator::words;
use crate::say;
use crate::text::Lang;

/// serenity has no name for it.
pub const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    CreatePublicThreads,
    PinMessages,
}

impl Permission {
    pub fn bit(self) -> Permissions {
        match self {
            Permission::ViewChannel => Permissions::VIEW_CHANNEL,
            Permission::SendMessages => Permissions::SEND_MESSAGES,
            Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::AttachFiles => Permissions::ATTACH_FILES,
            Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
            Permission::PinMessages => PIN_MESSAGES,
        }
    }

    /// As Discord's settings call it.
    pub fn name(self, lang: Lang) -> String {
        say!(words(lang), format!("permission-{}", <&str>::from(self)))
    }

    /// Without it a game's messages don't get through.
    pub fn is_vital(self) -> bool {
        use Permission::*;
        matches!(self, ViewChannel | SendMessages | SendMessagesInThreads)
    }
}

/// What a game in a channel or thread would use, and isn't granted.
pub fn missing(granted: Permissions, in_thread: bool) -> Vec<Permission> {
    use Permission::*;
    let send = if in_thread { SendMessagesInThreads } else { SendMessages };
    let lacks = |needed: &Permission| !granted.administrator() && !granted.contains(needed.bit());
    [ViewChannel, send, AttachFiles, PinMessages].into_iter().filter(lacks).collect()
}

pub fn invite_link(application: ApplicationId) -> String {
    let all = <Permission as strum::VariantArray>::VARIANTS.iter();
    let bits = all.fold(0, |bits, permission| bits | permission.bit().bits());
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={bits}"
    )
}

/// Replies reach a channel in which the bot can't post, so they are the way to say so.
pub fn warning(granted: Permissions, in_thread: bool, lang: Lang) -> String {
    // serenity drops that bit from an interaction, so its absence means nothing.
    let (words, missing) = (words(lang), missing(granted | PIN_MESSAGES, in_thread));
    let names =
        words.and(missing.iter().map(|permission| format!("**{}**", permission.name(lang))));
    match &missing[..] {
        [] => String::new(),
        _ if missing.iter().any(|permission| permission.is_vital()) => {
            say!(words, "missing-permissions", permissions = names)
        }
        _ => say!(words, "missing-pictures", permissions = names),
    }
}
