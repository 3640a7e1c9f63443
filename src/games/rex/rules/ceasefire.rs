//! A Temporary Ceasefire: alliances and gifts, until everyone is done (INF-13 to INF-15).

use super::{Asked, Form, Offers};
use crate::games::rex::action::Action;
use crate::games::rex::amounts::Influence;
use crate::games::rex::event::Event;
use crate::games::rex::race::{Race, Races};
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Ceasefire, Proposal, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// ALLY-2, FEW-1, FEW-6.
pub fn largest_alliance(table: &Table) -> u8 {
    match table.seats.len() {
        ..=3 => 1,
        4 => 2,
        _ => 3,
    }
}

pub fn may_ally(table: &Table, race: Race) -> Verdict {
    require(largest_alliance(table) > 1, Refusal::NoAlliances)?;
    require(!table.this_round.barred_from_allying.contains(race), Refusal::BarredFromAllying(race))
}

/// Whether `members` can be proposed as they are, or with more races added.
fn can_become_new(me: Me, members: Races) -> bool {
    let has_room = members.len() < largest_alliance(me.table).into();
    let addable = |race| !members.contains(race) && may_ally(me.table, race).is_ok();
    let grown = me.others().filter(|&race| has_room && addable(race));
    is_new(me, members).is_ok() || grown.into_iter().any(|r| can_become_new(me, members.with(r)))
}

fn is_new(me: Me, members: Races) -> Verdict {
    require(members.len() > 1, Refusal::AllianceTooSmall)?;
    require(members != me.table.side(me.race), Refusal::AlreadyAllied)
}

/// The proposals that still need this race's answer.
pub fn unanswered(talks: &Ceasefire, race: Race) -> impl Iterator<Item = &Proposal> {
    talks.proposals.iter().filter(move |p| p.members.without(p.accepted).contains(race))
}

pub fn offers(me: Me, talks: &Ceasefire, offers: &mut Offers) {
    let can_propose = may_ally(me.table, me.race).is_ok() && can_become_new(me, me.race.into());
    offers.may_if(can_propose, Verb::Propose);
    offers.may_if(unanswered(talks, me.race).count() > 0, Verb::Accept);
    offers.may_if(talks.proposals.iter().any(|p| p.members.contains(me.race)), Verb::Decline);
    offers.may_if(!me.table.allies(me.race).is_empty(), Verb::Leave);
    offers.may_if(me.player().influence > Influence::ZERO, Verb::Give);
    offers.must_if(!talks.done.contains(me.race), Verb::Done);
}

pub fn form(me: Me, verb: Verb, talks: &Ceasefire, form: &mut Form) -> Asked<Option<Action>> {
    Ok(Some(match verb {
        Verb::Propose => {
            let with_me = |others: &[Race]| others.iter().copied().collect::<Races>().with(me.race);
            let largest = largest_alliance(me.table);
            let addable = |chosen: &[Race], race| {
                may_ally(me.table, race)?;
                require(chosen.len() + 1 < largest.into(), Refusal::AllianceTooLarge(largest))?;
                require(can_become_new(me, with_me(chosen).with(race)), Refusal::AlreadyAllied)
            };
            let enough = |chosen: &[Race]| is_new(me, with_me(chosen));
            Action::Propose(with_me(&form.list(field::WITH, me.others(), addable, enough)?))
        }
        Verb::Accept => {
            Action::Join(form.any(field::PROPOSER, unanswered(talks, me.race).map(|p| p.by))?)
        }
        Verb::Decline => {
            let mine = talks.proposals.iter().filter(|p| p.members.contains(me.race));
            Action::Decline(form.any(field::PROPOSER, mine.map(|p| p.by))?)
        }
        Verb::Give => {
            let to = form.any(field::TO, me.others())?;
            let range = Influence::ONE..=me.player().influence;
            Action::Give { to, amount: form.number(field::AMOUNT, range, Refusal::GiftAmount)? }
        }
        Verb::Leave => Action::Leave,
        Verb::Done => Action::Done,
        _ => return Ok(None),
    }))
}

pub fn apply(game: &mut Rex, mut talks: Ceasefire, race: Race, action: Action) {
    match action {
        Action::Propose(members) => propose(game, &mut talks, race, members),
        Action::Join(by) => accept(game, &mut talks, race, by),
        Action::Decline(by) => decline(game, &mut talks, race, by),
        Action::Leave => {
            leave(game, race);
            talks.changes += 1;
        }
        Action::Give { to, amount } => {
            game.pay(race, amount, Some(to));
            game.tell(Event::Gave { from: race, to, amount, as_ally_advantage: false });
            talks.changes += 1;
        }
        _ => {
            talks.done.insert(race);
            return game.amend(Step::Ceasefire(talks));
        }
    }
    // After any change, everyone must look again before the Ceasefire can end (AMB-24).
    talks.done = Races::NONE;
    game.amend(Step::Ceasefire(talks));
}

/// Another race's open proposal of just these members. To propose it again is to accept it.
pub fn same_proposal(talks: &Ceasefire, race: Race, members: Races) -> Option<Proposal> {
    unanswered(talks, race).find(|proposal| proposal.members == members).copied()
}

fn propose(game: &mut Rex, talks: &mut Ceasefire, race: Race, members: Races) {
    if let Some(same) = same_proposal(talks, race, members) {
        return accept(game, talks, race, same.by);
    }
    if talks.proposals.iter().any(|proposal| proposal.by == race) {
        decline(game, talks, race, race);
    }
    talks.proposals.push(Proposal { by: race, members, accepted: race.into() });
    if !talks.tried.contains(&(race, members)) {
        talks.tried.push((race, members));
    }
    talks.changes += 1;
    game.tell(Event::Proposed { by: race, members });
}

fn decline(game: &mut Rex, talks: &mut Ceasefire, race: Race, by: Race) {
    talks.proposals.retain(|proposal| proposal.by != by);
    talks.changes += 1;
    game.tell(Event::ProposalDeclined { race, by });
}

/// An alliance forms once every member has accepted it (AMB-25).
fn accept(game: &mut Rex, talks: &mut Ceasefire, race: Race, by: Race) {
    let Some(proposal) = talks.proposals.iter_mut().find(|proposal| proposal.by == by) else {
        return;
    };
    proposal.accepted.insert(race);
    let members = proposal.members;
    if proposal.accepted != members {
        // The terms are as they were, so the last member's button stays good.
        return game.tell(Event::ProposalAccepted { race, by });
    }
    for member in members.iter() {
        if !game.table.side(member).without(members).is_empty() {
            leave(game, member);
        }
    }
    game.table.alliances.retain(|alliance| alliance.among(members).is_empty());
    game.table.alliances.push(members);
    // What was agreed to before this alliance must not undo it unasked.
    talks.proposals.retain(|proposal| proposal.accepted.among(members).is_empty());
    talks.changes += 1;
    game.tell(Event::Allied(members));
}

/// ALLY-6. Two who remain stay allied (AMB-25).
fn leave(game: &mut Rex, race: Race) {
    let former = game.table.allies(race);
    game.table.alliances.iter_mut().for_each(|alliance| alliance.remove(race));
    game.table.alliances.retain(|alliance| alliance.len() > 1);
    game.tell(Event::LeftAlliance { race, former });
}

pub fn advance(game: &mut Rex, talks: &Ceasefire) -> bool {
    let over = talks.done == game.table.races();
    if over {
        game.pop();
        game.tell(Event::CeasefireEnded(game.table.alliances.clone()));
    }
    over
}
