//! A whole game built from one view, with everything that the viewer doesn't know dealt afresh.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_chacha::ChaCha20Rng;

use super::action::{Action, Prediction, Stance};
use super::components::{Card, CardIcon, Leader, SpecialVictory};
use super::race::{PerRace, Race};
use super::rules::battle::plans;
use super::rules::{self, Form};
use super::secrets::{Decks, Secrets};
use super::state::Rex;
use super::step::{Battle, Declaration, Intent, Phase, Stage, Step};
use super::table::{LAST_ROUND, Table};
use super::view::{Me, View};
use crate::engine::{Chance, Log, Question, Seed};

pub fn sample(view: View, seed: Seed) -> Rex {
    let mut game = Rex {
        table: view.table.clone(),
        secrets: PerRace::default(),
        decks: Decks::default(),
        chance: Chance::new(seed),
        log: Log::default(),
    };
    let me = view.me();
    let others: Vec<Race> =
        view.table.order().filter(|&r| me.is_none_or(|me| me.race != r)).collect();
    let own = view.own.cloned().unwrap_or_default();
    let rng = &mut seed.side_stream(0);
    deal_strategy_cards(&mut game, &own, &others, rng);
    deal_traitors(&mut game, &own, &others, rng);
    deal_the_rest(&mut game, &own, &others, rng);
    others.iter().for_each(|&race| seal_answers(&mut game, race, rng));
    if let Some(me) = me {
        game.secrets[me.race] = own;
    }
    game
}

fn take<T: PartialEq>(pile: &mut Vec<T>, wanted: impl Fn(&T) -> bool) -> Option<T> {
    pile.iter().position(wanted).map(|place| pile.remove(place))
}

fn steps(table: &Table) -> impl Iterator<Item = &Step> {
    table.stack.iter().rev().map(|frame| &frame.step)
}

fn battle(table: &Table) -> Option<&Battle> {
    steps(table).find_map(|step| if let Step::Battle(battle) = step { Some(battle) } else { None })
}

/// The cards that everyone has seen in this race's hand during the battle at hand.
fn shown_cards(table: &Table, race: Race) -> Vec<Card> {
    let kept = steps(table).find_map(|step| match step {
        Step::KeepCards { race: keeper, cards } if *keeper == race => Some(cards.clone()),
        _ => None,
    });
    let in_battle = battle(table).and_then(|battle| {
        let side = battle.races.iter().position(|&combatant| combatant == race)?;
        match (battle.cards, battle.declared.filter(|command| command.against == race)) {
            (Some(cards), _) => Some(cards[side].iter().collect()),
            (_, Some(command)) => match command.what {
                Declaration::Card(_, card) => Some(card.into_iter().collect()),
                _ => None,
            },
            _ => None,
        }
    });
    kept.or(in_battle).unwrap_or_default()
}

fn deal_strategy_cards(game: &mut Rex, own: &Secrets, others: &[Race], rng: &mut ChaCha20Rng) {
    let table = &game.table;
    let mut pile = table.components.strategy_deck();
    pile.shuffle(rng);
    for card in table.discards.iter().chain(&table.cards_out_of_game).chain(&own.hand) {
        take(&mut pile, |other| other == card);
    }
    game.decks
        .row
        .extend(own.seen.auction.and_then(|card| take(&mut pile, |&other| other == card)));
    for &race in others {
        let mut shown = shown_cards(table, race);
        for card in own.seen.held_by(race) {
            take(&mut shown, |&other| other == card);
        }
        let shown = shown.into_iter().chain(own.seen.held_by(race));
        game.secrets[race].hand.extend(shown.filter_map(|card| take(&mut pile, |&c| c == card)));
    }
    // A revealed slot promises cards of those kinds.
    if let Some(battle @ Battle { plans: Some(plans), .. }) = battle(table) {
        for (&race, plan) in battle.races.iter().zip(plans).filter(|(r, _)| others.contains(r)) {
            for icon in [CardIcon::Attack, CardIcon::Defense] {
                let banned = battle.ban.filter(|ban| ban.against == race).map(|ban| ban.what);
                let fits = |&card: &Card| {
                    table.components[card].effect.icon() == Some(icon) && Some(card) != banned
                };
                let hand = &mut game.secrets[race].hand;
                if plan.slot.holds(icon) && !hand.iter().any(fits) {
                    hand.extend(take(&mut pile, fits));
                }
            }
        }
    }
    let mut fill = |cards: &mut Vec<Card>, count: u8| {
        let missing = usize::from(count).saturating_sub(cards.len()).min(pile.len());
        cards.extend(pile.drain(..missing));
    };
    for &race in others {
        fill(&mut game.secrets[race].hand, table.players[race].cards);
        game.secrets[race].hand.sort();
    }
    fill(&mut game.decks.row, table.row);
    fill(&mut game.decks.unseen_discards, table.unseen_discards);
    game.decks.strategy = pile;
}

fn deal_traitors(game: &mut Rex, own: &Secrets, others: &[Race], rng: &mut ChaCha20Rng) {
    let table = &game.table;
    if steps(table).any(|step| *step == Step::DealTraitors) {
        return;
    }
    let in_play = table.order().flat_map(|race| table.components.leaders_of(race));
    let mut pile: Vec<Leader> = in_play.filter(|leader| !own.traitors.contains(leader)).collect();
    pile.shuffle(rng);
    for &race in others {
        let rest = pile.len().saturating_sub(table.players[race].traitors.into());
        game.secrets[race].traitors = pile.split_off(rest);
        game.secrets[race].traitors.sort();
    }
    game.decks.traitors = pile;
}

fn deal_the_rest(game: &mut Rex, own: &Secrets, others: &[Race], rng: &mut ChaCha20Rng) {
    let (table, decks) = (&game.table, &mut game.decks);
    decks.influence = table.components.influence_deck();
    let gone = table.influence_discards.iter().chain(&table.influence_spent);
    for card in gone.chain(&table.influence_aside).chain(&own.seen.influence) {
        take(&mut decks.influence, |other| other == card);
    }
    decks.influence.shuffle(rng);
    decks.influence.extend(own.seen.influence);

    let unseen = table.components.bombardment_cards().filter(|&c| Some(c) != own.seen.bombardment);
    decks.bombardment = unseen.collect();
    decks.bombardment.shuffle(rng);
    decks.bombardment.extend(own.seen.bombardment);

    let shown = steps(table).find_map(|step| match step {
        Step::Betrayal(betrayal) => Some(betrayal.revealed.clone()),
        _ => None,
    });
    let shown = shown.unwrap_or_default();
    let is_placed = |card| Some(card) == own.betrayal || shown.iter().any(|&(_, c)| c == card);
    let mut betrayal: Vec<_> =
        table.components.betrayal_cards().filter(|&c| !is_placed(c)).collect();
    betrayal.shuffle(rng);
    let equipped =
        table.players.0.iter().any(|player| player.cards > 0) || table.phase != Phase::Setup;
    let predicted = !steps(table).any(|step| *step == Step::DealTraitors);
    for &race in others {
        let secrets = &mut game.secrets[race];
        if table.with_betrayal && equipped {
            let revealed = shown.iter().find(|&&(by, _)| by == race).map(|&(_, card)| card);
            secrets.betrayal = revealed.or_else(|| betrayal.pop());
        }
        let victory = table.sheet(race).victory.as_ref().map(|victory| &victory.power);
        if predicted && victory == Some(&SpecialVictory::Prediction) {
            let round = rng.random_range(1..=LAST_ROUND);
            let winner = table.order().filter(|&other| other != race).choose(rng);
            secrets.prediction = winner.map(|race| Prediction { race, round });
        }
        // The looks that the race is entitled to by now. It may have lost one to an Informant.
        let pending = |intent: Intent| {
            steps(table).any(|step| matches!(step, Step::Use { intent: i, .. } if *i == intent))
        };
        let sees = |intent: Intent| table.has(race, intent.power()) && !pending(intent);
        secrets.seen.auction = decks.row.first().copied().filter(|_| sees(Intent::AuctionSight));
        let fleet_seen = table.phase != Phase::Setup && sees(Intent::FleetSight);
        secrets.seen.bombardment = decks.bombardment.last().copied().filter(|_| fleet_seen);
    }
}

/// Makes up the secret answers that the race is known to have given.
fn seal_answers(game: &mut Rex, race: Race, rng: &mut ChaCha20Rng) {
    let table = &game.table;
    let sealed = match table.step() {
        Some(Step::FleetDials { waiting }) if !waiting.contains(race) => {
            let dials = table.order().nth(1) == Some(race) || table.order().last() == Some(race);
            game.secrets[race].sealed.fleet_dial = dials.then(|| rng.random_range(0..=20));
            return;
        }
        Some(Step::Battle(battle)) => {
            sealed_in_battle(table, &game.secrets[race], race, battle, rng)
        }
        _ => return,
    };
    game.secrets[race].sealed = sealed.sealed;
}

fn sealed_in_battle(
    table: &Table,
    secrets: &Secrets,
    race: Race,
    battle: &Battle,
    rng: &mut ChaCha20Rng,
) -> Secrets {
    let mut own = secrets.clone();
    let side = battle.races.iter().position(|&combatant| combatant == race);
    let could_reveal = plans::might_reveal_traitor(table, race, battle);
    let (planned, has_cards, asks) = match battle.stage {
        Stage::Plan { waiting } => (!waiting.contains(race), false, false),
        Stage::Cards { waiting } => (true, !waiting.contains(race), false),
        Stage::Traitors { waiting } => (true, true, waiting.contains(race)),
        _ => (false, false, false),
    };
    if !planned || side.is_none() && !could_reveal {
        return own;
    }
    let stance = match [Stance::Always, Stance::IfLosing, Stance::Never].choose(rng) {
        _ if asks => Stance::Ask,
        Some(&stance) if could_reveal => stance,
        _ => Stance::Never,
    };
    own.sealed.stance = Some(stance);
    let Some(side) = side else { return own };
    let mut at_random = |question: &Question<Rex>| question.legal().choose(rng).copied();
    own.sealed.plan = battle.plans.map(|plans| plans[side]);
    own.sealed.cards = battle.cards.map(|cards| cards[side]);
    let (me, form) = (Me { table, race, own: &own }, &mut Form::new(&mut at_random));
    let made = match (own.sealed.plan, own.sealed.cards) {
        (None, _) => plans::plan_form(me, battle, form).ok(),
        (_, None) if has_cards => rules::battle::plans::cards_form(me, battle, form).ok().flatten(),
        _ => None,
    };
    match made {
        Some(Action::Plan { plan, cards, .. }) => {
            (own.sealed.plan, own.sealed.cards) = (plan, cards)
        }
        Some(Action::Commit(cards)) => own.sealed.cards = Some(cards),
        _ => {}
    }
    own
}
