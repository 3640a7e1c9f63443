//! The slash commands as Discord is told of them, in every language: the fixed ones from poise,
//! and one for each game from its verbs.

use serde_json::{Value, json};
use serenity::all::{ChannelType, CommandOptionType, InteractionContext};
use strum::VariantArray;

use super::Bot;
use super::interactions::Never;
use crate::engine::{Shape, Skill, VerbSpec};
use crate::games::presented::{Label, Term};
use crate::games::{TITLES, Title};
use crate::moderator::{Pace, skill_label, words};
use crate::say;
use crate::text::{Lang, markup};

/// The option of a game's command that plays it without asking again.
pub const CONFIRM: &str = "confirm";
const LONGEST_DESCRIPTION: usize = 100;

pub fn commands(fixed: &[poise::Command<Bot, Never>]) -> Vec<Value> {
    let fixed = fixed.iter().filter_map(|command| command.create_as_slash_command());
    let fixed = fixed.filter_map(|command| serde_json::to_value(command).ok());
    let mut all: Vec<Value> = fixed.map(|command| complete(command, "")).collect();
    all.extend(TITLES.iter().map(|&title| game_command(title)));
    for command in &mut all {
        command["contexts"] = json!([InteractionContext::Guild, InteractionContext::BotDm]);
    }
    all
}

/// A text in each language but English, which is the default.
fn translations(text: impl Fn(Lang) -> String) -> Value {
    let others = Lang::VARIANTS.iter().filter(|&&lang| lang != Lang::En);
    others.map(|&lang| (lang.code(), text(lang))).collect()
}

fn described(mut item: Value, name: &str, label: impl Fn(Lang) -> Label) -> Value {
    let description = |lang| markup::shorten(&label(lang).detail, LONGEST_DESCRIPTION);
    item["name"] = name.into();
    item["name_localizations"] = translations(|lang| label(lang).name.to_lowercase());
    item["description"] = description(Lang::En).into();
    item["description_localizations"] = translations(description);
    item
}

fn fixed_label(path: &str, lang: Lang) -> Label {
    let words = words(lang);
    Label {
        name: say!(words, format!("command-{path}")),
        detail: say!(words, format!("purpose-{path}")),
    }
}

fn choice(value: &str, name: impl Fn(Lang) -> String) -> Value {
    json!({ "name": name(Lang::En), "name_localizations": translations(name), "value": value })
}

fn switch() -> Value {
    json!({ "type": CommandOptionType::Boolean })
}

/// Gives a fixed command and its options their texts, and whatever depends on the games.
fn complete(mut item: Value, above: &str) -> Value {
    let name = item["name"].as_str().unwrap_or_default().to_owned();
    let path = if above.is_empty() { name.clone() } else { format!("{above}-{name}") };
    if path == "game-move" {
        let kinds = [ChannelType::Text, ChannelType::PublicThread, ChannelType::PrivateThread];
        item["options"] =
            json!([{ "type": CommandOptionType::Channel, "name": "to", "channel_types": kinds }]);
    }
    if let Some(options) = item.get_mut("options").and_then(Value::as_array_mut) {
        *options = options.drain(..).map(|option| complete(option, &path)).collect();
        if path == "game-new" {
            options.extend(game_options());
        }
    }
    match path.as_str() {
        "game-new-game" => {
            let game =
                |title: &&dyn Title| choice(title.id(), |lang| title.term(Term::Game, lang).detail);
            item["choices"] = TITLES.iter().map(game).collect();
        }
        "game-new-pace" => {
            let pace = |pace: &Pace| {
                choice(pace.id(), |lang| say!(words(lang), format!("pace-{}", pace.id())))
            };
            item["choices"] = Pace::VARIANTS.iter().map(pace).collect();
        }
        "game-addbot-kind" | "game-start-fill" | "game-replace-computer" => {
            let name = |Label { name, detail }| format!("{name}: {detail}");
            let skill = |&skill: &Skill| choice(skill.id(), |lang| name(skill_label(skill, lang)));
            item["choices"] = Skill::VARIANTS.iter().map(skill).collect();
        }
        "game-new-language" => {
            let name = |of: Lang, lang| say!(words(lang), format!("language-{}", of.code()));
            let language = |&of: &Lang| choice(of.code(), |lang| name(of, lang));
            item["choices"] = Lang::VARIANTS.iter().map(language).collect();
        }
        _ => {}
    }
    described(item, &name, |lang| fixed_label(&path, lang))
}

/// A switch for each optional rule. Games that share a name for one share its switch.
fn game_options() -> Vec<Value> {
    let mut switches: Vec<Value> = Vec::new();
    for title in TITLES {
        for &id in title.options() {
            if switches.iter().all(|known| known["name"] != id) {
                switches.push(described(switch(), id, |lang| title.term(Term::Option(id), lang)));
            }
        }
    }
    switches
}

fn game_command(title: &dyn Title) -> Value {
    let verbs = title.verbs().into_iter().filter(|verb| !verb.is_order);
    let command =
        json!({ "options": verbs.map(|verb| subcommand(title, verb)).collect::<Value>() });
    let label = |lang| Label { name: title.id().into(), ..title.term(Term::Game, lang) };
    described(command, title.id(), label)
}

/// Every option is optional: what is left out is asked for in menus.
fn subcommand(title: &dyn Title, verb: VerbSpec) -> Value {
    let fields = verb.fields.iter().map(|field| {
        let kind = match field.shape {
            Shape::Number => CommandOptionType::Integer,
            Shape::Choice | Shape::List => CommandOptionType::String,
        };
        let option = json!({ "type": kind, "autocomplete": true });
        described(option, field.id, |lang| title.term(Term::Field(verb.id, field.id), lang))
    });
    let may_ask_again = verb.consequential || !verb.fields.is_empty();
    let confirm =
        may_ask_again.then(|| described(switch(), CONFIRM, |lang| fixed_label(CONFIRM, lang)));
    let options: Value = fields.chain(confirm).collect();
    let subcommand = json!({ "type": CommandOptionType::SubCommand, "options": options });
    described(subcommand, verb.id, |lang| title.term(Term::Verb(verb.id), lang))
}
