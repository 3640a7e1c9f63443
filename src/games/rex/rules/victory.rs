//! Every way to win, in the order that they are checked (AMB-5), and Betrayal.

use std::cmp::Reverse;

use crate::games::rex::components::{BetrayalCard, Condition, Icon, SpecialVictory};
use crate::games::rex::event::Event;
use crate::games::rex::race::{Race, Races};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Betrayal, Ending, Step, Win};
use crate::games::rex::table::{LAST_ROUND, Table};
use crate::games::rex::view::Me;

/// Ends the game, or starts its last decision, if somebody has won this round (WIN-1).
pub fn check(game: &mut Rex) -> bool {
    let table = &game.table;
    let last_round = || at_the_end(table).unwrap_or_else(|| most_strongholds(table));
    let Some(win) = by_strongholds(table).or_else(|| (table.round >= LAST_ROUND).then(last_round))
    else {
        return false;
    };
    let foreseen = table.order().find(|&race| {
        let prediction = game.secrets[race].prediction;
        prediction.is_some_and(|p| p.round == table.round && win.winners.contains(p.race))
    });
    let as_alliance = win.winners.len() > 1 && win.ending != Ending::MostStrongholds;
    if let Some(seer) = foreseen {
        // WIN-13 to WIN-15, BETRAY-10, BETRAY-11.
        game.tell(Event::VictoryAtHand(win));
        finish(game, Win { winners: seer.into(), ending: Ending::Prediction });
    } else if table.with_betrayal && as_alliance {
        // BETRAY-4, AMB-10.
        game.tell(Event::VictoryAtHand(win));
        game.push(Step::Betrayal(Betrayal { win, waiting: win.winners, revealed: Vec::new() }));
    } else {
        finish(game, win);
    }
    true
}

/// WIN-2 to WIN-5.
fn by_strongholds(table: &Table) -> Option<Win> {
    let enough =
        |&race: &Race| table.strongholds(table.side(race)) >= table.strongholds_needed(race);
    let winners = table.side(table.order().find(enough)?);
    let ending = if winners.len() > 1 { Ending::AlliedStrongholds } else { Ending::Strongholds };
    Some(Win { winners, ending })
}

/// WIN-6 to WIN-9, AMB-2, AMB-3.
fn at_the_end(table: &Table) -> Option<Win> {
    let special = |race| table.sheet(race).victory.as_ref().map(|victory| &victory.power);
    let unopposed = table.order().find(|&race| match special(race) {
        Some(SpecialVictory::Unopposed { spaces }) => {
            spaces.iter().all(|&space| table.controller(space).is_none_or(|holder| holder == race))
        }
        _ => false,
    });
    let stalemate = table.order().find(|&race| special(race) == Some(&SpecialVictory::Stalemate));
    let with_allies = |race, ending| Win { winners: table.side(race), ending };
    let unopposed = unopposed.map(|race| with_allies(race, Ending::Sol));
    unopposed.or(stalemate.map(|race| with_allies(race, Ending::Hacan)))
}

/// WIN-10, WIN-11, AMB-6.
fn most_strongholds(table: &Table) -> Win {
    let most = table.order().map(|race| table.strongholds(race)).max();
    let winners = table.order().filter(|&race| Some(table.strongholds(race)) == most).collect();
    Win { winners, ending: Ending::MostStrongholds }
}

fn finish(game: &mut Rex, win: Win) {
    for race in game.table.order().collect::<Vec<_>>() {
        if let Some(prediction) = game.secrets[race].prediction {
            game.tell(Event::PredictionRevealed { race, prediction });
        }
        let victory = game.table.sheet(race).victory.as_ref().filter(|victory| {
            matches!(
                (&victory.power, win.ending),
                (SpecialVictory::Unopposed { .. }, Ending::Sol)
                    | (SpecialVictory::Stalemate, Ending::Hacan)
                    | (SpecialVictory::Prediction, Ending::Prediction)
            )
        });
        if let Some(victory) = victory {
            game.credit(victory.id.clone());
        }
    }
    let held = game.table.order().map(|race| (race, game.secrets[race].traitors.clone()));
    game.tell(Event::TraitorsRevealed(held.collect()));
    game.table.stack.clear();
    game.table.win = Some(win);
    game.tell(Event::Won(win));
}

/// Whether the race meets the card's condition, compared with the rest of its alliance.
pub fn meets(table: &Table, race: Race, card: BetrayalCard) -> bool {
    let council = table.components.board.council;
    let outside = || table.components.spaces().filter(move |&space| space != council);
    let faceup = |race, space| usize::from(table.units(race, space).faceup().total());
    let most = |count: &dyn Fn(Race) -> usize| {
        table.allies(race).iter().all(|ally| count(race) > count(ally))
    };
    match table.components[card].condition {
        Condition::MostInCouncil => most(&|race| faceup(race, council)),
        Condition::FewestCasualties => {
            let lost = |race: Race| table.players[race].casualties.total();
            table.allies(race).iter().all(|ally| lost(race) < lost(ally))
        }
        Condition::MostCards => most(&|race| table.players[race].cards.into()),
        Condition::MostInfluence => most(&|race| table.players[race].influence.0.into()),
        Condition::MostUnits => most(&|race| outside().map(|space| faceup(race, space)).sum()),
        Condition::MostSpaces => {
            most(&|race| outside().filter(|&space| table.controller(space) == Some(race)).count())
        }
        Condition::MostStrongholds => most(&|race| table.strongholds(race)),
        Condition::Holds { space, other_strongholds } => {
            let others = table.controlled(race, Icon::Stronghold).filter(|&held| held != space);
            table.controller(space) == Some(race) && others.count() >= other_strongholds.into()
        }
    }
}

fn difficulty_to_beat(table: &Table, betrayal: &Betrayal) -> u8 {
    betrayal.revealed.last().map_or(0, |&(_, card)| table.components[card].difficulty)
}

/// BETRAY-6, BETRAY-9.
pub fn can_betray(me: Me, betrayal: &Betrayal) -> bool {
    me.own.betrayal.is_some_and(|card| {
        meets(me.table, me.race, card)
            && me.components()[card].difficulty > difficulty_to_beat(me.table, betrayal)
    })
}

pub fn answer_betrayal(game: &mut Rex, mut betrayal: Betrayal, race: Race, betrays: bool) {
    game.secrets[race].sealed.betrays = betrays;
    betrayal.waiting.remove(race);
    game.amend(Step::Betrayal(betrayal));
}

/// BETRAY-5, BETRAY-7 to BETRAY-9, AMB-11.
pub fn advance_betrayal(game: &mut Rex, mut betrayal: Betrayal) -> bool {
    if !betrayal.waiting.is_empty() {
        return false;
    }
    let components = game.table.components.clone();
    let mut shown = Vec::new();
    for (place, race) in game.table.order().enumerate() {
        let secrets = &mut game.secrets[race];
        if let (true, Some(card)) = (std::mem::take(&mut secrets.sealed.betrays), secrets.betrayal)
        {
            shown.push((place, race, card));
        }
    }
    shown.sort_by_key(|&(place, _, card)| (components[card].difficulty, Reverse(place)));
    for &(_, race, card) in &shown {
        game.credit(components[card].id.clone());
        game.tell(Event::Betrayed { race, card });
        betrayal.revealed.push((race, card));
    }
    let to_beat = difficulty_to_beat(&game.table, &betrayal);
    let can_be_beaten = components.betrayal.iter().any(|card| card.difficulty > to_beat);
    let betrayers: Races = betrayal.revealed.iter().map(|&(race, _)| race).collect();
    betrayal.waiting = betrayal.win.winners.without(betrayers);
    match betrayal.revealed.last() {
        None => finish(game, betrayal.win),
        Some(_) if !shown.is_empty() && can_be_beaten && !betrayal.waiting.is_empty() => {
            game.replace(Step::Betrayal(betrayal));
        }
        Some(&(race, _)) => finish(game, Win { winners: race.into(), ending: Ending::Betrayal }),
    }
    true
}
