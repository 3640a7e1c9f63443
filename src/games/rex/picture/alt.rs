//! The picture in words, for those who can't see it.

use super::{Scene, heading};
use crate::games::presented::Voice;
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{Icon, Space};
use crate::games::rex::race::{Race, Races};
use crate::games::rex::view::View;
use crate::say;
use crate::text::markup;

/// Discord's limit for the description of an attachment.
const LIMIT: usize = 1024;
/// Ends a text that had to leave something out.
const MORE: &str = " …";
const LONGEST_NAME: usize = 16;

/// Whole sentences, the most useful first, for as long as they fit.
pub fn alt_text(view: View, voice: Voice) -> String {
    let scene = &Scene::new(view.table, voice);
    let facts = [Some(moment(scene)), battle(scene), fleet(scene)].into_iter().flatten();
    let facts = facts
        .chain(scene.table.order().map(|race| player(scene, race)))
        .chain(scene.table.alliances.iter().map(|&allies| alliance(scene, allies)))
        .chain(influence(scene))
        .chain(targets(scene))
        .chain(scene.table.order().filter_map(|race| units(scene, race)));
    let mut text = say!(scene.words, "alt-board");
    for fact in facts {
        if markup::length(&text) + 1 + markup::length(&fact) + markup::length(MORE) > LIMIT {
            return text + MORE;
        }
        text = format!("{text} {fact}");
    }
    text
}

fn moment(scene: &Scene) -> String {
    let (table, round) = (scene.table, heading::round(scene));
    match table.win {
        Some(win) => {
            format!("{round}. {} {}.", heading::winners(scene, win), heading::ending(scene, win))
        }
        None if table.round == 0 => format!("{round}."),
        None => format!("{round}, {}.", table.phase.name(scene.words.lang)),
    }
}

fn battle(scene: &Scene) -> Option<String> {
    let battle = scene.battle?;
    let [first, second] = battle.races.map(|race| race.name(scene.words.lang));
    let space = scene.space_name(battle.space);
    Some(say!(scene.words, "alt-battle", space = space, first = first, second = second))
}

fn fleet(scene: &Scene) -> Option<String> {
    let (sector, furthest) = (scene.table.fleet?.0, scene.reach.last()?.0);
    Some(say!(scene.words, "alt-fleet", sector = sector, furthest = furthest))
}

fn player(scene: &Scene, race: Race) -> String {
    let (table, words) = (scene.table, scene.words);
    let mut who = race.name(words.lang);
    if let Some(name) = table.seat_of(race).and_then(|seat| scene.names.get(seat.index())) {
        who = format!("{who} ({})", markup::shorten(&markup::visible(name), LONGEST_NAME));
    }
    let held = table.controlled(race, Icon::Stronghold).map(|space| scene.space_name(space));
    say!(
        words,
        "alt-player",
        who = who,
        influence = table.players[race].influence.0,
        cards = table.players[race].cards,
        count = table.strongholds(race),
        strongholds = words.and(held),
    )
}

fn alliance(scene: &Scene, allies: Races) -> String {
    let races = scene.words.and(allies.iter().map(|race| race.name(scene.words.lang)));
    say!(scene.words, "alt-alliance", races = races)
}

fn influence(scene: &Scene) -> Option<String> {
    let amounts = scene.table.components.spaces().map(|s| (s, scene.table.ground(s).influence));
    let amounts = amounts.filter(|&(_, amount)| amount > Influence::ZERO);
    let list = counted(scene, amounts.map(|(space, amount)| (space, amount.0)))?;
    Some(say!(scene.words, "alt-influence", list = list))
}

fn targets(scene: &Scene) -> Option<String> {
    let spaces = scene.words.and(scene.targets.iter().map(|&space| scene.space_name(space)));
    (!scene.targets.is_empty()).then(|| say!(scene.words, "alt-targets", spaces = spaces))
}

fn units(scene: &Scene, race: Race) -> Option<String> {
    let count = |space| (space, scene.table.units(race, space).total().into());
    let list = counted(scene, scene.table.occupied(race).map(count))?;
    Some(say!(scene.words, "alt-units", race = race.name(scene.words.lang), list = list))
}

/// "Imperial Palace 5, Holonet Central 2", unless there is nothing to list.
fn counted(scene: &Scene, counts: impl Iterator<Item = (Space, u16)>) -> Option<String> {
    let entry = |(space, count)| format!("{} {count}", scene.space_name(space));
    Some(counts.map(entry).collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
}
