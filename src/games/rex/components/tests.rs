//! The shipped files agree with what is known of the box, and mistakes in corrected ones are named.

use std::sync::Arc;

use super::{Components, Effect, Icon, InfluenceEffect, Power, PowerKind, SHIPPED, Space};
use crate::engine::{Lineup, Seed, Setup, Skill, simulation};
use crate::games::component_file::{ComponentFile, Mistake};
use crate::games::rex::Rex;
use crate::games::rex::amounts::Sector;
use crate::games::rex::race::Race;
use crate::games::rex::tests::components;

fn shipped(name: &str) -> &'static str {
    SHIPPED.iter().find(|file| file.name == name).unwrap().text
}

/// A shipped file with the first occurrence of each text replaced.
fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(shipped(name).replace("\r\n", "\n"), |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replacen(old, new, 1)
    })
}

fn read_with(name: &str, text: &str) -> Result<Components, Mistake> {
    let own = |file: ComponentFile<'static>| {
        if file.name == name { ComponentFile { name: file.name, text } } else { file }
    };
    Components::read(SHIPPED.map(own))
}

pub fn corrected(name: &str, edits: &[(&str, &str)]) -> Result<Components, Mistake> {
    read_with(name, &edited(name, edits))
}

/// Expects a mistake with this cause in the last line that holds `culprit`, with either line end.
#[track_caller]
fn refused(name: &str, edits: &[(&str, &str)], culprit: &str, cause: &str) {
    let text = edited(name, edits);
    let line = text[..text.rfind(culprit).unwrap()].matches('\n').count() + 1;
    for text in [text.replace('\n', "\r\n"), text] {
        let mistake = read_with(name, &text).unwrap_err();
        assert_eq!((mistake.file, mistake.line), (name, line), "{mistake}");
        assert!(mistake.cause.contains(cause), "{mistake}");
    }
}

fn space(id: &str) -> Space {
    let components = components();
    components.spaces().find(|&space| components[space].id == id).unwrap()
}

fn distance(from: &str, to: &str) -> u8 {
    components().board.distances(space(from), |_| true)[space(to).index()].unwrap()
}

fn with_icon(icon: Icon) -> Vec<String> {
    let spaces = &components().board.spaces;
    spaces.iter().filter(|space| space.has(icon)).map(|space| space.id.to_string()).collect()
}

#[test]
fn the_board_has_the_rulebooks_spaces_and_icons() {
    let components = components();
    let spaces = &components.board.spaces;
    assert_eq!(spaces.len(), 28);
    assert!(spaces.iter().all(|space| !space.icons.is_empty()));
    assert!((1..=18).all(|n| spaces.iter().any(|space| space.sector == Some(Sector(n)))));
    assert_eq!(with_icon(Icon::Spaceport), ["spaceport", "navy_base"]);
    assert_eq!(components.board.demolished, space("power_south"));
    for (id, sector) in [("tarraguth", 1), ("power_north", 1), ("spaceport", 2), ("embassy", 15)] {
        assert_eq!(components[space(id)].sector, Some(Sector(sector)), "{id}");
    }
    let shielded = |id| components[space(id)].has(Icon::Shielded);
    assert_eq!(["tarraguth", "power_north", "spaceport"].map(shielded), [false, true, true]);
}

#[test]
fn the_board_has_the_distances_of_the_rulebooks_examples() {
    assert_eq!(distance("sai_sallai", "incarcerorum"), 2);
    assert_eq!(distance("sai_sallai", "spaceport"), 3);
    assert_eq!(distance("embassy", "vel_terro"), 2);
    assert_eq!(distance("cartography", "adminus_imperialis"), 2);
}

#[test]
fn no_strongholds_are_neighbours_and_no_spaces_more_than_six_apart() {
    let strongholds = with_icon(Icon::Stronghold);
    let row = |from: &String| strongholds.iter().map(|to| distance(from, to)).collect::<Vec<_>>();
    assert_eq!(
        strongholds.iter().map(row).collect::<Vec<_>>(),
        [[0, 4, 5, 4, 2], [4, 0, 4, 5, 5], [5, 4, 0, 3, 5], [4, 5, 3, 0, 3], [2, 5, 5, 3, 0]]
    );
    let components = components();
    let distances = components.spaces().flat_map(|from| components.board.distances(from, |_| true));
    assert_eq!(distances.max(), Some(Some(6)));
}

#[test]
fn the_board_stays_connected_around_the_fleet_and_the_demolished_space() {
    let components = components();
    let board = &components.board;
    for (fleet, demolished) in (1..=18).flat_map(|n| [(n, None), (n, Some(board.demolished))]) {
        let open = |s: Space| components[s].sector != Some(Sector(fleet)) && Some(s) != demolished;
        let distances = board.distances(board.council, open);
        assert!(components.spaces().all(|s| !open(s) || distances[s.index()].is_some()), "{fleet}");
    }
}

#[test]
fn no_two_lines_cross_in_the_picture() {
    let components = components();
    let ends = |a| components.board.neighbours(a).iter().map(move |&b| (a, b));
    let lines: Vec<_> = components.spaces().flat_map(ends).filter(|(a, b)| a < b).collect();
    assert_eq!(lines.len(), 49);
    let side = |(a, b): (Space, Space), c: Space| {
        let [a, b, c] = [a, b, c].map(|s| (i32::from(components[s].x), i32::from(components[s].y)));
        ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).signum()
    };
    let parts = |line, (c, d)| side(line, c) * side(line, d) < 0;
    for &one in &lines {
        assert!(!lines.iter().any(|&other| parts(one, other) && parts(other, one)), "{one:?}");
    }
}

#[test]
fn the_decks_have_the_rulebooks_sizes_and_cards() {
    let components = components();
    let sizes = [components.strategy_deck().len(), components.influence_deck().len()];
    assert_eq!((sizes, components.bombardment.len(), components.betrayal.len()), ([42, 16], 6, 8));
    assert!(components.bombardment.iter().any(|card| card.sectors == 3));

    let card = |id| components.strategy.iter().find(|card| card.id == id).unwrap();
    assert_eq!(card("energy_shield").effect, Effect::Defense { stops: "energy_rifle".into() });
    assert_eq!(card("biological_weapon").effect, Effect::Attack { bounty: true });
    assert!(card("fresh_recruits").copies >= 2 && card("tactical_retreat").copies >= 2);
    assert_eq!(card("graviton_negator").copies, 1);

    for effect in [InfluenceEffect::Offensive, InfluenceEffect::Ceasefire] {
        assert!(components.influence.iter().any(|card| card.effect == effect && card.copies >= 2));
    }
    let amounts = |left, right| {
        components.influence.iter().find_map(|card| match card.placements() {
            [a, b] if [a.space, b.space] == [space(left), space(right)] => {
                Some([a.amount.0, b.amount.0])
            }
            _ => None,
        })
    };
    assert_eq!(amounts("holonet", "sallab"), Some([10, 8]));
    assert!(amounts("tarraguth", "intelligence_hq").is_some());
    assert!(amounts("records", "cartography").is_some());
    assert!(components.influence.iter().all(|card| card.placements().len() != 1));
}

#[test]
fn the_races_have_the_rulebooks_units_leaders_and_advantages() {
    let components = components();
    let races = &components.races;
    for race in Race::all() {
        assert_eq!((races[race].units.total(), components.leaders_of(race).count()), (20, 5));
    }
    assert_eq!((races[Race::Lazax].units.mechanized, races[Race::Lazax].free_recruits), (5, 1));
    for (race, strength) in [(Race::Lazax, 5), (Race::Sol, 6), (Race::Letnev, 4)] {
        assert!(components.leaders_of(race).any(|leader| components[leader].strength == strength));
    }
    for (race, number, kind) in [
        (Race::Lazax, 1, PowerKind::AuctionIncome),
        (Race::Lazax, 2, PowerKind::Mechanized),
        (Race::Hacan, 2, PowerKind::DeploymentIncome),
        (Race::Xxcha, 3, PowerKind::Facedown),
    ] {
        assert_eq!(PowerKind::from(&races[race].advantages[number - 1].power), kind);
    }
    let zone = Power::FreeDeployment { first_sector: Sector(13), last_sector: Sector(17) };
    assert_eq!(races[Race::Sol].advantage(PowerKind::FreeDeployment).unwrap().power, zone);
    assert!(races[Race::Sol].start_spaces.len() > 1);
}

#[test]
fn windows_line_ends_change_nothing() {
    for file in SHIPPED {
        let text = edited(file.name, &[]).replace('\n', "\r\n");
        assert_eq!(read_with(file.name, &text).unwrap(), *components());
    }
}

#[test]
fn an_unknown_space_is_named_wherever_it_is_used() {
    for (name, old, new) in [
        ("board.toml", r#"["trade", "cartography"]"#, r#"["trade", "moon"]"#),
        ("board.toml", r#"demolished = "power_south""#, r#"demolished = "moon""#),
        ("races.toml", r#"["navy_base"]"#, r#"["moon"]"#),
        ("races.toml", r#"["palace", "power_south"]"#, r#"["palace", "moon"]"#),
        ("influence.toml", r#""scholara""#, r#""moon""#),
        ("betrayal.toml", r#""palace""#, r#""moon""#),
    ] {
        refused(name, &[(old, new)], "moon", "no space has the id `moon`");
    }
}

#[test]
fn a_space_that_no_line_leads_to_is_named() {
    let cuts = [(r#"["spaceport", "tarmalin"],"#, ""), (r#"["tarmalin", "trade"],"#, "")];
    refused("board.toml", &cuts, r#"id = "tarmalin""#, "from the Council to `tarmalin`");
}

#[test]
fn an_influence_deck_must_last_eight_rounds() {
    let card = shipped("influence.toml").lines().find(|line| line.contains("holonet")).unwrap();
    let edit = (card, r#"effect = "ceasefire""#);
    refused("influence.toml", &[edit], "# Rex", "7 Influence cards that place influence");
}

#[test]
fn a_number_out_of_range_is_refused_in_its_line() {
    for (name, old, new, cause) in [
        ("strategy.toml", "copies = 3", "copies = 99", "`copies` is 99, but must be from 1 to 20"),
        ("strategy.toml", "copies = 3", "copies=99", "`copies` is 99"),
        ("strategy.toml", "copies = 3", "copies = 4000000000", "a whole number from 0 to 255"),
        ("races.toml", "influence = 3", "influence = -3", "a whole number from 0 to 65535"),
        ("races.toml", "strength = 7", "strength = 21", "`strength` is 21"),
        ("races.toml", "start_units = 5", "start_units = 25", "must be from 0 to 20"),
        ("influence.toml", "# supply = 200", "supply = 20000", "`supply` is 20000"),
        ("influence.toml", "amount = 12", "amount = 51", "`amount` is 51"),
        ("bombardment.toml", "sectors = 6", "sectors = 18", "must be from 1 to 17"),
        ("board.toml", "x = 872", "x = 1872", "`x` is 1872"),
    ] {
        refused(name, &[(old, new)], new, cause);
    }
}

#[test]
fn the_line_of_a_mistake_does_not_depend_on_the_layout() {
    let moved = [("units = 20\nstart_units = 5", "start_units = 5\nunits = 41")];
    refused("races.toml", &moved, "units = 41", "`units` is 41");
    let spread =
        [("6 }, { space = \"trade\", amount = 8", "6 },\n{ space = \"trade\", amount = 80")];
    refused("influence.toml", &spread, "amount = 80", "`amount` is 80");
}

#[test]
fn an_id_a_race_or_a_power_can_be_used_only_once() {
    refused("bombardment.toml", &[("bomb-5", "bomb-2")], "bomb-2", "`bomb-2` is already taken");
    refused("betrayal.toml", &[("war_chest", "trade")], "\"trade", "`trade` is already taken");
    let twice = [(r#"id = "letnev""#, r#"id = "sol""#)];
    refused("races.toml", &twice, r#"id = "sol""#, "`sol` is already taken");
    let power = [(r#""bonus_card""#, r#""entrenched""#)];
    refused("races.toml", &power, "entrenched", "already on a sheet");
}

#[test]
fn an_unknown_key_word_or_mark_is_named() {
    for (name, old, new, cause) in [
        ("races.toml", "free_recruits = 3", "free_recruit = 3", "unknown field `free_recruit`"),
        ("races.toml", "range = 3", "reach = 3", "reach"),
        ("races.toml", r#""bonus_card""#, r#""bonus""#, "unknown variant `bonus`"),
        ("betrayal.toml", r#"difficulty = "sourced""#, r#"level = "sourced""#, "`level` can't be"),
        ("bombardment.toml", r#"= "rulebook""#, r#"= "guessed""#, "unknown variant `guessed`"),
    ] {
        refused(name, &[(old, new)], new, cause);
    }
}

#[test]
fn a_name_must_be_short_and_free_of_markup() {
    for name in ["@everyone", "**Kanzler**", "Kanzler <b>", &"Kanzler".repeat(6)] {
        refused("races.toml", &[("Kanzler", name)], name, "must have 1 to 40 letters");
    }
}

#[test]
fn a_syntax_error_is_reported_in_its_line() {
    refused("strategy.toml", &[(r#""beacon""#, "\"beacon")], "= \"beacon", "string");
    refused("board.toml", &[("sector = 4", "sector 4")], "sector 4", "expected `=`");
}

/// A random game at every size of table.
fn play(components: Result<Components, Mistake>) {
    let components = Arc::new(components.unwrap());
    for (seats, seed) in (3..=6).zip(0..) {
        let setup =
            Setup { seats, options: vec!["betrayal".into()], seed: Seed::from_number(seed) };
        for lineup in [Skill::Random, Skill::Quick].map(|skill| Lineup::of(skill, seats)) {
            let played = simulation::play::<Rex>(&setup, components.clone(), &lineup, |_| {});
            assert!(played.is_ok(), "{seats} seats, seed {seed}: {:?}", played.err());
        }
    }
}

#[test]
fn games_finish_with_a_small_supply_of_influence() {
    for supply in ["supply = 1", "supply = 50"] {
        play(corrected("influence.toml", &[("# supply = 200", supply)]));
    }
}

#[test]
fn games_finish_with_influence_cards_that_name_one_space() {
    let one_space = |line: &str| match line.split_once(", { space") {
        Some((left, _)) => format!("{left}]\n"),
        None => format!("{line}\n"),
    };
    let text: String = shipped("influence.toml").lines().map(one_space).collect();
    play(read_with("influence.toml", &text));
}

#[test]
fn games_finish_with_few_strategy_cards() {
    let single = |text: String, copies| text.replace(&format!("copies = {copies}"), "copies = 1");
    play(read_with("strategy.toml", &(2..=5).fold(edited("strategy.toml", &[]), single)));
}

#[test]
fn games_finish_with_advantages_on_other_sheets() {
    let components = components();
    for step in 0..5 {
        let mut moved = Components::clone(&components);
        let sheets = &mut moved.races.0;
        let all: Vec<_> =
            sheets.iter_mut().flat_map(|s| std::mem::take(&mut s.advantages)).collect();
        for (number, advantage) in all.into_iter().enumerate() {
            // The Lazax, who come first, have Mechanized units and so can have no facedown ones.
            let sheet = match (number * step + 1) % 6 {
                0 if advantage.power == Power::Facedown => 1,
                sheet => sheet,
            };
            sheets[sheet].advantages.push(advantage);
        }
        for other in (1..=step).rev() {
            let [first, other] = sheets.get_disjoint_mut([0, other]).unwrap();
            std::mem::swap(&mut first.ally_advantage, &mut other.ally_advantage);
            std::mem::swap(&mut first.victory, &mut other.victory);
        }
        play(Ok(moved));
    }
}

#[test]
fn games_finish_with_the_largest_numbers_allowed() {
    let edits = [
        ("units = 20\nstart_units = 10", "units = 40\nstart_units = 40"),
        ("mechanized = 5", "mechanized = 15"),
        ("strength = 2 }", "strength = 5 }"),
        ("influence = 10", "influence = 100"),
        ("free_recruits = 1", "free_recruits = 5"),
        ("strength = 7", "strength = 20"),
        ("range = 3", "range = 10"),
        ("cards = 2", "cards = 4"),
        ("limit = 8", "limit = 12"),
        ("price = 1", "price = 10"),
    ];
    play(corrected("races.toml", &edits));
}
