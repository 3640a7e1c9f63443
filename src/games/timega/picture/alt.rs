//! The pictures in words, for those who can't see them.

use super::Scene;
use crate::games::galaxy::drawing::alt::{fitted, listing};
use crate::games::presented::Voice;
use crate::games::timega::components::MECATOL;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::battle::gunnery::Gunnery;
use crate::say;
use crate::text::layout::{joined, times};

pub fn alt_text(view: View, voice: Voice) -> String {
    let (table, scene) = (view.table, &Scene::new(view.table, voice));
    let words = scene.words;
    let of =
        |key: &str, seat: Option<Seat>| seat.map(|seat| say!(words, key, who = scene.who(seat)));
    let player = |seat| {
        let (me, who) = (table.empire(seat), scene.introduced(seat));
        let ((resources, influence), stage) = (me.worth(), me.stage.name(scene.lang));
        say!(
            words,
            "alt-player",
            who = who,
            stage = stage,
            count = me.planets.len(),
            r = resources,
            i = influence
        )
    };
    let laws = table.council.laws.iter().map(|&(law, _)| Source::Agenda(law).name(scene.lang));
    let contested = table.galaxy().such(|at| scene.is_contested(at)).iter().map(Position::label);
    let news =
        [of("alt-winner", table.winner), of("alt-turn", table.turn.as_ref().map(|turn| turn.seat))];
    let rest = [
        table.is_guarded().then(|| say!(words, "alt-guarded")),
        of("alt-mecatol", table.owner(MECATOL)),
        listing(words, "alt-delayed", contested),
        listing(words, "alt-order", table.order.iter().map(|&seat| scene.who(seat))),
        listing(words, "alt-laws", laws),
    ];
    let facts = news
        .into_iter()
        .flatten()
        .chain(scene.seats().map(player))
        .chain(rest.into_iter().flatten());
    fitted(say!(words, "alt-board", round = scene.round(), phase = scene.phase()), facts)
}

pub fn close_up_text(view: View, at: Position, voice: Voice) -> String {
    let scene = &Scene::new(view.table, voice);
    let units = |side| {
        let entry = |(force, count): (Force, u8)| {
            let notes = joined([state(scene, force), combat_value(scene, force)], ", ");
            joined(
                [
                    Some(counted(scene, force.unit, count)),
                    (!notes.is_empty()).then(|| format!("({notes})")),
                ],
                " ",
            )
        };
        format!("{}: {}.", scene.side(side), scene.words.and(view.table[at].of(side).map(entry)))
    };
    let facts = sides(scene, at).into_iter().map(units).chain(system_facts(scene, at));
    fitted(format!("{}.", heading(scene, at)), facts)
}

/// Those who fight, and then the others with units there.
pub fn sides(scene: &Scene, at: Position) -> Vec<Side> {
    let fighting = scene.battle_at(at).into_iter().flat_map(Battle::sides);
    let all = grouped(fighting.chain(scene.table[at].forces.iter().map(|(force, _)| force.side)));
    all.into_iter()
        .map(|(side, _)| side)
        .filter(|&side| scene.table[at].has(|it| it.side == side))
        .collect()
}

pub fn heading(scene: &Scene, at: Position) -> String {
    let name =
        scene.table.tile_at(at).map(|tile| scene.table.components.tile_name(tile, scene.lang));
    let key = if scene.battle_at(at).is_some() { "picture-battle" } else { "picture-system" };
    say!(scene.words, key, at = at.label(), name = name.unwrap_or_default())
}

pub fn counted(scene: &Scene, unit: Unit, count: u8) -> String {
    format!("{count} {}", unit.noun(count, scene.lang))
}

/// Its damage, or the planet of a dock and whether that dock is exhausted.
pub fn state(scene: &Scene, force: Force) -> Option<String> {
    let planet = force
        .planet
        .map(|it| say!(scene.words, "place-on", what = scene.table.components[it].name.as_str()));
    let key = if force.unit == Unit::Dock { "alt-exhausted" } else { "alt-damaged" };
    let wear = (force.wear > 0).then(|| say!(scene.words, key, count = force.wear));
    Some(joined([planet, wear], ", ")).filter(|it| !it.is_empty())
}

/// What one of these ships rolls in the battle there, with all modifiers.
pub fn combat_value(scene: &Scene, Force { at, side, unit, .. }: Force) -> Option<String> {
    let battle = scene.battle_at(at).filter(|it| it.party(side).is_some() && unit.is_ship())?;
    let dice = Gunnery::of(scene.table, battle, side).battery(unit).pop()?;
    Some(times(size(&dice), format!("{}+", dice.first()?.hits_on)))
}

/// Sentences on all that is in a system, apart from the units.
pub fn system_facts(scene: &Scene, at: Position) -> Vec<String> {
    let (table, words, lang) = (scene.table, scene.words, scene.lang);
    let planet = |planet: Planet| {
        let info = &table.components[planet];
        let colours = words.and(info.specialties.iter().map(|it| it.name(lang).to_lowercase()));
        let details = [
            Some(say!(
                words,
                "about-worth",
                resources = info.resources,
                influence = info.influence
            )),
            (!colours.is_empty()).then(|| say!(words, "fact-specialty", what = colours)),
            Some(table.owner(planet).map_or(say!(words, "alt-neutral"), |it| {
                say!(words, "alt-owner", who = scene.who(it))
            })),
            table.exhausted.contains(planet).then(|| say!(words, "alt-exhausted")),
            (planet == MECATOL && table.has_biohazard)
                .then(|| say!(words, "picture-biohazard").to_lowercase()),
        ];
        format!("{}: {}.", info.name, joined(details, ", "))
    };
    let hazard = table.hazard(at).map(|it| say!(words, format!("about-hazard-{}", it.id())));
    let wormholes = scene.wormholes_at(at).iter().map(|it| format!("{}.", it.name(lang)));
    let markers = table.markers.iter().filter(|it| it.0.1 == at);
    let markers = markers.map(|&((it, _), count)| {
        format!("{}.", times(count, say!(words, format!("picture-key-{}", it.id()))))
    });
    let who = |key, test: &dyn Fn(&Player) -> bool| {
        listing(words, key, scene.players(test).iter().map(|seat| scene.who(seat)))
    };
    let seats = [
        who("alt-home", &|it| it.home == at),
        who("alt-counters", &|it| it.round.activated.contains(at)),
        who("alt-sieges", &|it| it.keepsakes.sieges.contains(at)),
    ];
    table
        .planets_at(at)
        .iter()
        .map(planet)
        .chain(hazard)
        .chain(wormholes)
        .chain(markers)
        .chain(seats.into_iter().flatten())
        .collect()
}
