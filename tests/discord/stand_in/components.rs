//! Reads a message's action rows into buttons and menus, within Discord's limits.

use std::collections::HashSet;

use serde_json::Value;

use super::limits::{count, length};
use super::payload::{list, optional_text, text};
use super::refusal::{Checked, Refusal, require};
use super::{Button, Menu, MenuOption};

const ACTION_ROW: u64 = 1;
pub const BUTTON: u64 = 2;
pub const STRING_SELECT: u64 = 3;
const LINK_STYLE: u64 = 5;

pub fn read(rows: &[Value]) -> Checked<(Vec<Button>, Vec<Menu>)> {
    count("action rows", rows.len(), 0..=5)?;
    let (mut buttons, mut menus) = (Vec::new(), Vec::new());
    let mut custom_ids = HashSet::new();
    for row in rows {
        require(row["type"] == ACTION_ROW, "a component is outside an action row")?;
        let components = list(&row["components"]);
        count("components in a row", components.len(), 1..=5)?;
        for component in components {
            if let Some(custom_id) = component["custom_id"].as_str() {
                length("a custom_id", custom_id, 1..=100)?;
                let is_new = custom_ids.insert(custom_id);
                require(is_new, format_args!("the custom_id {custom_id} is used twice"))?;
            }
            match component["type"].as_u64() {
                Some(BUTTON) => buttons.push(button(component)?),
                Some(STRING_SELECT) => {
                    require(components.len() == 1, "a menu shares its row")?;
                    menus.push(menu(component)?);
                }
                _ => return Err(Refusal::NotModelled("components but buttons and string selects")),
            }
        }
    }
    Ok((buttons, menus))
}

fn button(component: &Value) -> Checked<Button> {
    let button = Button {
        label: text(&component["label"]).to_owned(),
        custom_id: optional_text(&component["custom_id"]),
        url: optional_text(&component["url"]),
        disabled: component["disabled"] == true,
    };
    let shortest_label = usize::from(component["emoji"].is_null());
    length("a button's label", &button.label, shortest_label..=80)?;
    let is_link = component["style"] == LINK_STYLE;
    require(
        button.url.is_some() == is_link && button.custom_id.is_some() != is_link,
        "a link button has only a url, and any other only a custom_id",
    )?;
    if let Some(url) = &button.url {
        length("a button's url", url, 1..=512)?;
        let has_scheme = ["https://", "http://", "discord://"].iter().any(|it| url.starts_with(it));
        require(has_scheme, format_args!("a button cannot link to {url}"))?;
    }
    Ok(button)
}

fn menu(component: &Value) -> Checked<Menu> {
    require(component["custom_id"].is_string(), "a menu has no custom_id")?;
    length("a placeholder", text(&component["placeholder"]), 0..=150)?;
    let options = list(&component["options"]).iter().map(option).collect::<Checked<Vec<_>>>()?;
    count("options in a menu", options.len(), 1..=25)?;
    let values: HashSet<_> = options.iter().map(|option| &option.value).collect();
    require(values.len() == options.len(), "a menu has a value twice")?;
    let bound = |key: &str| component[key].as_u64().unwrap_or(1) as usize;
    count("as max_values", bound("max_values"), 1..=options.len())?;
    count("as min_values", bound("min_values"), 0..=bound("max_values"))?;
    Ok(Menu {
        custom_id: text(&component["custom_id"]).to_owned(),
        placeholder: optional_text(&component["placeholder"]),
        options,
        disabled: component["disabled"] == true,
    })
}

fn option(option: &Value) -> Checked<MenuOption> {
    let (label, value) = (text(&option["label"]), text(&option["value"]));
    length("an option's label", label, 1..=100)?;
    length("an option's value", value, 1..=100)?;
    length("an option's description", text(&option["description"]), 0..=100)?;
    let description = optional_text(&option["description"]);
    Ok(MenuOption { label: label.to_owned(), value: value.to_owned(), description })
}
