//! The slash commands as Discord is told of them, in every language: the fixed ones from poise,
//! and one for each game from its verbs.

use serde_json::{Value, json};
use serenity::all::{ChannelType, CommandOptionType, InteractionContext};
use strum::VariantArray;

use super::Bot;
use super::interactions::Never;
use crate::engine::{Shape, Skill, VerbSpec};
use crate::games::presented::{Label, Term};
use crate::games::{TITLES, Title, options};
use crate::moderator::{Pace, skill_label, words};
use crate::say;
use crate::text::{Lang, markup};

/// The option of a game's command that plays it without asking again.
pub const CONFIRM: &str = "confirm";
const LONGEST_DESCRIPTION: usize = 100;
/// The characters that a command may have in all.
const LARGEST_COMMAND: usize = 8000;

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

/// The `text` of each language in which the item isn't as in English, which is the default.
fn translations<T: PartialEq>(item: impl Fn(Lang) -> T, text: impl Fn(T) -> String) -> Value {
    let others = Lang::VARIANTS.iter().map(|&lang| (lang.code(), item(lang)));
    others.filter(|(_, it)| *it != item(Lang::En)).map(|(code, it)| (code, text(it))).collect()
}

fn described(mut item: Value, name: &str, label: impl Fn(Lang) -> Label) -> Value {
    let description = |label: Label| markup::shorten(&label.detail, LONGEST_DESCRIPTION);
    item["name"] = name.into();
    item["name_localizations"] = translations(&label, |label| label.name.to_lowercase());
    item["description"] = description(label(Lang::En)).into();
    item["description_localizations"] = translations(&label, description);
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
    let translated = translations(&name, |name| name);
    json!({ "name": name(Lang::En), "name_localizations": translated, "value": value })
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
            options.extend(game_options(TITLES));
        }
    }
    match path.as_str() {
        "game-new-game" | "rules-game" | "help-game" => {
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

/// Every game's options. Games that share a name for one share it, and one that not all of them
/// have says whose it is.
fn game_options(titles: &[&dyn Title]) -> Vec<Value> {
    let text = json!({ "type": CommandOptionType::String, "max_length": options::LONGEST_VALUE });
    let mut all: Vec<Value> = Vec::new();
    for title in titles {
        let switches = title.options().iter().map(|id| (id, switch()));
        for (id, item) in switches.chain(title.text_options().iter().map(|id| (id, text.clone()))) {
            let has_it =
                |it: &&&dyn Title| it.options().contains(id) || it.text_options().contains(id);
            let label = |lang| {
                let Label { name, detail } = title.term(Term::Option(id), lang);
                let games: Vec<_> = titles.iter().filter(has_it).map(|it| it.name(lang)).collect();
                match games.len() == titles.len() {
                    true => Label { name, detail },
                    false => Label { name, detail: format!("{}: {detail}", games.join(", ")) },
                }
            };
            if all.iter().all(|known| known["name"] != *id) {
                all.push(described(item, id, label));
            }
        }
    }
    all
}

/// The characters that Discord counts: of each name and description, its longest translation.
fn size(item: &Value) -> usize {
    let longest = |key: &str, translated: &str| {
        let others = item[translated].as_object().into_iter().flat_map(|texts| texts.values());
        let texts = others.chain([&item[key]]).filter_map(Value::as_str);
        texts.map(markup::length).max().unwrap_or(0)
    };
    let below: usize = item["options"].as_array().into_iter().flatten().map(size).sum();
    longest("name", "name_localizations")
        + longest("description", "description_localizations")
        + below
}

fn shorten_descriptions(item: &mut Value, limit: usize) {
    let shorten = |text: &mut Value| {
        *text = markup::shorten(text.as_str().unwrap_or_default(), limit).into();
    };
    shorten(&mut item["description"]);
    let translated = item["description_localizations"].as_object_mut();
    translated.into_iter().flat_map(|texts| texts.values_mut()).for_each(shorten);
    let options = item.get_mut("options").and_then(Value::as_array_mut);
    options.into_iter().flatten().for_each(|option| shorten_descriptions(option, limit));
}

/// Discord would refuse all commands for one that is too large, so its longest descriptions give way.
fn fitted(mut command: Value) -> Value {
    for limit in (1..LONGEST_DESCRIPTION).rev() {
        if size(&command) <= LARGEST_COMMAND {
            break;
        }
        shorten_descriptions(&mut command, limit);
    }
    command
}

fn game_command(title: &dyn Title) -> Value {
    let verbs = title.verbs().into_iter().filter(|verb| !verb.is_order);
    let command =
        json!({ "options": verbs.map(|verb| subcommand(title, verb)).collect::<Value>() });
    let label = |lang| Label { name: title.id().into(), ..title.term(Term::Game, lang) };
    fitted(described(command, title.id(), label))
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
    let may_ask_again = verb.acts() && (verb.consequential || !verb.fields.is_empty());
    let confirm =
        may_ask_again.then(|| described(switch(), CONFIRM, |lang| fixed_label(CONFIRM, lang)));
    let options: Value = fields.chain(confirm).collect();
    let subcommand = json!({ "type": CommandOptionType::SubCommand, "options": options });
    described(subcommand, verb.id, |lang| title.term(Term::Verb(verb.id), lang))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tests::FAIR;

    #[test]
    fn a_wordy_game_fits_and_registers_no_translations_that_it_lacks() {
        let command = game_command(FAIR);
        let verbs = command["options"].as_array().unwrap();
        assert_eq!(verbs.len(), 25);
        assert!(verbs[0]["description"].as_str().unwrap().ends_with('…'));
        assert!((LARGEST_COMMAND - 200..=LARGEST_COMMAND).contains(&size(&command)));
        assert!(verbs.iter().all(|verb| verb["name_localizations"] == json!({})));
        let has_confirm = |id: &str| {
            verbs.iter().find(|verb| verb["name"] == id).unwrap().to_string().contains(CONFIRM)
        };
        assert!(has_confirm("build") && !has_confirm("odds"));
    }

    #[test]
    fn a_shared_option_is_registered_once_and_no_description_is_cut() {
        let options = game_options(TITLES);
        let shared: Vec<_> = options.iter().filter(|it| it["name"] == "few-pictures").collect();
        let [shared] = shared[..] else { panic!("{shared:?}") };
        let games = "Twilight Imperium 4, Twilight Imperium 2, tiMEGA: ";
        assert!(shared["description"].as_str().unwrap().starts_with(games), "{shared}");
        for option in &options {
            assert!(!option["description"].as_str().unwrap().ends_with('…'), "{option}");
        }
    }

    #[test]
    fn each_option_of_a_new_game_says_whose_it_is() {
        let options = game_options(&[crate::games::title("rex").unwrap(), FAIR]);
        let [betrayal, .., map] = &options[..] else { panic!("too few options") };
        assert!(betrayal["description_localizations"]["de"].as_str().unwrap().starts_with("Rex: "));
        assert!(map["description"].as_str().unwrap().starts_with("Fair: "));
        assert_eq!((&map["max_length"], &map["name_localizations"]), (&json!(400), &json!({})));
    }
}
