//! Whom a message pings, and how its mentions read.

use std::collections::BTreeSet;

use serde_json::Value;
use serenity::all::UserId;

use super::Message;
use super::compose::Origin;
use super::limits::count;
use super::payload::{list, unquoted};
use super::refusal::{Checked, require};
use super::world::World;

/// Checks an `allowed_mentions` object.
pub fn check(allowed: &Value) -> Checked {
    for kind in ["users", "roles"] {
        let ids = list(&allowed[kind]);
        count("allowed mentions of one kind", ids.len(), 0..=100)?;
        let rule = format_args!("allowed_mentions both parses and lists {kind}");
        require(ids.is_empty() || !parses(allowed, kind), rule)?;
    }
    Ok(())
}

/// Those who are mentioned, may be pinged, and can see the message. Members have no roles.
pub fn pinged(world: &World, message: &Message, origin: Origin, allowed: &Value) -> Vec<UserId> {
    let (any_user, everyone) = match allowed {
        Value::Null => (true, origin == Origin::Channel),
        _ => (parses(allowed, "users"), parses(allowed, "everyone")),
    };
    let says = |mention: &str| message.content.contains(mention);
    let pings_all = everyone && (says("@everyone") || says("@here"));
    let is_listed =
        |user: UserId| list(&allowed["users"]).iter().any(|id| unquoted(id) == user.to_string());
    let mut users: BTreeSet<_> = mentioned(world, &message.content).collect();
    users.retain(|&user| any_user || is_listed(user));
    if pings_all {
        let server = world.text_channel(message.channel).map(|text| text.server);
        let members = world.users.iter();
        let members = members.filter(|(_, it)| server.is_none_or(|id| it.servers.contains(&id)));
        users.extend(members.map(|(id, _)| id));
    }
    let can_see = |&user: &UserId| {
        world.channels[&message.channel].admits(user) && message.viewer.is_none_or(|it| it == user)
    };
    users.into_iter().filter(can_see).collect()
}

pub fn with_names(world: &World, content: &str) -> String {
    let mut shown = content.to_owned();
    for user in mentioned(world, content) {
        for mention in [format!("<@{user}>"), format!("<@!{user}>")] {
            shown = shown.replace(&mention, &format!("@{}", world.users[&user].name));
        }
    }
    shown
}

fn mentioned(world: &World, content: &str) -> impl Iterator<Item = UserId> {
    let ids = content.split("<@").skip(1).filter_map(|rest| {
        let (id, _) = rest.strip_prefix('!').unwrap_or(rest).split_once('>')?;
        id.parse().ok()
    });
    ids.filter(|id| world.users.contains_key(id))
}

fn parses(allowed: &Value, kind: &str) -> bool {
    list(&allowed["parse"]).iter().any(|parsed| parsed == kind)
}
