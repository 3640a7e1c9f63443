//! Setting a scene's position. Pieces and cards are taken from where they lie, so none is made up.

use std::sync::Arc;

use super::{Influence, Phase, Race, Scene, Sector, Units, card, components, leader, space};
use crate::engine::{Game, Seat, Seed, Setup};
use crate::games::rex::Rex;
use crate::games::rex::action::Prediction;
use crate::games::rex::components::{Components, InfluenceCard};
use crate::games::rex::rules::setup::BETRAYAL_OPTION;
use crate::games::rex::table::LeaderState;

fn take<T: PartialEq>(pile: &mut Vec<T>, item: T) -> T {
    pile.remove(pile.iter().position(|other| *other == item).expect("a copy is left"))
}

impl Scene {
    /// A real game, before the first race is chosen.
    pub fn at_setup(seats: u8, seed: u64, with_betrayal: bool) -> Scene {
        let options = with_betrayal.then(|| BETRAYAL_OPTION.into()).into_iter().collect();
        let setup = Setup { seats, options, seed: Seed::from_number(seed) };
        let mut scene = Scene::around(Rex::start(&setup, components()));
        scene.settle();
        scene
    }

    /// Round 2 on an empty board, with the fleet in sector 4. Everyone has 10 influence and no
    /// cards. `leading` play first, then the Lazax, Sol, Jol-Nar, Hacan, Letnev and Xxcha, as far
    /// as there are seats. The next cards are `inf-1`, `inf-2`, and so on, and `bomb-1`.
    pub fn new<const N: usize>(seats: u8, leading: [Race; N]) -> Scene {
        let mut game = Scene::at_setup(seats, 0, false).game;
        let all = components();
        let others = Race::all().filter(|race| !leading.contains(race));
        let races: Vec<Race> = leading.into_iter().chain(others).take(seats.into()).collect();
        game.table.seats = races.iter().copied().map(Some).collect();
        (game.table.first, game.table.round, game.table.fleet) = (Seat(0), 2, Some(Sector(4)));
        game.decks.strategy = all.strategy_deck().into_iter().rev().collect();
        game.decks.influence = all.influence_deck().into_iter().rev().collect();
        game.decks.bombardment.sort_by_key(|&card| std::cmp::Reverse(card));
        for race in races {
            game.table.players[race].reserve = all.races[race].units;
            game.decks.traitors.extend(all.leaders_of(race));
            game.earn(race, Influence(10));
        }
        Scene::around(game)
    }

    /// Six seats, and the first two races have five units each in Holonet Central.
    pub fn duel(first: Race, second: Race) -> Scene {
        let mut scene = Scene::new(6, [first, second]);
        scene.put(first, "holonet", 5).put(second, "holonet", 5);
        scene
    }

    /// Changes what is in the box, as an owner's corrections would.
    pub fn edit_box(&mut self, edit: impl FnOnce(&mut Components)) -> &mut Scene {
        edit(Arc::make_mut(&mut self.game.table.components));
        self
    }

    pub fn in_round(&mut self, round: u8) -> &mut Scene {
        self.game.table.round = round;
        self
    }

    pub fn fleet_in(&mut self, sector: u8) -> &mut Scene {
        self.game.table.fleet = Some(Sector(sector));
        self
    }

    pub fn first_player(&mut self, race: Race) -> &mut Scene {
        self.game.table.first = self.seat(race);
        self
    }

    pub fn ally<const N: usize>(&mut self, members: [Race; N]) -> &mut Scene {
        self.game.table.alliances.push(members.into_iter().collect());
        self
    }

    /// Puts `count` units into each of the spaces.
    pub fn put(&mut self, race: Race, spaces: &str, count: u8) -> &mut Scene {
        for id in spaces.split_whitespace() {
            self.game.land(race, space(id), Units::regular(count));
        }
        self
    }

    pub fn put_mechanized(&mut self, id: &str, mechanized: u8) -> &mut Scene {
        self.game.land(Race::Lazax, space(id), Units { mechanized, ..Units::NONE });
        self
    }

    pub fn put_facedown(&mut self, id: &str, count: u8) -> &mut Scene {
        self.game.table.players[Race::Xxcha].reserve.regular -= count;
        self.game.ground(space(id)).units[Race::Xxcha].facedown += count;
        self
    }

    pub fn put_influence(&mut self, id: &str, amount: u16) -> &mut Scene {
        let taken = self.game.take_from_pool(Influence(amount));
        self.game.ground(space(id)).influence += taken;
        self
    }

    /// Sets the race's influence to exactly this.
    pub fn fund(&mut self, race: Race, amount: u16) -> &mut Scene {
        self.game.pay(race, self.game.table.players[race].influence, None);
        self.game.earn(race, Influence(amount));
        self
    }

    /// Moves units from the reserve to the casualty pool.
    pub fn fallen(&mut self, race: Race, count: u8) -> &mut Scene {
        let player = &mut self.game.table.players[race];
        let units = player.reserve.cheapest(count);
        player.reserve -= units;
        player.casualties += units;
        self
    }

    pub fn slain(&mut self, leaders: &str) -> &mut Scene {
        for id in leaders.split_whitespace() {
            self.game.set_leader(leader(id), LeaderState::Destroyed);
        }
        self
    }

    pub fn deal(&mut self, race: Race, cards: &str) -> &mut Scene {
        for id in cards.split_whitespace() {
            let card = take(&mut self.game.decks.strategy, card(id));
            self.game.gain_card(race, card);
        }
        self.game.take_log();
        self
    }

    /// Deals cards that can only be used in battle.
    pub fn deal_any(&mut self, race: Race, count: usize) -> &mut Scene {
        for _ in 0..count {
            let top = *self.game.decks.strategy.last().unwrap();
            self.deal(race, &components()[top].id);
        }
        self
    }

    pub fn discarded(&mut self, cards: &str) -> &mut Scene {
        for id in cards.split_whitespace() {
            self.game.table.discards.push(take(&mut self.game.decks.strategy, card(id)));
        }
        self
    }

    pub fn deal_traitors(&mut self, race: Race, leaders: &str) -> &mut Scene {
        let deck = &mut self.game.decks.traitors;
        let traitors = leaders.split_whitespace().map(|id| take(deck, leader(id))).collect();
        self.game.set_traitors(race, traitors);
        self
    }

    /// Also turns the Betrayal option on.
    pub fn deal_betrayal(&mut self, race: Race, id: &str) -> &mut Scene {
        let all = components();
        self.game.secrets[race].betrayal = all.betrayal_cards().find(|&card| all[card].id == id);
        assert!(self.game.secrets[race].betrayal.is_some(), "{id}");
        self.game.table.with_betrayal = true;
        self
    }

    pub fn predicted(&mut self, race: Race, round: u8) -> &mut Scene {
        self.game.secrets[Race::Xxcha].prediction = Some(Prediction { race, round });
        self
    }

    /// The Strategy cards to be drawn next, the first on top.
    pub fn next_cards(&mut self, cards: &str) -> &mut Scene {
        for id in cards.split_whitespace().rev() {
            let card = take(&mut self.game.decks.strategy, card(id));
            self.game.decks.strategy.push(card);
        }
        self
    }

    /// The Influence cards to be drawn next, the first on top.
    pub fn next_influence(&mut self, cards: &str) -> &mut Scene {
        let cards: Vec<_> = cards.split_whitespace().map(|id| self.take_influence(id)).collect();
        self.game.decks.influence.extend(cards.into_iter().rev());
        self
    }

    /// Puts a card on top of the Influence discard pile.
    pub fn last_influence(&mut self, id: &str) -> &mut Scene {
        let card = self.take_influence(id);
        self.game.table.influence_discards.push(card);
        self
    }

    fn take_influence(&mut self, id: &str) -> InfluenceCard {
        let all = components();
        let card = all.influence_cards().find(|&card| all[card].id == id).expect(id);
        take(&mut self.game.decks.influence, card)
    }

    pub fn next_bombardment(&mut self, sectors: u8) -> &mut Scene {
        self.game.decks.bombardment.sort_by_key(|&card| components()[card].sectors == sectors);
        self
    }

    /// Starts an Influence Phase whose first card is a Temporary Ceasefire.
    pub fn ceasefire(&mut self) -> &mut Scene {
        self.next_influence("temporary_ceasefire").begin(Phase::Influence)
    }

    /// Starts an Influence Phase with a Sol Offensive on the Halls of Records and of Cartography.
    pub fn offensive(&mut self) -> &mut Scene {
        self.last_influence("inf-3").next_influence("sol_offensive").begin(Phase::Influence)
    }

    /// Plays the Bombardment Phase, after which victory is checked.
    pub fn end_round(&mut self) -> &mut Scene {
        self.begin(Phase::Bombardment)
    }
}
