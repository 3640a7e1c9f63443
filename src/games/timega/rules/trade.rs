//! The Hacan's trade contracts, and the fortune cards that they are exchanged for.

use super::*;
use crate::games::timega::underway::Swap;
use crate::games::timega::verb::{CARD, CLAUSES, GET, PLAYER};

pub fn is_fulfilled(me: Empire, contract: Contract) -> bool {
    let (table, components) = (me.table, &me.table.components);
    let techs = |colour| (me.techs & components.techs_of(colour)).len();
    let planets = |colour| me.planets.such(|it| components[it].specialties.contains(&colour)).len();
    let blockades = |at| me.others().any(|other| other.muster(at)[Unit::Dock] > 0);
    match contract {
        Contract::Polymath => Colour::all().iter().all(|colour| techs(colour) >= 2),
        Contract::Scholar => me.techs.len() >= 9,
        Contract::Specialist => Colour::all().any(|colour| techs(colour) >= 5),
        Contract::Spectrum => {
            Colour::all().without(Colour::Yellow).iter().all(|it| planets(it) > 0)
        }
        Contract::Collector => {
            me.planets.such(|it| !components[it].specialties.is_empty()).len() >= 5
        }
        Contract::Monopoly => Colour::all().any(|colour| planets(colour) >= 3),
        Contract::Industry => me.count(Unit::Dock) >= me.realm().plastic(Unit::Dock),
        Contract::Blockade => me.fleets().any(blockades),
        Contract::Throne => me.controls(Position::CENTRE),
        Contract::Approaches => Position::CENTRE.touching().such(|at| me.controls(at)).len() >= 3,
        Contract::Victories => me.round.triumphs >= 2,
        Contract::Conquests => me.round.captures >= 2,
        Contract::Savings => me.ledger.unspent_resources >= 10,
        Contract::Favours => me.ledger.unspent_influence >= 10,
        Contract::Landslide => {
            let votes = |it: Empire| u16::from(it.ledger.votes);
            table.empires().all(|it| it.seat == me.seat || votes(it) + 2 <= votes(me))
        }
    }
}

fn receive(game: &mut Timega, seat: Seat, card: Commission) {
    game.change_hand(seat, |hand| hand.contracts.push(card));
    game.whisper(seat, Event::GotContract(card));
}

fn surrender(game: &mut Timega, seat: Seat, contract: Contract) {
    game.change_hand(seat, |hand| hand.contracts.retain(|card| card.contract != contract));
}

pub fn draw(game: &mut Timega, seat: Seat) {
    if let Some(contract) = game.decks.contracts.pop() {
        receive(game, seat, Commission { contract, clauses: Set::EMPTY });
    }
}

pub fn give(game: &mut Timega, seat: Seat, to: Seat, card: Commission) {
    surrender(game, seat, card.contract);
    carry_out(game, seat, Deed::Give(to), Rule::Choice);
    receive(game, to, card);
}

/// A completed contract is always exchanged, as a pause for it would show that there is one.
pub fn redeem_contracts(game: &mut Timega) {
    let Some(hacan) = game.seat_of(Race::Hacan) else { return };
    let held = |seat: Seat| game.hands[seat.index()].contracts.iter().map(move |&it| (seat, it));
    for (seat, card) in game.seats_in_order().into_iter().flat_map(held).collect::<Vec<_>>() {
        let (me, Commission { contract, clauses }) = (game.table.empire(seat), card);
        let is_void = clauses.contains(Clause::Peace) && me.round.met.contains(hacan.into());
        if is_fulfilled(me, contract)
            && !is_void
            && let Some(fortune) = game.decks.fortunes.pop()
        {
            surrender(game, seat, contract);
            game.table.spent_contracts.insert(contract);
            game.credit(contract);
            game.tell(Event::Redeemed(seat, contract, fortune));
            grant_fortune(game, seat, fortune);
        } else if clauses.contains(Clause::ThisRound) {
            surrender(game, seat, contract);
            game.tell(Event::Returned(seat));
            receive(game, hacan, Commission { contract, clauses: Set::EMPTY });
        }
    }
}

fn grant_fortune(game: &mut Timega, seat: Seat, card: Fortune) {
    game.table[seat].powers.fortunes.insert(card);
    if card == Fortune::Privateer {
        game.push([Errand::Privateer.of(seat)]);
    }
}

/// Offers of it lapse, and the Hacan mercenary leaves with its card.
pub fn take_fortune(table: &mut Table, seat: Seat, card: Fortune) {
    table[seat].powers.fortunes.remove(card);
    table.swaps.retain(|swap| !swap.cards.contains(&card));
    if card == Fortune::Privateer {
        deeds::recall(table, seat, Unit::HacanMercenary);
    }
}

pub fn accept(game: &mut Timega, Swap { parties, cards, .. }: Swap) {
    for (giver, taker) in [(0, 1), (1, 0)] {
        take_fortune(&mut game.table, parties[giver], cards[giver]);
        grant_fortune(game, parties[taker], cards[giver]);
    }
}

fn may_take(me: Empire, card: Commission, to: Seat) -> Check {
    need(!me.table[to].has(Race::Nekro), Refusal::NoTrade)?;
    need(
        !card.clauses.contains(Clause::NoResale) || me.table[to].has(Race::Hacan),
        Refusal::NoResale,
    )
}

pub fn may_give(me: Insider) -> Check {
    need(!me.hand.contracts.is_empty(), Refusal::NoContract)?;
    need(me.table.battle.is_none(), Refusal::InBattle)
}

/// Fortune cards change what a draft may hold and how ships fight, so they are swapped only
/// while somebody chooses an action.
fn is_market_open(table: &Table) -> Check {
    let is_choosing = table.empires().any(|it| pending(it) == Some(Ask::Turn));
    need(is_choosing, Refusal::BetweenActions)
}

pub fn may_swap(me: Empire) -> Check {
    need(
        !me.fortunes.is_empty() && me.others().any(|it| !it.fortunes.is_empty()),
        Refusal::NoFortunes,
    )?;
    is_market_open(me.table)
}

/// The offers that the player can accept, or else refuse or withdraw.
pub fn answerable(me: Empire, verb: Verb) -> Result<Vec<Swap>, Refusal> {
    let is_theirs =
        |it: &Swap| it.parties[1] == me.seat || verb == Verb::Refuse && it.parties[0] == me.seat;
    let offers: Vec<Swap> = me.table.swaps.iter().copied().filter(is_theirs).collect();
    need(!offers.is_empty(), Refusal::NoOffer)?;
    if verb == Verb::Accept { is_market_open(me.table) } else { Ok(()) }.map(|()| offers)
}

pub fn form(me: Insider, verb: Verb, asker: &mut Asker) -> Asked<Action> {
    let deed = match verb {
        Verb::Give => return gift_form(me, asker),
        Verb::Swap => {
            let card = asker.any(CARD, me.fortunes)?;
            let wanted = asker.any(GET, me.others().flat_map(|other| other.fortunes))?;
            let owner = me.others().find(|other| other.has(wanted)).map_or(me.seat, |it| it.seat);
            Deed::Offer(Swap {
                id: me.table.serial,
                parties: [me.seat, owner],
                cards: [card, wanted],
            })
        }
        _ => {
            // A player has one offer out, so each goes by who made it.
            let offers = answerable(me.empire, verb).unwrap_or_default();
            let maker = asker.any(PLAYER, offers.iter().map(|swap| swap.parties[0]))?;
            let answer = if verb == Verb::Accept { Deed::Accept } else { Deed::Refuse };
            let picked = offers.into_iter().filter(|swap| swap.parties[0] == maker);
            return Ok(Action::Aside(picked.map(|swap| answer(swap).by(me.seat)).collect()));
        }
    };
    Ok(Action::Aside(vec![deed.by(me.seat)]))
}

/// The Hacan write the clauses anew each time.
fn gift_form(me: Insider, asker: &mut Asker) -> Asked<Action> {
    let contract = asker.any(CARD, me.hand.contracts.iter().map(|card| card.contract))?;
    let held = me.hand.contracts.iter().filter(|card| card.contract == contract);
    let card = Commission { contract, clauses: held.flat_map(|card| card.clauses).collect() };
    let to =
        asker.choice(PLAYER, me.others().map(|it| it.seat), |to| may_take(me.empire, card, to))?;
    let clauses = match (me.has(Race::Hacan), me.table[to].has(Race::Hacan)) {
        (true, _) => asker
            .several(CLAUSES, &grouped(Clause::all()), 0..=u8::MAX, Vec::new())?
            .into_iter()
            .collect(),
        (_, true) => Set::EMPTY,
        _ => card.clauses,
    };
    Ok(Action::Give(to, Commission { contract, clauses }))
}
