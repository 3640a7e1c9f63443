//! The register of global commands, and the limits on what goes into it.

use std::collections::HashSet;

use serde_json::{Value, json};
use serenity::all::CommandId;

use super::APPLICATION;
use super::limits::{count, length};
use super::openapi::Schema;
use super::payload::{list, text, unquoted};
use super::refusal::{Checked, Refusal, require};
use super::world::World;

pub const SLASH_COMMAND: u64 = 1;
const USER_COMMAND: u64 = 2;
const MESSAGE_COMMAND: u64 = 3;
const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;
const CREATIONS_A_DAY: usize = 200;

#[derive(Default)]
pub struct Commands {
    registered: Vec<Value>,
    /// A stand-in lives for less than a day, so this is never reset.
    created: usize,
}

impl Commands {
    pub fn all(&self) -> &[Value] {
        &self.registered
    }

    pub fn find(&self, command_type: u64, name: &str) -> Option<&Value> {
        self.registered.iter().find(|it| kind(it) == command_type && it["name"] == name)
    }
}

impl World {
    /// Replaces all commands. One that was there before keeps its id.
    pub fn register_commands(&mut self, body: &Value) -> Checked<Value> {
        require(body.is_array(), "the commands are not an array")?;
        check_commands(list(body))?;
        self.validate(Schema::Commands, body)?;
        let mut registered = list(body).to_vec();
        let mut created = self.commands.created;
        for command in &mut registered {
            let old = self.commands.find(kind(command), text(&command["name"]));
            command["id"] = old.map(|old| old["id"].clone()).unwrap_or_else(|| {
                created += 1;
                json!(self.new_id::<CommandId>())
            });
            command["type"] = json!(kind(command));
            command["description"] = json!(text(&command["description"]));
            command["application_id"] = json!(APPLICATION);
            command["version"] = json!("1");
        }
        if created > CREATIONS_A_DAY {
            return Err(Refusal::TooManyNewCommands);
        }
        self.commands = Commands { registered, created };
        Ok(json!(self.commands.registered))
    }
}

fn kind(command: &Value) -> u64 {
    command["type"].as_u64().unwrap_or(SLASH_COMMAND)
}

/// Whether an option is a subcommand or a group of them.
pub fn is_branch(option: &Value) -> bool {
    option["type"] == SUBCOMMAND || option["type"] == GROUP
}

fn check_commands(commands: &[Value]) -> Checked {
    for (command_type, most) in [(SLASH_COMMAND, 100), (USER_COMMAND, 15), (MESSAGE_COMMAND, 15)] {
        let of_type: Vec<_> = commands.iter().filter(|it| kind(it) == command_type).collect();
        count("commands of one type", of_type.len(), 0..=most)?;
        check_distinct(of_type)?;
    }
    for command in commands {
        if kind(command) == SLASH_COMMAND {
            check_branch(command)?;
            count("characters in a command", size(command), 0..=8000)?;
        } else {
            translations(command, "name").try_for_each(|it| length("a name", it, 1..=32))?;
        }
    }
    Ok(())
}

/// Checks a command, a group or a subcommand, and all below it.
fn check_branch(branch: &Value) -> Checked {
    check_wording(branch)?;
    let (name, options) = (text(&branch["name"]), list(&branch["options"]));
    count(&format!("options of {name}"), options.len(), 0..=25)?;
    check_distinct(options)?;
    if options.iter().any(is_branch) {
        require(options.iter().all(is_branch), format!("{name} mixes subcommands and options"))?;
        for option in options {
            let is_group = option["type"] == GROUP;
            let fits = |child: &Value| {
                if is_group { child["type"] == SUBCOMMAND } else { !is_branch(child) }
            };
            let rule = format!("the nesting in {name} is not command, group, subcommand");
            require(list(&option["options"]).iter().all(fits), rule)?;
            check_branch(option)?;
        }
        return Ok(());
    }
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    require(required_first, format!("{name} has a required option after an optional one"))?;
    for option in options {
        check_wording(option)?;
        let choices = list(&option["choices"]);
        check_choices(choices)?;
        let rule = format!("an option of {name} has both choices and autocomplete");
        require(choices.is_empty() || option["autocomplete"] != true, rule)?;
    }
    Ok(())
}

/// Checks the choices of an option, or the suggestions for one.
pub fn check_choices(choices: &[Value]) -> Checked {
    count("choices", choices.len(), 0..=25)?;
    for choice in choices {
        translations(choice, "name").try_for_each(|it| length("a choice's name", it, 1..=100))?;
        length("a choice's value", &unquoted(&choice["value"]), 0..=100)?;
    }
    Ok(())
}

fn check_wording(item: &Value) -> Checked {
    for name in translations(item, "name") {
        length("a name", name, 1..=32)?;
        let allowed = |c: char| c.is_alphanumeric() && !c.is_uppercase() || "-_'".contains(c);
        require(name.chars().all(allowed), format_args!("{name:?} is not a valid name"))?;
    }
    let what = format!("the description of {}", text(&item["name"]));
    translations(item, "description").try_for_each(|it| length(&what, it, 1..=100))
}

fn check_distinct<'a>(siblings: impl IntoIterator<Item = &'a Value>) -> Checked {
    let mut seen = HashSet::new();
    let mut names = siblings.into_iter().map(|sibling| text(&sibling["name"]));
    names.try_for_each(|name| require(seen.insert(name), format_args!("{name} is there twice")))
}

/// A field's default text, then its localisations.
fn translations<'a>(item: &'a Value, field: &str) -> impl Iterator<Item = &'a str> {
    let localised = item[format!("{field}_localizations")].as_object();
    std::iter::once(&item[field]).chain(localised.into_iter().flat_map(|it| it.values())).map(text)
}

/// The characters that count towards a command's total: of each field, its longest translation.
fn size(item: &Value) -> usize {
    let longest = |field| translations(item, field).map(|it| it.chars().count()).max().unwrap_or(0);
    let value = item.get("value").map_or(0, |value| unquoted(value).chars().count());
    let below = list(&item["options"]).iter().chain(list(&item["choices"])).map(size);
    longest("name") + longest("description") + value + below.sum::<usize>()
}
