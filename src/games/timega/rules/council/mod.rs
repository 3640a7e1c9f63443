//! The galactic council: revealing agendas, counting the votes, and the initiative that follows.

mod agendas;

use super::development::audit;
use super::*;
use crate::games::timega::underway::{Council, Motion};
use crate::games::timega::verb::MOTIONS;

pub fn may_vote(me: Empire) -> Check {
    need(!me.table.council.motions.is_empty(), Refusal::NoCouncil)?;
    need(!me.has(Race::Nekro), Refusal::NoVoice)
}

/// The votes for a second ballot: those left over, and a reformer's planets that are still ready.
pub fn reserve(me: Empire) -> u16 {
    let is_reformer = me.table.council.reformers.is_some_and(|seats| seats.contains(me.seat));
    let ready = (me.planets - me.table.exhausted).such(|_| is_reformer);
    u16::from(me.ledger.spare_votes) + me.table.components.worth(ready).1
}

/// Pays for votes on a second ballot: with those left over, and then with ready planets.
pub fn draw_on_reserve(table: &mut Table, seat: Seat, votes: u16) {
    let mut ready: Vec<Planet> = (table[seat].planets - table.exhausted).iter().collect();
    ready.sort_by_key(|&planet| std::cmp::Reverse(table.components[planet].influence));
    let mut spare = u16::from(table[seat].ledger.spare_votes);
    for planet in ready {
        if spare < votes {
            spare += u16::from(table.components[planet].influence);
            table.exhausted.insert(planet);
            table[seat].ledger.lobby.insert(planet);
        }
    }
    table[seat].ledger.spare_votes = spare.saturating_sub(votes).try_into().unwrap_or(u8::MAX);
}

/// Whether they might have a vote to cast, for all that the table knows.
pub fn has_a_say(me: Empire) -> bool {
    let has_votes = reserve(me) > 0 || me.has(Person::Envoy);
    may_vote(me).is_ok() && (me.table.council.reformers.is_none() || has_votes)
}

/// The speaker's intent matters only if somebody could employ the Envoy.
pub fn owes_intent(me: Empire) -> bool {
    let (table, components) = (me.table, &me.table.components);
    let has_slot = |it: Empire| {
        it.has(Race::Saar) || it.specialties().of(components.personnel[Person::Envoy].colour) > 0
    };
    me.is_speaker()
        && table.council.motions.iter().any(|it| it.intent.is_none())
        && table.empires().any(has_slot)
}

pub fn intent_form(me: Empire, asker: &mut Asker) -> Asked<Vec<Step>> {
    let declare = |(motion, (field, _)): (&Motion, _)| {
        let verdict =
            asker.about(Prompt::Motion(motion.agenda, None)).any(field, Verdict::all())?;
        Ok(Deed::Intend(motion.agenda, verdict).by(me.seat))
    };
    me.table.council.motions.iter().zip(MOTIONS).map(declare).collect()
}

pub fn show_votes(game: &mut Timega) {
    let speaker = game.table.speaker;
    if !has_a_say(game.table.empire(speaker)) {
        return;
    }
    let cast =
        |seat: Seat| audit::ballots(&game.hands[seat.index()].draft).map(move |it| (seat, it));
    let seen: Vec<_> = game.seats_in_order().into_iter().flat_map(cast).collect();
    game.hands[speaker.index()].seen = seen.clone();
    game.whisper(speaker, Event::SawVotes(seen));
    game.push([Ask::Vote.of(speaker)]);
}

/// The votes for and against.
pub fn tally(ballots: &[(Seat, Ballot)], agenda: Agenda) -> [u16; 2] {
    [Verdict::For, Verdict::Against].map(|verdict| {
        let cast = ballots.iter().filter(|(_, it)| (it.agenda, it.verdict) == (agenda, verdict));
        cast.map(|(_, ballot)| u16::from(ballot.votes)).fold(0, u16::saturating_add)
    })
}

pub fn session(game: &mut Timega) {
    let (council, speaker) = (&game.table.council, game.table.speaker);
    let Some(&Motion { agenda, is_decree, .. }) = council.motions.first() else {
        return match council.reformers {
            Some(_) => {
                let agendas = Flow::Agendas { count: 2, is_decree: false };
                game.push([agendas.into(), Ask::Intent.of(speaker), Flow::OpenDrafts.into()]);
            }
            None => game.push([Errand::Precedence.of(speaker), Flow::Crown.into()]),
        };
    };
    let [ayes, noes] = tally(&council.ballots, agenda);
    let cast = council.ballots.iter().copied().filter(|(_, it)| it.agenda == agenda).collect();
    if !is_decree {
        game.tell(Event::Voted(agenda, cast));
    }
    game.push([Flow::Session]);
    match ayes.cmp(&noes) {
        std::cmp::Ordering::Equal => game.push([Errand::Verdict.of(speaker)]),
        order => resolve(game, if order.is_gt() { Verdict::For } else { Verdict::Against }),
    }
}

/// Settles the first motion.
pub fn resolve(game: &mut Timega, verdict: Verdict) {
    let council = &mut game.table.council;
    let Some(motion) = council.motions.first().copied() else { return };
    let agenda = council.motions.remove(0).agenda;
    let cast: Vec<_> = council.ballots.extract_if(.., |(_, it)| it.agenda == agenda).collect();
    match agenda.stays(verdict) {
        true => council.laws.push((agenda, verdict)),
        false => council.discards.insert(agenda),
    }
    game.tell(Event::Resolved(agenda, verdict));
    game.credit(agenda);
    let supporters = cast.into_iter().filter(|(_, ballot)| ballot.verdict == Verdict::For);
    agendas::enact(
        game,
        motion,
        verdict,
        &supporters.map(|(seat, it)| (seat, it.votes)).collect::<Vec<_>>(),
    );
}

/// Takes a resolution out of play.
pub fn strike(council: &mut Council, agenda: Agenda) {
    if council.laws.extract_if(.., |(law, _)| *law == agenda).count() > 0 {
        council.discards.insert(agenda);
    }
}

pub fn expire(game: &mut Timega, agenda: Agenda) {
    if game.table.council.laws.iter().any(|(law, _)| *law == agenda) {
        strike(&mut game.table.council, agenda);
        game.tell(Event::Expired(agenda));
    }
}

/// The resolutions that a Repeal or a Revote can be about.
pub fn targets(council: &Council, agenda: Agenda) -> Set<Agenda> {
    let laws: Set<Agenda> = council.laws.iter().map(|(law, _)| *law).collect();
    match agenda {
        Agenda::Revote => {
            let barred =
                council.motions.iter().map(|it| it.agenda).chain([Agenda::Repeal, Agenda::Revote]);
            (laws | council.discards) - barred.collect()
        }
        _ => laws,
    }
}

/// Gives the Repeal or the Revote that has just been revealed its subject.
pub fn single_out(council: &mut Council, subject: Agenda) {
    for motion in &mut council.motions {
        match motion.agenda {
            Agenda::Revote => {
                motion.agenda = subject;
                council.laws.retain(|(law, _)| *law != subject);
                council.discards = council.discards.without(subject).with(Agenda::Revote);
            }
            Agenda::Repeal => motion.target = motion.target.or(Some(subject)),
            _ => {}
        }
    }
}

/// The council opens once half of the players are republics.
fn convenes(game: &mut Timega) -> bool {
    let republics = game.table.players.iter().filter(|it| it.stage >= Stage::Republic).count();
    if !game.table.council.is_open && 2 * republics >= game.table.players.len() {
        game.table.council.is_open = true;
        game.tell(Event::CouncilOpened);
    }
    game.table.council.is_open
}

pub fn reveal_agendas(game: &mut Timega, count: u8, is_decree: bool) {
    if count == 0
        || !convenes(game)
        || !is_decree && game.table.deliberates(Agenda::NewConstitution)
    {
        return;
    }
    if game.decks.agendas.is_empty() {
        let discards = std::mem::take(&mut game.table.council.discards);
        game.decks.agendas = game.shuffled("agenda", discards.iter().collect());
    }
    let Some(agenda) = game.decks.agendas.pop() else { return };
    let errand = match agenda {
        Agenda::Repeal => Some(Errand::RepealTarget),
        Agenda::Revote => Some(Errand::RevoteTarget),
        _ => None,
    };
    let council = &mut game.table.council;
    if errand.is_some() && targets(council, agenda).is_empty() {
        council.discards.insert(agenda);
        let left = council.discards | game.decks.agendas.iter().copied().collect();
        let has_other = left.any(|it| !matches!(it, Agenda::Repeal | Agenda::Revote));
        game.tell(Event::AgendaVoid(agenda));
        return game.push(has_other.then_some(Flow::Agendas { count, is_decree }));
    }
    let motion = Motion { agenda, intent: None, target: None, is_decree };
    council.motions.insert(if is_decree { 0 } else { council.motions.len() }, motion);
    game.tell(Event::AgendaRevealed(motion));
    if agenda == Agenda::Revote {
        game.credit(agenda);
    }
    game.push([Flow::Agendas { count: count - 1, is_decree }]);
    game.push(errand.map(|errand| errand.of(game.table.speaker)));
}

/// The more a player has voted, the later they move.
pub fn rank(me: Empire) -> (bool, u8) {
    (me.table.council.elected == Some(me.seat), me.ledger.votes)
}

/// Those who share their rank with another, in the order that they would keep.
pub fn tied(table: &Table) -> Vec<Seat> {
    let mut tied: Vec<Empire> =
        table.empires().filter(|&me| me.others().any(|it| rank(it) == rank(me))).collect();
    tied.sort_by_key(|&me| rank(me));
    tied.into_iter().map(|me| me.seat).collect()
}

pub fn queue(table: &mut Table, seat: Seat) {
    table.order.sort_by_key(|&other| other == seat);
}

/// Whoever moves last becomes the speaker.
pub fn crown(game: &mut Timega) {
    let (table, mut order) = (&mut game.table, Vec::new());
    order.extend(&table.order);
    order.sort_by_key(|&seat| rank(table.empire(seat)));
    if let [.., second, last] = &mut order[..]
        && table.council.ousted == Some(*last)
    {
        std::mem::swap(second, last);
    }
    (table.council.elected, table.council.ousted) = (None, None);
    (table.speaker, table.order) = (order.last().copied().unwrap_or(table.speaker), order);
    game.tell(Event::Initiative(game.table.speaker, game.seats_in_order()));
}
