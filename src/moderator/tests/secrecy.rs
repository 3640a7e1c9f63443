//! No viewer can tell a game from its twin, which differs in all that they don't know.
//!
//! Positions come from whole games in which people also leave drafts and orders. Both games then
//! get the same requests at the same time, until something is lawfully drawn or revealed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha20Rng;
use serde_json::Value;
use smol_str::SmolStr;

use super::room::{CHANNEL, Room, STRANGER, controls, person};
use super::subjects::{REX, Subject, TI2, TI4, TIMEGA};
use crate::engine::{Audience, Computer, Seat, Seed, Skill};
use crate::games::presented::Voice;
use crate::games::{Entry, Obeyed, Played, Reply, Walk};
use crate::moderator::desk::Mode;
use crate::moderator::journal::JournalEntry;
use crate::moderator::sitting::Source;
use crate::moderator::{Command, Drawn, Message};
use crate::store::Target;
use crate::text::Lang;

const SEATS: u8 = 6;
const STEPS_AHEAD: usize = 4;

/// Adds a fault to a public message, as a careless change to the moderator might.
type Leak = fn(&Room, &mut Message);

struct Experiment {
    subject: Subject,
    leak: Leak,
    rng: ChaCha20Rng,
    pictures: HashMap<(String, Option<SmolStr>), Drawn>,
    /// How often each kind of secret really differed, and each viewer and step was compared.
    counts: BTreeMap<String, usize>,
}

#[derive(PartialEq)]
struct Seen {
    message: Message,
    picture: Option<Drawn>,
}

/// Leaves a random draft or order, neither of which anyone else may notice.
fn dabble(room: &mut Room, seat: Seat, rng: &mut ChaCha20Rng) {
    let decisions = room.game().decisions(seat);
    let with_questions: Vec<_> = decisions.iter().filter(|d| !d.verb.fields.is_empty()).collect();
    let Some(&&decision) = with_questions.choose(rng) else { return };
    let names = room.sitting().names();
    let voice = Voice { lang: Lang::En, names: &names };
    let mut table = room.loaded.table().unwrap();
    let mut reply = Reply::new(decision.verb.id, Vec::new());
    loop {
        match table.game.walk(seat, &reply, None, voice) {
            ref walk @ Walk::Asks { field, ref offers, .. }
                if decision.verb.is_order || rng.random_bool(0.7) =>
            {
                reply.pick(walk, Entry::new(field.id, &offers.choose(rng).unwrap().token));
            }
            Walk::Ready { reply, .. } if decision.verb.is_order => {
                let Played::Ordered(order) = table.game.play(seat, &reply).unwrap() else { return };
                // One that acts at once would be a public action.
                if matches!(table.game.obey(seat, &order), Obeyed::Waits) {
                    table.keep_order(seat, order);
                }
                return;
            }
            walk => return drop(table.show_draft(seat, reply, &walk, 0, voice)),
        }
    }
}

fn kind(event: &Value) -> &str {
    event.as_str().or_else(|| Some(event.as_object()?.keys().next()?)).unwrap()
}

impl Experiment {
    fn new(subject: Subject, leak: Leak) -> Experiment {
        let rng = Seed::from_number(7).side_stream(0);
        Experiment { subject, leak, rng, pictures: HashMap::new(), counts: BTreeMap::new() }
    }

    fn count(&mut self, what: impl Into<String>, happened: bool) {
        *self.counts.entry(what.into()).or_default() += usize::from(happened);
    }

    fn twin(&mut self, real: &Room, viewer: Option<Seat>) -> Room {
        let mut twin =
            real.with_game(real.game().sample(viewer, Seed::from_number(self.rng.random())));
        let ticket = &mut twin.loaded.sitting.desk.ticket;
        ticket.0 -= 1;
        twin.loaded.table().unwrap().reopen_decisions();
        for seat in Seat::all(SEATS).filter(|&seat| Some(seat) != viewer) {
            let player = twin.loaded.sitting.player_mut(seat);
            (player.draft, player.inquiry, player.orders, player.counter) =
                (None, None, Vec::new(), player.counter + 1000);
            for mode in player.modes.values_mut().filter(|mode| **mode != Mode::Decline) {
                *mode = if *mode == Mode::Ask { Mode::Delay } else { Mode::Ask };
            }
            (0..3).for_each(|_| dabble(&mut twin, seat, &mut self.rng));
        }
        for JournalEntry { answers, happened, .. } in &mut twin.loaded.sitting.past.journal {
            answers.clear();
            happened.draws.clear();
            happened.events.retain(|told| told.audience == Audience::Everyone);
        }
        self.note_differences(real, &twin);
        twin
    }

    fn note_differences(&mut self, real: &Room, twin: &Room) {
        let [a, b] =
            [real, twin].map(|room| serde_json::from_str::<Value>(&room.snapshot()).unwrap());
        assert_ne!(a["chance"], b["chance"]);
        for (secret, differs) in (self.subject.differences)([&a, &b]) {
            self.count(secret, differs);
        }
        let each = |room: &Room, part: &str| {
            let players = room.sitting().desk.players.iter();
            players
                .map(|player| serde_json::to_value(player).unwrap()[part].to_string())
                .collect::<String>()
        };
        let has_modes = !real.sitting().title.reactions().is_empty();
        for part in ["draft", "orders"].into_iter().chain(has_modes.then_some("modes")) {
            self.count(part, each(real, part) != each(twin, part));
        }
        for kind in self.subject.secret_orders {
            let of = |room: &Room| each(room, "orders").split(kind).skip(1).collect::<String>();
            self.count(format!("{kind} orders"), of(real) != of(twin));
        }
    }

    fn see(&mut self, mut message: Message) -> Seen {
        let picture = message.board.take().map(|board| {
            self.pictures
                .entry((board.snapshot.clone(), board.spot.clone()))
                .or_insert_with(|| board.draw().unwrap())
                .clone()
        });
        Seen { message, picture }
    }

    /// Everything that the viewer can ask for. The channel's viewer is a manager of the server.
    fn look_around(&mut self, room: &mut Room, viewer: Seat, thoroughly: bool) -> Vec<Seen> {
        let mut status = room.send(viewer, Command::Status);
        (self.leak)(room, &mut status);
        let mut messages =
            vec![status, room.send(viewer, Command::Hand), room.send(viewer, Command::Orders)];
        if thoroughly {
            messages
                .extend([Command::Turn, Command::Look].map(|command| room.send(viewer, command)));
            messages.extend(
                [Command::Log(None), Command::Recap].map(|command| room.send(viewer, command)),
            );
            for verb in room.sitting().title.verbs() {
                let Some(field) = verb.fields.first() else { continue };
                let (game, reply) = (self.subject.game.into(), Reply::new(verb.id, Vec::new()));
                let open = Command::Answer { game, reply, confirmed: false };
                let wrong = room.answer(Reply::new(verb.id, vec![Entry::new(field.id, "9999")]));
                messages.extend([open, wrong].map(|command| room.send(viewer, command)));
                let table = room.loaded.table().unwrap();
                for &field in verb.fields {
                    let seat = Some(viewer).filter(|&viewer| viewer != STRANGER);
                    let found =
                        table.suggest(seat, Reply::new(verb.id, Vec::new()), field, "", Lang::En);
                    messages.push(Message::of([format!("{found:?}")]));
                }
            }
        }
        messages.into_iter().map(|message| self.see(message)).collect()
    }

    fn mail(&mut self, room: &Room, viewer: Seat) -> Vec<Seen> {
        let theirs = [Target::Channel(CHANNEL), Target::User(person(viewer).user)];
        let letters = room.letters.iter().filter(|(to, _)| theirs.contains(to));
        letters.map(|(_, letter)| self.see(letter.message.clone())).collect()
    }

    /// The first thing that tells the position from its twin.
    fn compare(&mut self, position: &Room, viewer: Option<Seat>) -> Result<(), String> {
        self.pictures.clear();
        self.count(format!("viewer {viewer:?}"), true);
        let (mut real, mut twin) = (position.copy(), self.twin(position, viewer));
        let reader = viewer.unwrap_or(STRANGER);
        for step in 0..=STEPS_AHEAD {
            same(
                self.look_around(&mut real, reader, step == 0),
                self.look_around(&mut twin, reader, step == 0),
            )?;
            if real.awaited() != twin.awaited() {
                return Err("who is awaited".into());
            }
            if real.game().outcome().is_some() {
                break;
            }
            let (seat, reply) = real.random_move(&mut self.rng);
            // A sealed answer names the seat's own cards, so the twin gives one of its own.
            let twins = match Some(seat) != viewer && (self.subject.is_sealed)(&reply) {
                true => twin.game().random_reply(seat, &mut self.rng).unwrap().unwrap(),
                false => reply.clone(),
            };
            if twins.verb != reply.verb {
                break;
            }
            let responses =
                [real.send(seat, real.answer(reply)), twin.send(seat, twin.answer(twins))];
            // Without the same card, the twin can't take the same public action.
            let (Some(a), Some(b)) = (&real.entry, &twin.entry) else { break };
            if diverge_lawfully(&self.subject, a, b, viewer)? {
                break;
            }
            if Some(seat) == viewer {
                let [a, b] = responses.map(|response| vec![self.see(response)]);
                same(a, b)?;
            }
            same(self.mail(&real, reader), self.mail(&twin, reader))?;
            self.count("steps", true);
        }
        Ok(())
    }

    /// Compares every `interval`th position of a game, each with the next viewer in turn.
    fn run(&mut self, seed: u64, interval: usize) -> Result<(), String> {
        let mut room = Room::lobby_of(self.subject.game, self.subject.options, SEATS, seed);
        room.send(Seat(0), Command::Start);
        for seat in Seat::all(SEATS) {
            for &class in room.sitting().title.reactions() {
                let modes = [Mode::Decline, Mode::Decline, Mode::Decline, Mode::Delay, Mode::Ask];
                room.send(
                    seat,
                    Command::React(class.into(), *modes.choose(&mut self.rng).unwrap()),
                );
            }
        }
        let mut viewers = Seat::all(SEATS).map(Some).chain([None]).cycle();
        for number in 0.. {
            // The end shows the seed, so a finished game has no twin.
            let is_capped = self.subject.cap.is_some_and(|cap| room.game().moment().round > cap);
            if room.game().outcome().is_some() || is_capped {
                break;
            }
            let is_tense = (self.subject.is_tense)(&room);
            let is_due = number % if is_tense { interval.div_ceil(6) } else { interval } == 0;
            if is_due || (self.subject.is_rare)(&room) {
                let viewer = viewers.next().flatten();
                let leaked =
                    |what| format!("seed {seed}, position {number}, viewer {viewer:?}: {what}");
                self.compare(&room, viewer).map_err(leaked)?;
            }
            dabble(&mut room, Seat(self.rng.random_range(0..SEATS)), &mut self.rng);
            let (seat, mut reply) = room.random_move(&mut self.rng);
            if self.subject.purpose > 0.0 && self.rng.random_bool(self.subject.purpose) {
                let quick = Computer::of(Skill::Quick);
                reply = room.game().computer_reply(seat, quick, &mut self.rng).unwrap().unwrap();
            }
            room.send(seat, room.answer(reply));
        }
        Ok(())
    }
}

fn same(real: Vec<Seen>, twin: Vec<Seen>) -> Result<(), String> {
    let show = |seen: &Seen| format!("{}\n{:?}", seen.message.text, controls(&seen.message));
    match real.iter().zip(&twin).find(|(a, b)| a != b) {
        Some((a, b)) if a.message == b.message => Err("a picture or its alt text".into()),
        Some((a, b)) => Err(format!("\n{}\nagainst\n{}", show(a), show(b))),
        None if real.len() != twin.len() => Err("the number of messages".into()),
        None => Ok(()),
    }
}

/// Whether something was drawn or revealed, or an order took a public action. A reaction is none. Up to
/// there, the viewer's events must agree.
fn diverge_lawfully(
    subject: &Subject,
    real: &JournalEntry,
    twin: &JournalEntry,
    viewer: Option<Seat>,
) -> Result<bool, String> {
    let [a, b] = [real, twin].map(|entry| {
        let theirs = |audience| {
            audience == Audience::Everyone || Some(audience) == viewer.map(Audience::Only)
        };
        let events = entry.happened.events.iter().filter(|told| theirs(told.audience));
        let mut public = events.clone().filter(|told| told.audience == Audience::Everyone);
        let is_private = |event| subject.private.contains(&kind(event));
        assert!(!public.any(|told| is_private(&told.event)), "a secret was told to all");
        events.map(|told| &told.event).collect::<Vec<_>>()
    });
    let by_order = |entry: &JournalEntry| -> Vec<(Seat, Reply)> {
        let answers = entry.answers.iter().filter(|(_, source, _)| *source == Source::Order);
        answers.map(|(seat, _, reply)| (*seat, reply.clone())).collect()
    };
    if by_order(real) != by_order(twin) {
        return Ok(true);
    }
    for place in 0..a.len().max(b.len()) {
        let pair = [a.get(place), b.get(place)];
        if pair.iter().flatten().any(|event| subject.lawful.contains(&kind(event))) {
            return Ok(true);
        }
        if pair[0] != pair[1] {
            return Err(format!("the events {pair:?}"));
        }
    }
    Ok(false)
}

fn prove(subject: Subject, seeds: std::ops::Range<u64>, interval: usize) {
    let mut experiment = Experiment::new(subject, |_, _| {});
    seeds.for_each(|seed| experiment.run(seed, interval).unwrap_or_else(|leak| panic!("{leak}")));
    println!("{:#?}", experiment.counts);
    let rare: BTreeSet<_> = experiment.counts.iter().filter(|(_, count)| **count < 3).collect();
    let Subject { game, differences, secret_orders, .. } = experiment.subject;
    // Besides the game's own: each viewer, the steps, and the drafts, orders and modes.
    let kinds = differences([&Value::Null; 2]).len() + secret_orders.len() + 7 + 1 + 2;
    let kinds = kinds + usize::from(!crate::games::title(game).unwrap().reactions().is_empty());
    assert!(rare.is_empty() && experiment.counts.len() == kinds, "too little differed: {rare:?}");
}

#[test]
fn no_viewer_can_tell_a_game_from_its_twin() {
    prove(REX, 1..4, 12);
}

#[test]
fn no_viewer_can_tell_a_galaxy_from_its_twin() {
    prove(TI4, 1..2, 24);
}

#[test]
fn no_viewer_can_tell_a_galaxy_of_distant_suns_from_its_twin() {
    prove(TI2, 1..4, 15);
}

#[test]
fn no_viewer_can_tell_secret_drafts_from_their_twins() {
    prove(TIMEGA, 1..3, 24);
}

#[test]
#[ignore = "takes minutes"]
fn no_viewer_can_tell_many_games_from_their_twins() {
    prove(REX, 4..14, 7);
    prove(TI4, 2..5, 11);
    let options = &["bid-races", "distant-suns", "manifest-destiny"];
    prove(Subject { options, cap: Some(20), ..TI2 }, 2..5, 11);
    prove(TIMEGA, 3..7, 11);
}

#[test]
fn the_twin_test_finds_planted_leaks() {
    let leaks: [Leak; 3] = [
        // Naming those who could play a card.
        |room, message| {
            message.text += &format!("{:?}", Seat::all(SEATS).find(|&s| room.can(s, "arm")))
        },
        // A button id that counts a seat's drafts.
        |room, message| {
            let revision = room.sitting().player(Seat(5)).counter;
            let button = room.sitting().button(
                "Pass".into(),
                Command::Confirm(revision),
                crate::moderator::Tone::Plain,
            );
            *message = message.clone().buttons([button]);
        },
        // A picture that shows whether a seat has left orders.
        |room, message| {
            let mut board = room.sitting().board(room.snapshot() + " ", Lang::En);
            board.names[5] += &room.sitting().player(Seat(5)).orders.len().to_string();
            message.board = Some(board);
        },
    ];
    for leak in leaks {
        assert!(Experiment::new(REX, leak).run(1, 20).is_err());
    }
}
