//! The parts of Discord's answers that decide what the bot may do, and the order in which they do.

use serde::{Deserialize, Deserializer};
use serenity::all::Permissions;

/// An id or a set of permissions. serenity's own type would drop those that it has no name for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Number(pub u64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Number, D::Error> {
        String::deserialize(deserializer)?.parse().map(Number).map_err(serde::de::Error::custom)
    }
}

#[derive(Deserialize)]
pub struct Application {
    pub id: serenity::all::ApplicationId,
    #[serde(default)]
    pub name: String,
    pub bot: Option<User>,
    pub interactions_endpoint_url: Option<String>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: Number,
}

#[derive(Deserialize)]
pub struct Server {
    pub id: Number,
    #[serde(default)]
    pub name: String,
    /// Those of `@everyone` and the bot's roles together.
    pub permissions: Number,
}

#[derive(Clone, Deserialize)]
pub struct Member {
    pub roles: Vec<Number>,
    pub communication_disabled_until: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct Channel {
    pub parent_id: Option<Number>,
    pub thread_metadata: Option<Thread>,
    #[serde(default)]
    pub permission_overwrites: Vec<Overwrite>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Thread {
    #[serde(default)]
    pub locked: bool,
}

#[derive(Clone, Deserialize)]
pub struct Overwrite {
    /// A role or a member. `@everyone` has the server's id.
    id: Number,
    allow: Number,
    deny: Number,
}

impl Server {
    pub fn granted(&self) -> Permissions {
        let granted = Permissions::from_bits_retain(self.permissions.0);
        if granted.administrator() { Permissions::from_bits_retain(u64::MAX) } else { granted }
    }
}

impl Member {
    fn is_timed_out(&self) -> bool {
        let until = self.communication_disabled_until.as_ref().and_then(|until| until.parse().ok());
        until.is_some_and(|until: jiff::Timestamp| until > jiff::Timestamp::now())
    }
}

/// The overwrites for `@everyone` apply first, then those of all roles at once, then the bot's own.
pub fn granted(server: &Server, bot: Number, member: &Member, channel: &Channel) -> Permissions {
    if server.granted().administrator() {
        return server.granted();
    }
    let mut bits = server.permissions.0;
    for ids in [&[server.id][..], &member.roles, &[bot]] {
        let overwrites = channel.permission_overwrites.iter().filter(|it| ids.contains(&it.id));
        let (allow, deny) =
            overwrites.fold((0, 0), |(allow, deny), it| (allow | it.allow.0, deny | it.deny.0));
        bits = bits & !deny | allow;
    }
    let granted = Permissions::from_bits_retain(bits);
    if member.is_timed_out() { granted & Permissions::VIEW_CHANNEL } else { granted }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEND: u64 = Permissions::SEND_MESSAGES.bits();
    const ALLOW: (u64, u64) = (SEND, 0);
    const DENY: (u64, u64) = (0, SEND);
    const EVERYONE: u64 = 1;
    const ROLES: [u64; 2] = [2, 3];
    const BOT: u64 = 4;
    const SOMEONE_ELSE: u64 = 5;

    fn may_send(base: u64, overwrites: &[(u64, (u64, u64))], timeout: Option<&str>) -> bool {
        let server =
            Server { id: Number(EVERYONE), name: String::new(), permissions: Number(base) };
        let (roles, until) = (ROLES.map(Number).into(), timeout.map(String::from));
        let member = Member { roles, communication_disabled_until: until };
        let overwrite = |&(id, (allow, deny))| Overwrite {
            id: Number(id),
            allow: Number(allow),
            deny: Number(deny),
        };
        let permission_overwrites = overwrites.iter().map(overwrite).collect();
        let channel = Channel { parent_id: None, thread_metadata: None, permission_overwrites };
        granted(&server, Number(BOT), &member, &channel).send_messages()
    }

    #[test]
    fn the_bots_overwrite_beats_its_roles_which_beat_everyones() {
        assert!(may_send(SEND, &[(SOMEONE_ELSE, DENY)], None));
        assert!(!may_send(SEND, &[(EVERYONE, DENY)], None));
        assert!(may_send(0, &[(ROLES[0], ALLOW), (EVERYONE, DENY)], None));
        assert!(may_send(0, &[(ROLES[0], ALLOW), (ROLES[1], DENY)], None));
        assert!(!may_send(SEND, &[(BOT, DENY), (ROLES[0], ALLOW)], None));
    }

    #[test]
    fn a_timeout_silences_all_but_an_administrator() {
        let (past, future) = (Some("2020-01-01T00:00:00+00:00"), Some("2999-01-01T00:00:00+00:00"));
        assert!(may_send(SEND, &[], past) && !may_send(SEND, &[], future));
        assert!(may_send(Permissions::ADMINISTRATOR.bits(), &[(BOT, DENY)], future));
    }
}
