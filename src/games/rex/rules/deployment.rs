//! The Deployment Step of the Maneuvering Phase, and the shift that can take its place.

use super::{Asked, Form, Offers, cards, movement, skip_unless, units};
use crate::games::rex::action::Action;
use crate::games::rex::amounts::{Influence, Sector, Units};
use crate::games::rex::components::{AllyPower, Effect, Power, PowerKind, Space};
use crate::games::rex::event::{Event, Passage, Skip};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{DeploymentStep, Intent, Landing, March, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// The terms on which a race deploys.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    Full,
    /// HACAN-1.
    Half,
    /// By the Ally Advantage card of this race.
    AllyHalf(Race),
    /// SOL-1, SOL-2, HACAN-6.
    FreeInSectors(Sector, Sector),
    /// So much a unit, enemies or not (CARD-11).
    Flat(Influence),
}

impl Terms {
    pub fn of(table: &Table, step: DeploymentStep) -> Terms {
        let own = |kind| table.power(step.race, kind).filter(|_| !step.plain);
        match (own(PowerKind::FreeDeployment), own(PowerKind::HalfPrice)) {
            (Some(&Power::FreeDeployment { first_sector, last_sector }), _) => {
                Terms::FreeInSectors(first_sector, last_sector)
            }
            (_, Some(_)) => Terms::Half,
            _ => table.patron(step.race, AllyPower::Transport).map_or(Terms::Full, Terms::AllyHalf),
        }
    }

    /// The price of so many units there (DEPLOY-2 to DEPLOY-4).
    pub fn tariff(
        self,
        table: &Table,
        race: Race,
        space: Space,
    ) -> impl Fn(u8) -> Influence + use<> {
        let contested =
            space != table.components.board.council && !table.enemies_in(space, race).is_empty();
        let full = Influence(if contested { 2 } else { 1 });
        move |count| match self {
            Terms::Full => full * count,
            Terms::Half | Terms::AllyHalf(_) => (full * count).half(),
            Terms::FreeInSectors(..) => Influence::ZERO,
            Terms::Flat(each) => each * count,
        }
    }

    pub fn price(self, table: &Table, race: Race, space: Space, count: u8) -> Influence {
        self.tariff(table, race, space)(count)
    }

    /// DEPLOY-5, DEPLOY-6, FEW-5.
    pub fn allows(self, table: &Table, race: Race, space: Space) -> Verdict {
        require(!table.is_demolished(space), Refusal::Demolished(space))?;
        if let Some(sector) = table.fleet {
            require(!table.is_bombarded(space), Refusal::DeployBombarded(space, sector))?;
        }
        if let Terms::FreeInSectors(first, last) = self {
            let sector = table.components[space].sector;
            let inside = sector.is_some_and(|sector| (first..=last).contains(&sector));
            require(inside, Refusal::OutsideZone(first, last))?;
        }
        if let Some(ally) = table.ally_in(space, race) {
            return Err(Refusal::DeployToAlly(space, ally));
        }
        let price = self.price(table, race, space, 1);
        require(price <= table.players[race].influence, Refusal::TooDear { space, price })
    }

    pub fn can_deploy(self, table: &Table, race: Race) -> bool {
        !table.players[race].reserve.is_empty()
            && table.components.spaces().any(|space| self.allows(table, race, space).is_ok())
    }

    /// DEPLOY-1.
    pub fn form(self, me: Me, form: &mut Form) -> Asked<Landing> {
        let Me { table, race, .. } = me;
        let spaces = me.components().spaces();
        let space = form.choice(field::SPACE, spaces, |space| self.allows(table, race, space))?;
        let reserve = me.player().reserve;
        let price = self.tariff(table, race, space);
        let affordable = |&count: &u8| price(count) <= me.player().influence;
        let most = (1..=reserve.total()).take_while(affordable).last().unwrap_or(0);
        Ok(Landing { space, units: units::pick(form, reserve, 1, most, Refusal::DeployCount)? })
    }
}

/// What a unit's shift costs, for a race that may shift at all (HACAN-4).
pub fn shift_price(table: &Table, race: Race) -> Option<Influence> {
    let owner = table.patron(race, AllyPower::Transport).unwrap_or(race);
    match table.power(race, PowerKind::Shift).or(table.power(owner, PowerKind::Shift)) {
        Some(&Power::Shift { price }) => Some(price),
        _ => None,
    }
}

fn may_shift_from(table: &Table, race: Race, from: Space) -> Verdict {
    movement::may_leave(table, race, from)?;
    let open = table.components.spaces().any(|to| movement::may_end(table, race, from, to).is_ok());
    require(open, Refusal::NowhereToGo(from))
}

fn can_shift(table: &Table, DeploymentStep { race, no_shift, .. }: DeploymentStep) -> bool {
    !no_shift
        && shift_price(table, race).is_some_and(|price| price <= table.players[race].influence)
        && table.occupied(race).any(|from| may_shift_from(table, race, from).is_ok())
}

pub fn advance(game: &mut Rex, step: DeploymentStep) -> bool {
    let table = &game.table;
    let useful = |effect: &Effect| cards::has_use_in_deployment(table, step, effect);
    let has_choice = Terms::of(table, step).can_deploy(table, step.race)
        || can_shift(table, step)
        || cards::might_hold(table, step.race, useful);
    skip_unless(game, has_choice)
}

pub fn offers(me: Me, step: DeploymentStep, offers: &mut Offers) {
    offers.must_if(Terms::of(me.table, step).can_deploy(me.table, me.race), Verb::Deploy);
    offers.must_if(can_shift(me.table, step), Verb::Shift);
    offers.must(Verb::Pass);
}

pub fn form(me: Me, step: DeploymentStep, form: &mut Form) -> Asked<Action> {
    Ok(Action::Deploy(Terms::of(me.table, step).form(me, form)?))
}

/// AMB-37.
pub fn shift_form(me: Me, form: &mut Form) -> Asked<Action> {
    let Me { table, race, .. } = me;
    let spaces = me.components().spaces();
    let from =
        form.choice(field::FROM, spaces.clone(), |from| may_shift_from(table, race, from))?;
    let to = form.choice(field::TO, spaces, |to| movement::may_end(table, race, from, to))?;
    let (price, stock) = (shift_price(table, race).unwrap_or_default(), table.units(race, from));
    let affordable =
        (1..=stock.total()).take_while(|&count| price * count <= me.player().influence);
    let units = units::pick(form, stock, 1, affordable.last().unwrap_or(0), Refusal::ShiftCount)?;
    Ok(Action::Shift(March { from, to, units }))
}

pub fn apply(game: &mut Rex, step: DeploymentStep, action: Action) {
    let (race, step) = (step.race, DeploymentStep { begun: true, ..step });
    match action {
        Action::Deploy(landing) => {
            let terms = Terms::of(&game.table, step);
            let price_on =
                |t: Terms| t.price(&game.table, race, landing.space, landing.units.total());
            let (price, full) = (price_on(terms), price_on(Terms::Full));
            match terms {
                Terms::FreeInSectors(..) => game.announce(Intent::FreeDeployment(step, landing)),
                Terms::Half if price < full => game.announce(Intent::HalfPrice(step, landing)),
                _ => {
                    if let (Terms::AllyHalf(patron), true) = (terms, price < full) {
                        game.credit_ally_advantage(patron);
                    }
                    charge(game, step, landing);
                }
            }
        }
        Action::Shift(march) => match game.table.patron(race, AllyPower::Transport) {
            Some(owner) => game.push(Step::Consent { owner, asker: step, shift: march }),
            None => game.announce(Intent::Shift(step, march)),
        },
        _ => game.tell(Event::Skipped { race, what: Skip::Deployment }),
    }
}

/// Sets the price. Who gets it is an advantage of its own (HACAN-2).
pub fn charge(game: &mut Rex, step: DeploymentStep, landing: Landing) {
    let (table, payer) = (&game.table, step.race);
    let price = Terms::of(table, step).price(table, payer, landing.space, landing.units.total());
    game.announce(Intent::DeploymentFee { payer, landing, price });
}

pub fn land(game: &mut Rex, race: Race, landing: Landing, price: Influence, to: Option<Race>) {
    let payment = game.pay(race, price, to);
    game.land(race, landing.space, landing.units);
    let enemies = movement::enemies(&game.table, race, landing.space);
    game.tell(Event::Deployed { race, landing, enemies, payment });
    // XXCHA-1, SOL-3.
    let earner = game.table.holder(PowerKind::FreeUnit).filter(|&earner| earner != race);
    game.then(earner.map(Step::FreeUnit));
}

pub fn consent(game: &mut Rex, owner: Race, asker: DeploymentStep, march: March, given: bool) {
    if given {
        game.credit_ally_advantage(owner);
        shift(game, asker.race, march);
    } else {
        game.tell(Event::ShiftRefused { owner, asker: asker.race });
        game.push(Step::Deployment(DeploymentStep { no_shift: true, ..asker }));
    }
}

/// HACAN-5.
pub fn shift(game: &mut Rex, race: Race, march: March) {
    let price = shift_price(&game.table, race).unwrap_or_default() * march.units.total();
    game.pay(race, price, None);
    movement::carry_out(game, race, march, Passage::Shift(price));
}

pub fn advance_free_unit(game: &mut Rex, race: Race) -> bool {
    skip_unless(game, game.table.players[race].reserve.regular > 0)
}

pub fn answer_free_unit(game: &mut Rex, race: Race, taken: bool) {
    if taken {
        game.announce(Intent::FreeUnit);
    } else {
        game.tell(Event::Skipped { race, what: Skip::FreeUnit });
    }
}

pub fn land_free_unit(game: &mut Rex, race: Race) {
    game.land(race, game.table.components.board.council, Units::regular(1));
    game.tell(Event::FreeUnit(race));
}
