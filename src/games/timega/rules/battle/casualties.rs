//! Taking hits: as damage, or with ships.

use crate::games::timega::board::around;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::losses;
use crate::games::timega::verb::LOSSES;

/// The order in which units are given up, unless their owner says otherwise.
const CHEAPEST_FIRST: [Unit; 14] = [
    Unit::Shield,
    Unit::Fighter,
    Unit::GroundForce,
    Unit::Destroyer,
    Unit::Sas,
    Unit::ShockTroop,
    Unit::Mech,
    Unit::Cruiser,
    Unit::HacanMercenary,
    Unit::Mercenary,
    Unit::Carrier,
    Unit::Dreadnought,
    Unit::Flagship,
    Unit::WarSun,
];

/// The kinds of `order` come before all others.
pub fn rank(unit: Unit, order: &[Unit]) -> usize {
    order.iter().chain(&CHEAPEST_FIRST).position(|&it| it == unit).unwrap_or(usize::MAX)
}

/// It decides which of their two advantages the Letnev's dreadnoughts have.
pub fn has_all_dreadnoughts(me: Empire) -> bool {
    me.count(Unit::Dreadnought) >= 5
}

/// A fleet while it takes hits.
#[derive(Clone)]
pub struct Ward {
    hits: Hits,
    /// With the dreadnoughts that can take damage for the Arc Secundus.
    ships: Vec<(Force, u8)>,
    /// Not beside the Fourth Moon.
    can_sustain: bool,
    /// One dreadnought in each system can sustain damage twice.
    is_tough: bool,
}

impl Ward {
    pub fn new(table: &Table, side: Side, hits: Hits) -> Ward {
        let (at, letnev) = (hits.at, table.leader_of(Race::Letnev).filter(|it| it.side() == side));
        let moon = table.flagship(Flagship::FourthMoon).filter(|it| side != it.0.into());
        let is_bare = |at| moon.is_some_and(|(_, moon)| around(moon).contains(at));
        let has_escort = letnev.and_then(Empire::flagship) == Some(at);
        let escorts = at
            .touching()
            .such(|at| has_escort && !is_bare(at))
            .iter()
            .flat_map(|at| table[at].of(side));
        let own = table[at].of(side).filter(|(ship, _)| ship.unit.is_target());
        let mut ships: Vec<_> =
            own.chain(escorts.filter(|it| it.0.unit == Unit::Dreadnought)).collect();
        ships.sort();
        let is_tough = letnev.is_some_and(|me| !has_all_dreadnoughts(me));
        Ward { hits, ships, can_sustain: !is_bare(at), is_tough }
    }

    fn is_target(&self, ship: Force) -> bool {
        ship.at == self.hits.at
            && match self.hits.aim {
                Aim::AnyShip => true,
                Aim::Fighters => ship.unit.is_small(),
                Aim::CapitalShip => ship.unit.is_capital(),
            }
    }

    /// The hits that are yet to be taken.
    pub fn left(&self) -> u8 {
        if self.ships.iter().any(|(ship, _)| self.is_target(*ship)) { self.hits.count } else { 0 }
    }

    fn can_absorb(&self, ship: Force) -> bool {
        let has = |test: &dyn Fn(Force) -> bool| self.ships.iter().any(|(it, _)| test(*it));
        let is_toughest = self.is_tough
            && (ship.unit, ship.wear) == (Unit::Dreadnought, 1)
            && !has(&|it| it.at == ship.at && it.wear > 1);
        let is_in_line =
            ship.at == self.hits.at || has(&|it| it.unit == Unit::Flagship && it.wear == 0);
        self.can_sustain
            && self.hits.aim == Aim::AnyShip
            && self.hits.count > self.hits.piercing
            && is_in_line
            && ship.unit.sustains()
            && (ship.wear == 0 || is_toughest)
    }

    fn allows(&self, loss: Loss) -> Check {
        need(self.left() > 0, Refusal::TooMany)?;
        need(self.ships.iter().any(|(ship, _)| *ship == loss.force()), Refusal::NoMoreOfThat)?;
        match loss {
            Loss::Damage(ship) => need(self.can_absorb(ship), Refusal::Unsustainable),
            Loss::Destroy(ship) => need(self.is_target(ship), Refusal::NoNeed),
        }
    }

    fn options(&self) -> impl Iterator<Item = Loss> {
        let both = |&(ship, _): &(Force, u8)| [Loss::Damage(ship), Loss::Destroy(ship)];
        self.ships.iter().flat_map(both).filter(|&loss| self.allows(loss).is_ok())
    }

    fn after(&self, losses: &[Loss]) -> Ward {
        let mut ward = self.clone();
        for &loss in losses {
            stock::take(&mut ward.ships, loss.force(), 1);
            ward.hits.count = ward.hits.count.saturating_sub(1);
            match loss {
                Loss::Damage(ship) => stock::add(&mut ward.ships, ship.worn(), 1),
                Loss::Destroy(_) => ward.hits.piercing = ward.hits.piercing.saturating_sub(1),
            }
        }
        ward
    }

    /// Damage first, on the dreadnoughts of other systems before the flagship. Then the kinds of
    /// `order`, and the cheapest.
    pub fn cheapest(&self, order: &[Unit]) -> Vec<Loss> {
        let (mut ward, mut losses) = (self.clone(), Vec::new());
        let rank = |loss: &Loss| match *loss {
            Loss::Damage(ship) => (false, rank(ship.unit, &[]), ship.wear),
            Loss::Destroy(ship) => (true, rank(ship.unit, order), !ship.wear),
        };
        while let Some(next) = ward.options().min_by_key(rank) {
            losses.push(next);
            ward = ward.after(&[next]);
        }
        losses
    }
}

/// Nobody is asked if the whole fleet is lost anyway, or has one kind of ship. The Alastor's
/// owner may want it to die.
pub fn obvious(me: Empire, hits: Hits) -> Option<Vec<Step>> {
    let ward = Ward::new(me.table, me.side(), hits);
    let (losses, kinds) =
        (ward.cheapest(&[]), grouped(ward.options().map(|it| (it.force().unit, it.force().at))));
    let left = ward.after(&losses);
    let is_wiped_out = !left.ships.iter().any(|(ship, _)| left.is_target(*ship));
    let is_bomb = me.has(Flagship::Alastor) && kinds.iter().any(|it| it.0.0 == Unit::Flagship);
    (is_wiped_out || kinds.len() < 2 && !is_bomb)
        .then(|| vec![Deed::Suffer(losses, hits).by(me.seat)])
}

pub fn form(me: Empire, hits: Hits, asker: &mut Asker) -> Asked<Vec<Step>> {
    let ward = Ward::new(me.table, me.side(), hits);
    // A ship may be damaged, even twice, and then destroyed by the same volley.
    let states = |&(ship, _): &(Force, u8)| {
        let most = if ship.unit.sustains() { 1 + u8::from(ward.is_tough) } else { 0 };
        (ship.wear..=most.max(ship.wear)).map(move |wear| Force { wear, ..ship })
    };
    let both = |ship: Force| {
        ship.unit.sustains().then_some(Loss::Damage(ship)).into_iter().chain([Loss::Destroy(ship)])
    };
    let all = grouped(ward.ships.iter().flat_map(states).flat_map(both));
    let basket = Basket {
        stock: &all.into_iter().map(|(loss, _)| (loss, hits.count)).collect::<Vec<_>>(),
        suggestion: ward.cheapest(&[]),
        check: &|picked, next| ward.after(picked).allows(next),
        enough: &|picked| need(ward.after(picked).left() == 0, Refusal::TooFew),
        prompt: &|picked| {
            let left = ward.after(picked).left();
            Prompt::Picks { least: left, most: left }
        },
    };
    Ok(vec![Deed::Suffer(asker.basket(LOSSES, basket)?, hits).by(me.seat)])
}

/// A player is asked, and the guards take the cheapest.
pub fn strike(game: &mut Timega, side: Side, hits: Hits) {
    match side {
        Side::Player(seat) => game.push([Ask::Hits(hits).of(seat)]),
        Side::Guards => suffer(game, side, Ward::new(&game.table, side, hits).cheapest(&[]), hits),
    }
}

/// In a battle, the losses wait until the other side has chosen too.
pub fn suffer(game: &mut Timega, side: Side, losses: Vec<Loss>, hits: Hits) {
    let battle = game.table.battle.as_mut().filter(|_| hits.source == Rule::Battle.into());
    let is_denied = |(ship, _): (Force, u8)| ship.unit.sustains() && ship.wear == 0;
    match battle.and_then(|battle| battle.party_mut(side)) {
        Some(party) => party.due = losses,
        None => take(game, losses, hits.by, hits.source),
    }
    if !Ward::new(&game.table, side, hits).can_sustain
        && game.table[hits.at].of(side).any(is_denied)
    {
        game.credit(Flagship::FourthMoon);
    }
}

pub fn take(game: &mut Timega, losses: Vec<Loss>, by: Side, source: Source) {
    let field = game.table.battle.as_ref().map(|battle| battle.at);
    for loss in losses {
        match loss {
            Loss::Destroy(ship) => losses::destroy(game, ship, 1, Some(by), source),
            Loss::Damage(ship) if game.table.take(ship, 1) > 0 => {
                game.table.add(ship.worn(), 1);
                let source = match source {
                    Source::Rule(Rule::Battle) if field != Some(ship.at) => {
                        Flagship::ArcSecundus.into()
                    }
                    _ => source,
                };
                game.credit_all(
                    [source].into_iter().chain((ship.wear > 0).then_some(Race::Letnev.into())),
                );
                game.tell(Event::Did(ship.side, Deed::Damage(ship), source));
            }
            Loss::Damage(_) => {}
        }
    }
}
