//! The development phase: drafted by all at once, and carried out when the last is in.

pub mod audit;
pub mod drafting;
pub mod payment;
pub mod research;
pub mod works;
pub mod yards;

use self::audit::{Account, Estate};
use super::*;
use crate::games::timega::table::{Ledger, Round};

/// How often a finished draft can be taken back. Without a bound, one player could hold the rest
/// up for ever.
pub const REVISIONS: u8 = 2;
/// The fighters a round that keep the fortune card Aces.
const ACES: u8 = 4;

/// The player's dock as it stands when built on that planet.
pub fn dock_for(me: Empire, planet: Planet) -> Force {
    let dock = me.force(Unit::Dock, me.table.site(planet));
    Force { planet: Some(planet).filter(|_| !me.has(Race::Saar)), ..dock }
}

pub fn begin(game: &mut Timega) {
    rounds::begin(game, Phase::Development);
    if let Some(seat) = objectives::victor(&game.table) {
        game.table[seat].powers.stage = Stage::ImperiumRex;
        game.table.winner = Some(seat);
        return game.tell(Event::Won(seat));
    }
    game.table.players.iter_mut().for_each(|player| player.ledger = Ledger::default());
    rounds::dawn(game);
    use Flow::*;
    let agendas = Agendas { count: 2, is_decree: false };
    game.push([OpenDrafts, Refresh, agendas, Preparations, DevelopmentEnd, Limits]);
    game.push([Ask::Intent.of(game.table.speaker)]);
}

/// After a New Constitution there is a second ballot, whose drafts hold only votes.
pub fn open_drafts(game: &mut Timega) {
    let (is_second, mut asks) = (game.table.council.reformers.is_some(), Vec::new());
    for seat in game.seats_in_order() {
        let me = game.table.empire(seat);
        match is_second {
            true => asks.extend((!me.is_speaker()).then_some((seat, Ask::Vote))),
            false => asks.push((seat, Ask::Develop)),
        }
        game.hands[seat.index()].draft = drafting::opening(me);
    }
    game.push([Step::chores(asks), Flow::ShowVotes.into(), Flow::Reveal.into()]);
}

/// Whether the drafts are being made or voted on, and so haven't been carried out.
pub fn is_drafting(table: &Table) -> bool {
    table.stack.iter().any(|frame| frame.step == Flow::Reveal.into())
}

pub fn may_reopen(me: Empire) -> Check {
    let is_open = me.others().any(|other| pending(other) == Some(Ask::Develop));
    need(is_open && pending(me).is_none(), Refusal::NothingToRevise)?;
    need(me.ledger.revisions < REVISIONS, Refusal::Revised)
}

pub fn reopen(game: &mut Timega, seat: Seat) {
    polls::chores(game).into_iter().for_each(|asks| asks.push((seat, Ask::Develop)));
    game.table[seat].ledger.revisions += 1;
    game.tell(Event::Reopened(seat));
}

/// All drafts are judged on the same table, and then carried out in the order of the turns.
pub fn reveal(game: &mut Timega) {
    let mut judged = Vec::new();
    for seat in game.seats_in_order() {
        let hand = &mut game.hands[seat.index()];
        let (draft, _) = (std::mem::take(&mut hand.draft), std::mem::take(&mut hand.seen));
        let estate = Estate::new(game.table.empire(seat));
        if let Ok(account) = estate.audit(&draft) {
            judged.push((seat, estate.deeds(&draft, &account), draft, account));
        }
    }
    game.tell(Event::Unsealed);
    let is_second = game.table.council.reformers.is_some();
    for (seat, deeds, draft, account) in judged {
        game.table.council.ballots.extend(audit::ballots(&draft).map(|ballot| (seat, ballot)));
        let ledger = &mut game.table[seat].ledger;
        ledger.votes = ledger.votes.saturating_add(account.votes_cast);
        if is_second {
            let votes =
                council::reserve(game.table.empire(seat)).saturating_sub(account.free_votes_left);
            council::draw_on_reserve(&mut game.table, seat, votes);
            continue;
        }
        deeds.into_iter().for_each(|(deed, source)| carry_out(game, seat, deed, source));
        settle(game, seat, &draft, account);
    }
    game.table.council.reformers = None;
    if !is_second && game.table.enforces(Agenda::TechnologyTariffs, Verdict::Against) {
        council::expire(game, Agenda::TechnologyTariffs);
    }
    if is_second || !game.table.council.motions.is_empty() {
        game.push([Flow::Session]);
    }
}

/// Enters what a draft has cost, and what it has used up.
fn settle(game: &mut Timega, seat: Seat, draft: &[Item], account: Account) {
    let Account { payment, studies, works, .. } = &account;
    let clamp = |amount: u16| amount.try_into().unwrap_or(u8::MAX);
    let ready = game.table.components.worth(payment.ready).1;
    let kept = game.table.components.worth(payment.kept).0;
    game.table.exhausted = game.table.exhausted | (game.table[seat].planets - payment.ready);
    let player = &mut game.table[seat];
    player.credits = payment.credits;
    player.ledger = Ledger {
        unspent_resources: clamp(payment.spare_resources + kept),
        unspent_influence: clamp(payment.spare_influence + ready),
        spare_votes: clamp(account.free_votes_left + payment.spare_influence),
        lobby: account.lobby,
        fighters_built: works.built[Unit::Fighter],
        ..player.ledger
    };
    let keepsakes = &mut player.keepsakes;
    keepsakes.grants = keepsakes.grants.saturating_sub(studies.free.saturating_sub(1));
    keepsakes.moorings = audit::moorings(draft);
    keepsakes.spores.clear();
    if works.built != Muster::default() {
        keepsakes.salvage = 0;
    }
    let sites = works.sites;
    game.credit_all(account.sources);
    sites.iter().for_each(|at| limits::credit_room(game, seat, at));
}

/// Clears the command counters, repairs the ships, and refreshes the planets and the docks.
pub fn refresh(game: &mut Timega) {
    let table = &mut game.table;
    table.players.iter_mut().for_each(|player| player.round = Round::default());
    table.exhausted = table.exhausted & std::mem::take(&mut table.council.withheld);
    for (force, count) in table.forces().filter(|(force, _)| force.wear > 0).collect::<Vec<_>>() {
        table.take(force, count);
        table.add(Force { wear: 0, ..force }, count);
        if let Some(planet) =
            force.planet.filter(|_| table.powers(force.side).has(Person::Moneylender))
        {
            table.exhausted.insert(planet);
        }
    }
}

/// The small choices at the end of the phase, asked of all at once.
pub fn prepare(game: &mut Timega) {
    let errands: [(Source, Errand); 7] = [
        (Race::Arborec.into(), Errand::Spread),
        (Race::Sardakk.into(), Errand::Larva),
        (Race::Creuss.into(), Errand::Portal),
        (Person::Marauder.into(), Errand::Mercenary),
        (Person::Technician.into(), Errand::Tunnel),
        (Person::Conqueror.into(), Errand::Quarry),
        (Race::Sol.into(), Errand::Focus),
    ];
    let theirs = |me: Empire| {
        let own = errands.into_iter().filter(move |&(source, _)| me.can_use(source));
        own.map(|(_, errand)| (me.seat, errand)).collect::<Vec<_>>()
    };
    game.push([Step::errands(game.table.empires().flat_map(theirs))]);
}

pub fn end(game: &mut Timega) {
    for seat in game.seats_in_order() {
        game.table[seat].keepsakes.impounded.clear();
        let me = game.table.empire(seat);
        let is_green = |it: Planet| me.table.components[it].specialties.contains(&Colour::Green);
        let groves = me.planets.such(|planet| me.has(Race::Arborec) && is_green(planet));
        if me.has(Fortune::Aces) && me.ledger.fighters_built < ACES {
            carry_out(game, seat, Deed::Discard(Fortune::Aces), Rule::Choice);
        }
        for planet in groves {
            let at = game.table.site(planet);
            carry_out(game, seat, Deed::Gain(Unit::GroundForce, 1, at), Race::Arborec);
        }
    }
}
