//! Playing a scene on, and looking at it.

use super::*;
use crate::engine::{self, Need};
use crate::games::timega::rules;
use crate::games::timega::rules::development::audit::{Account, Estate};
use crate::games::timega::underway::Delay;

/// Playing.
impl Scene {
    /// Drops what is under way, and goes on from these steps.
    pub fn run(&mut self, steps: impl IntoIterator<Item = Flow>) -> &mut Self {
        (self.game.table.stack, self.game.table.turn) = (Vec::new(), None);
        self.game.push(steps);
        engine::settle(&mut self.game, |_| {}).unwrap();
        self.game.check().unwrap();
        self
    }

    /// Begins the action phase, in which A moves first.
    pub fn act(&mut self) -> &mut Self {
        use Flow::*;
        self.run([ActionPhase, BattlePhase, BattlesEnd, RoundEnd, Round])
    }

    /// Begins the next round's development phase.
    pub fn develop(&mut self) -> &mut Self {
        self.run([Flow::Round])
    }

    /// A attacks B there, outside any turn. The battle goes as far as it can without a choice.
    pub fn attack(&mut self, label: &str) -> &mut Self {
        self.game.table.phase = Phase::Battle;
        let foe = if self.game.table[at(label)].sides().contains(Side::Guards) {
            Side::Guards
        } else {
            B.into()
        };
        self.run([
            Flow::Battle(Delay { at: at(label), sides: [A.into(), foe] }),
            Flow::ActionPhase,
            Flow::Round,
        ])
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, command: &str) -> &mut Self {
        let answer = rehearsal::read(&self.game, seat, command);
        let answer = answer.unwrap_or_else(|why| {
            panic!("`{command}` is refused at {:?}: {why:?}", self.ask(seat))
        });
        engine::play(&mut self.game, seat, &answer).unwrap();
        self.game.check().unwrap();
        self
    }

    /// Gives the default answers while anybody is asked something that passes the test.
    pub fn default_while(&mut self, test: impl Fn(Ask) -> bool) -> &mut Self {
        while let Some(seat) = Seat::all(4).find(|&seat| self.ask(seat).is_some_and(&test)) {
            let answer = Timega::default_answer(
                self.game.view(Some(seat)),
                &mut self.game.seed().side_stream(0),
            );
            engine::play(&mut self.game, seat, &answer.unwrap()).unwrap();
            self.game.check().unwrap();
        }
        self
    }

    /// All drafts are handed in as they are.
    pub fn submit(&mut self) -> &mut Self {
        self.default_while(|ask| matches!(ask, Ask::Develop | Ask::Vote))
    }

    /// All losses are taken as suggested.
    pub fn fight_out(&mut self) -> &mut Self {
        self.default_while(|ask| matches!(ask, Ask::Hits(_)))
    }

    /// Everybody passes.
    pub fn pass_all(&mut self) -> &mut Self {
        self.default_while(|ask| ask == Ask::Turn)
    }

    /// B, C and D pass, so that it is A's turn again.
    pub fn around(&mut self) -> &mut Self {
        while let Some(seat) = [B, C, D].into_iter().find(|&seat| self.ask(seat) == Some(Ask::Turn))
        {
            self.play(seat, "pass");
        }
        self
    }

    /// A development phase in which A's one vote settles the agenda.
    pub fn enact(&mut self, agenda: Agenda, verdict: Verdict) -> &mut Self {
        self.motion(agenda).develop().play(A, &format!("vote {} 1", verdict.id())).submit()
    }

    /// The speaker leaves tied players in their order.
    pub fn adjourn(&mut self) -> &mut Self {
        self.default_while(|ask| ask == Ask::Choose(Errand::Precedence))
    }
}

/// Looking.
impl Scene {
    pub fn empire(&self, seat: Seat) -> Empire<'_> {
        self.game.table.empire(seat)
    }

    pub fn ask(&self, seat: Seat) -> Option<Ask> {
        rules::pending(self.empire(seat))
    }

    pub fn need(&self, seat: Seat, verb: Verb) -> Option<Need> {
        rehearsal::need(&self.game, seat, verb)
    }

    /// `None` if the command would be taken.
    #[track_caller]
    pub fn refusal(&self, seat: Seat, command: &str) -> Option<Refusal> {
        rehearsal::read(&self.game, seat, command).err().map(Option::unwrap)
    }

    /// Without its docks.
    pub fn fleet(&self, side: impl Into<Side>, label: &str) -> Vec<(u8, Unit)> {
        let lots = self.game.table[at(label)].muster(side).lots();
        lots.filter(|it| it.0 != Dock).map(|(unit, count)| (count, unit)).collect()
    }

    pub fn owner(&self, planet: &str) -> Option<Seat> {
        self.game.table.owner(self.planet(planet))
    }

    pub fn marked(&self, marker: Marker, label: &str) -> u8 {
        self.game.table.marked(marker, at(label))
    }

    pub fn account(&self, seat: Seat) -> Account {
        Estate::new(self.empire(seat)).audit(&self.game.hands[seat.index()].draft).unwrap()
    }

    /// The resources that the seat's draft would cost with this command.
    #[track_caller]
    pub fn price(&self, seat: Seat, command: &str) -> u16 {
        self.clone().play(seat, command).account(seat).bill.resources()
    }

    /// How many units A can build there.
    pub fn production(&self, label: &str) -> u16 {
        self.account(A)
            .works
            .slips
            .iter()
            .filter(|slip| slip.at == at(label))
            .map(|slip| slip.room)
            .sum()
    }

    /// Whether one of A's units of that kind could move from the one system to the other.
    pub fn reaches(&self, unit: Unit, from: &str, to: &str) -> bool {
        let navigator = rules::navigation::Navigator::new(self.empire(A).realm());
        navigator.reach(Force::new(A, unit, at(from))).contains(at(to))
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.game.log.events.iter().map(|told| &told.event)
    }

    /// What each die of a volley had to show.
    pub fn dice(&self, of: impl Into<Side> + Copy, volley: Fire, number: u8) -> Vec<(Unit, u8)> {
        let found = self.events().find_map(|event| match event {
            Event::Rolled { side, fire, round, dice, .. }
                if (*side, *fire, *round) == (of.into(), volley, number) =>
            {
                Some(dice)
            }
            _ => None,
        });
        found.into_iter().flatten().map(|die| (die.unit, die.hits_on)).collect()
    }

    /// What A's dice have to show in the first combat round, if these fleets meet in 201.
    pub fn first_round(&self, own: &[(u8, Unit)], theirs: &[(u8, Unit)]) -> Vec<u8> {
        let mut scene = self.clone();
        scene
            .put(A, own, "201")
            .put(B, theirs, "201")
            .attack("201")
            .default_while(|ask| matches!(ask, Ask::Choose(_)));
        scene.dice(A, Fire::Combat, 1).into_iter().map(|(_, on)| on).collect()
    }
}
