//! Writing components back as files, so that those of an imported game meet the checks of the files.

use serde_json::{Value, json};

use super::{Components, SHIPPED, Space};
use crate::engine::Broken;
use crate::games::component_file::ComponentFile;
use crate::games::rex::race::Race;

impl Components {
    pub fn reread(&self) -> Result<(), Broken> {
        let invalid = |cause: &str| Broken(format!("the components are valid ({cause})"));
        let texts = self.files().map(|file| toml::to_string(&file).unwrap_or_default());
        let file = |number: usize| ComponentFile { text: &texts[number], ..SHIPPED[number] };
        let read = Components::read(std::array::from_fn(file));
        let (mut read, mut given) = (read.map_err(|it| invalid(&it.cause))?, self.clone());
        for components in [&mut read, &mut given] {
            components.board.neighbours.iter_mut().for_each(|spaces| spaces.sort());
        }
        if read == given { Ok(()) } else { Err(invalid("their lists disagree")) }
    }

    fn files(&self) -> [Value; 6] {
        let board = &self.board;
        let mut lines = Vec::new();
        for (space, neighbours) in self.spaces().zip(&board.neighbours) {
            let onward = neighbours.iter().filter(|&&other| other > space);
            lines.extend(onward.map(|&other| [&self[space].id, &self[other].id]));
        }
        let (demolished, marks, spaces) = (&self[board.demolished].id, &board.marks, &board.spaces);
        [
            json!({ "demolished": demolished, "lines": lines, "marks": marks, "space": spaces }),
            json!({ "race": Race::all().map(|race| self.race_entry(race)).collect::<Value>() }),
            json!({ "card": self.strategy }),
            json!({ "card": self.influence, "supply": self.supply }),
            json!({ "card": self.bombardment }),
            json!({ "card": self.betrayal }),
        ]
        .map(|file| self.as_written(file, false))
    }

    fn race_entry(&self, race: Race) -> Value {
        let sheet = &self.races[race];
        let leaders = self.leaders.iter().filter(|leader| leader.race == race).map(
            |it| json!({ "id": it.id, "name": it.name, "strength": it.strength, "marks": it.marks }),
        );
        json!({
            "id": race,
            "influence": sheet.influence,
            "free_recruits": sheet.free_recruits,
            "units": sheet.units.regular.saturating_add(sheet.units.mechanized),
            "mechanized": sheet.units.mechanized,
            "start_units": sheet.start_units,
            "start_spaces": sheet.start_spaces,
            "marks": sheet.marks,
            "advantage": sheet.advantages,
            "ally_advantage": sheet.ally_advantage,
            "victory": sheet.victory,
            "leader": leaders.collect::<Value>(),
        })
    }

    /// The files have no `null`, and name a space by its id.
    fn as_written(&self, value: Value, is_space: bool) -> Value {
        match value {
            Value::Number(_) if is_space => {
                json!(serde_json::from_value(value).ok().map(|space: Space| &self[space].id))
            }
            Value::Array(items) => {
                items.into_iter().map(|item| self.as_written(item, is_space)).collect()
            }
            Value::Object(fields) => {
                let written = |(key, value): (String, Value)| {
                    let is_space = ["space", "spaces", "start_spaces"].contains(&key.as_str());
                    (key, self.as_written(value, is_space))
                };
                fields.into_iter().filter(|(_, value)| !value.is_null()).map(written).collect()
            }
            other => other,
        }
    }
}
