//! Fills in a slash command as Discord's client does. What the client would not let a user send
//! is a mistake in the test, and panics.

use serde_json::{Value, json};
use serenity::all::{ChannelId, CommandOptionType, Permissions};

use super::commands::{SLASH_COMMAND, is_branch};
use super::payload::{list, text, unquoted};
use super::world::World;
use super::{User, wire};

pub struct Invocation<'a> {
    pub user: &'a User,
    pub channel: ChannelId,
    /// The command and its subcommands, as in `rex bid`.
    pub path: &'a str,
    pub options: &'a [(&'a str, &'a str)],
    /// For autocomplete: the option under the cursor, and what has been typed into it.
    pub focused: Option<(&'a str, &'a str)>,
}

impl Invocation<'_> {
    /// The `data` of the interaction.
    pub fn data(&self, world: &World) -> Value {
        self.assemble(world, |command, leaf, resolved| {
            self.assert_offered(world, command);
            self.options(world, leaf, resolved)
        })
    }

    /// The same from a client that checks nothing.
    pub fn forged_data(&self, world: &World) -> Value {
        self.assemble(world, |_, leaf, resolved| {
            let string = json!(CommandOptionType::String);
            let options = self.options.iter().map(|&(name, typed)| {
                let kind = child(leaf, name).map_or(&string, |option| &option["type"]);
                let unbounded = json!({ "type": kind });
                match parse(world, self.user, &unbounded, typed, resolved) {
                    Some(value) => json!({ "name": name, "type": kind, "value": value }),
                    None => json!({ "name": name, "type": string, "value": typed }),
                }
            });
            options.collect()
        })
    }

    /// `fill` makes the options from the command and its innermost subcommand, and resolves them.
    fn assemble(
        &self,
        world: &World,
        fill: impl FnOnce(&Value, &Value, &mut Value) -> Value,
    ) -> Value {
        let path = self.path;
        let mut words = path.split_whitespace();
        let command = words.next().and_then(|name| world.commands.find(SLASH_COMMAND, name));
        let command = command.unwrap_or_else(|| panic!("/{path} is not registered"));

        let mut branches = Vec::new();
        let mut leaf = command;
        for word in words {
            let branch = child(leaf, word).filter(|it| is_branch(it));
            leaf = branch.unwrap_or_else(|| panic!("/{path} is not registered"));
            branches.push(leaf);
        }
        assert!(!list(&leaf["options"]).iter().any(is_branch), "/{path} needs a subcommand");

        let mut resolved = json!({});
        let mut options = fill(command, leaf, &mut resolved);
        for branch in branches.into_iter().rev() {
            options =
                json!([{ "name": branch["name"], "type": branch["type"], "options": options }]);
        }
        json!({
            "id": command["id"], "name": command["name"], "type": SLASH_COMMAND,
            "options": options, "resolved": resolved,
        })
    }

    fn assert_offered(&self, world: &World, command: &Value) {
        let Self { path, user, .. } = self;
        let channel = self.channel;
        assert!(world.channels[&channel].admits(user.id), "{} is not in {channel}", user.name);
        let is_dm = world.channels[&channel].is_dm();
        let is_offered_here = match command["contexts"].as_array() {
            Some(contexts) => contexts.contains(&json!(u8::from(is_dm))),
            None => !is_dm || command["dm_permission"] != false,
        };
        assert!(is_offered_here, "/{path} is not offered in this kind of channel");
        if !is_dm && let Ok(needed) = unquoted(&command["default_member_permissions"]).parse() {
            // No permissions at all stands for administrators only.
            let needed = Permissions::from_bits_retain(needed);
            let is_allowed = !needed.is_empty() && wire::permissions(user).contains(needed);
            assert!(is_allowed, "/{path} is hidden from {}", user.name);
        }
    }

    fn options(&self, world: &World, leaf: &Value, resolved: &mut Value) -> Value {
        let path = self.path;
        let registered =
            |name| child(leaf, name).unwrap_or_else(|| panic!("/{path} has no option {name}"));
        let mut options = Vec::new();
        for &(name, typed) in self.options {
            let option = registered(name);
            let value = parse(world, self.user, option, typed, resolved);
            let value = value.unwrap_or_else(|| panic!("/{path} {name} does not take {typed:?}"));
            options.push(json!({ "name": name, "type": option["type"], "value": value }));
        }
        if let Some((name, typed)) = self.focused {
            let option = registered(name);
            assert!(option["autocomplete"] == true, "/{path} {name} has no autocomplete");
            // Unfinished input is a string, whatever the option's type.
            let kind = &option["type"];
            options.push(json!({ "name": name, "type": kind, "value": typed, "focused": true }));
        }
        for option in list(&leaf["options"]) {
            let name = text(&option["name"]);
            let given = options.iter().filter(|given| given["name"] == name).count();
            let is_needed = option["required"] == true && self.focused.is_none();
            assert!(given > 0 || !is_needed, "/{path} needs its option {name}");
            assert!(given < 2, "/{path} takes its option {name} once");
        }
        options.into()
    }
}

fn child<'a>(parent: &'a Value, name: &str) -> Option<&'a Value> {
    list(&parent["options"]).iter().find(|option| option["name"] == name)
}

/// The value that `typed` stands for. The user or channel that it names is added to `resolved`.
fn parse(
    world: &World,
    user: &User,
    option: &Value,
    typed: &str,
    resolved: &mut Value,
) -> Option<Value> {
    let choices = list(&option["choices"]);
    if !choices.is_empty() {
        let by_name = choices.iter().find(|choice| choice["name"] == typed);
        let by_value = choices.iter().find(|choice| unquoted(&choice["value"]) == typed);
        return by_name.or(by_value).map(|choice| choice["value"].clone());
    }
    let within = |measure: f64, least: &str, most: &str| {
        option[least].as_f64().is_none_or(|least| measure >= least)
            && option[most].as_f64().is_none_or(|most| measure <= most)
    };
    let in_range = |number: f64| {
        number.abs() <= 2_f64.powi(f64::MANTISSA_DIGITS as i32)
            && within(number, "min_value", "max_value")
    };
    match CommandOptionType::from(option["type"].as_u64()? as u8) {
        CommandOptionType::String => {
            let length = typed.chars().count();
            let fits =
                (1..=6000).contains(&length) && within(length as f64, "min_length", "max_length");
            fits.then(|| json!(typed))
        }
        CommandOptionType::Integer => {
            typed.parse::<i64>().ok().filter(|&number| in_range(number as f64)).map(Value::from)
        }
        CommandOptionType::Number => typed.parse().ok().filter(|&it| in_range(it)).map(Value::from),
        CommandOptionType::Boolean => typed.parse::<bool>().ok().map(Value::from),
        CommandOptionType::User => {
            let user = world.find_user(typed)?;
            resolved["users"][user.to_string()] = wire::user(world, user);
            resolved["members"][user.to_string()] = json!({ "roles": [] });
            Some(json!(user))
        }
        CommandOptionType::Channel => {
            let channel = typed.parse().ok().filter(|id| world.channels.contains_key(id))?;
            let partial = wire::partial_channel(world, channel, user);
            let kinds = list(&option["channel_types"]);
            if !kinds.is_empty() && !kinds.contains(&partial["type"]) {
                return None;
            }
            resolved["channels"][typed] = partial;
            Some(json!(channel))
        }
        other => panic!("the stand-in does not model options of type {other:?}"),
    }
}
