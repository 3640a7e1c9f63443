//! Whom a message pings, and how its mentions read.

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

/// Those who are mentioned, may be pinged, and can see the message. The server has no roles.
pub fn pinged(world: &World, message: &Message, origin: Origin, allowed: &Value) -> Vec<UserId> {
    let (any_user, everyone) = match allowed {
        Value::Null => (true, origin == Origin::Channel),
        _ => (parses(allowed, "users"), parses(allowed, "everyone")),
    };
    let says = |mention: &str| message.content.contains(mention);
    let pings_all = everyone && (says("@everyone") || says("@here"));
    let is_listed =
        |user: UserId| list(&allowed["users"]).iter().any(|id| unquoted(id) == user.to_string());
    let is_named = |user| spellings(user).iter().any(|mention| says(mention));
    let can_see = |user| {
        world.channels[&message.channel].admits(user) && message.viewer.is_none_or(|it| it == user)
    };
    let users = world.users.keys().copied().filter(|&user| can_see(user));
    users.filter(|&user| pings_all || is_named(user) && (any_user || is_listed(user))).collect()
}

pub fn with_names(world: &World, content: &str) -> String {
    let mut shown = content.to_owned();
    for (&user, name) in &world.users {
        for mention in spellings(user) {
            shown = shown.replace(&mention, &format!("@{name}"));
        }
    }
    shown
}

fn parses(allowed: &Value, kind: &str) -> bool {
    list(&allowed["parse"]).iter().any(|parsed| parsed == kind)
}

fn spellings(user: UserId) -> [String; 2] {
    [format!("<@{user}>"), format!("<@!{user}>")]
}
