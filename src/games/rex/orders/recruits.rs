//! A recruitment, ordered along with the bids.

use serde::{Deserialize, Serialize};

use super::{Order, Pick, Setback, at_step, checked, named, pass, steps, unit_fields};
use crate::engine::{Answer, Field, Obedience, Value};
use crate::games::rex::Rex;
use crate::games::rex::action::{Action, Play, Recruits};
use crate::games::rex::amounts::Units;
use crate::games::rex::components::Card;
use crate::games::rex::race::Race;
use crate::games::rex::rules::{Asked, Form, cards, recruitment};
use crate::games::rex::step::{Phase, Step};
use crate::games::rex::table::{LeaderState, Table};
use crate::games::rex::verb::{Name, Verb, field};
use crate::games::rex::view::Me;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levy {
    round: u8,
    /// A card to play first, with those that it brings back.
    pub card: Option<(Card, Recruits)>,
    pub recruits: Recruits,
}

pub const NOBODY: Recruits = Recruits { units: Units::NONE, leader: None };

/// The auctions have begun, and the race's turn to recruit is yet to come.
fn is_ahead(Me { table, race, .. }: Me) -> bool {
    match table.phase {
        Phase::Bidding => steps(table).all(|step| *step != Step::LayOutCards),
        Phase::Recruitment => steps(table).skip(1).any(|step| *step == Step::Recruit(race)),
        _ => false,
    }
}

pub fn is_open(me: Me) -> bool {
    is_ahead(me) && recruitment::has_casualties(me.table, me.race)
}

pub fn table_at_turn(me: Me) -> Table {
    at_step(me.table, Step::Recruit(me.race))
}

pub fn has_card(at_turn: Me) -> bool {
    at_turn.own.hand.iter().any(|&card| cards::playable(at_turn, card).is_ok())
}

pub fn take_from_casualties(table: &mut Table, race: Race, back: Recruits) {
    table.players[race].casualties -= back.units;
    table.players[race].reserve += back.units;
    if let Some(leader) = back.leader {
        table.leaders[leader.index()] = LeaderState::Ready;
    }
}

pub fn form(me: Me, form: &mut Form) -> Asked<Option<Order>> {
    let (mut table, mut card) = (table_at_turn(me), None);
    let ahead = Me { table: &table, ..me };
    if has_card(ahead)
        && form.any(field::FIRST, [Pick::PlayCard, Pick::KeepCard])? == Pick::PlayCard
        && let Some(Action::Play(played, Play::Recruit(back))) = cards::form(ahead, form)?
    {
        card = Some((played, back));
        take_from_casualties(&mut table, me.race, back);
    }
    Ok(match recruitment::form(Me { table: &table, ..me }, form)? {
        Action::Recruit(recruits) => {
            Some(Order::Recruits(Levy { round: table.round, card, recruits }))
        }
        _ => None,
    })
}

/// As many units as cost nothing, the Mechanized ones first.
pub fn for_free(me: Me) -> Answer<Rex> {
    let (lost, free) = (me.player().casualties, me.table.sheet(me.race).free_recruits);
    let units = lost - lost.cheapest(lost.total().saturating_sub(free));
    let [(_, count), (_, mechanized), _] = unit_fields(units);
    let values = vec![count, mechanized, named(Name::Nothing)];
    if units.is_empty() { pass() } else { Answer { verb: Verb::Recruit, values } }
}

fn fields(recruits: Recruits) -> Vec<(Field, Value<Name>)> {
    [&unit_fields(recruits.units)[..], &[(field::LEADER, named(recruits.leader))]].concat()
}

fn answer(me: Me, recruits: Recruits) -> Result<Answer<Rex>, Setback> {
    if recruits == NOBODY { Ok(pass()) } else { checked(me, Verb::Recruit, &fields(recruits)) }
}

impl Levy {
    pub fn obey(&self, me: Me) -> Result<Obedience<Rex>, Setback> {
        let is_due = me.table.step() == Some(&Step::Recruit(me.race));
        if me.table.round != self.round || !is_due && !is_ahead(me) {
            return if self.recruits == NOBODY {
                Ok(Obedience::Lapsed)
            } else {
                Err(Setback::TooDear)
            };
        }
        if recruitment::cost(me.table, me.race, self.recruits) > me.player().influence {
            return Err(Setback::TooDear);
        }
        Ok(match self.card {
            _ if !is_due => Obedience::Wait,
            Some((card, back)) => {
                let play = [fields(back), vec![(field::CARD, named(card))]].concat();
                let rest = Order::Recruits(Levy { card: None, ..*self });
                Obedience::Then(checked(me, Verb::Play, &play)?, rest)
            }
            None => Obedience::Once(answer(me, self.recruits)?),
        })
    }
}
