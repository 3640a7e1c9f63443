//! The computer's rules of thumb, a file a kind of decision. All values are in influence.

mod answers;
mod auctions;
mod battles;
mod cards;
mod commands;
mod diplomacy;
mod duel;
mod facing;
mod hands;
mod maneuvers;
mod orders;
mod prospects;
mod reason;
mod recruits;
mod setup;
mod stakes;
mod survey;

pub use reason::Reason;

use rand_chacha::ChaCha20Rng;

use super::state::Rex;
use super::step::{Battle, Stage, Step};
use super::verb::Verb;
use super::view::{Me, View};
use super::{rules, sample};
use crate::engine::{self, Game, Seat, Seed, Tactics};

type Advice = engine::Advice<Rex>;
type Answer = engine::Answer<Rex>;

impl Tactics for Rex {
    type Reason = Reason;

    fn advise(view: View, rng: &mut ChaCha20Rng) -> Option<Advice> {
        match view.me() {
            Some(me) if rules::awaited(me.table).contains(me.race) => advise(me, rng),
            Some(me) => auctions::gift(me),
            None => Rex::is_awaited(view).then(|| setup::race(view.table, rng))?,
        }
    }

    fn advise_orders(view: View, verb: Verb, rng: &mut ChaCha20Rng) -> Vec<Answer> {
        view.me().map(|me| orders::advise(me, verb, rng)).unwrap_or_default()
    }

    fn is_weighty(public: View) -> bool {
        match public.table.step() {
            Some(Step::Battle(battle)) => {
                matches!(battle.stage, Stage::Plan { .. } | Stage::Declare(_))
            }
            step => matches!(
                step,
                Some(
                    Step::Ceasefire(_)
                        | Step::Movement { .. }
                        | Step::Deployment(_)
                        | Step::Flip { .. }
                )
            ),
        }
    }

    fn alternatives(view: View, _: &mut ChaCha20Rng) -> Vec<Answer> {
        let Some(me) = view.me() else { return Vec::new() };
        match me.table.step() {
            Some(Step::Ceasefire(talks)) => diplomacy::alternatives(me, talks),
            Some(&Step::Movement { slowed, .. }) => maneuvers::other_moves(me, slowed),
            Some(&Step::Deployment(step)) => maneuvers::other_deployments(me, step),
            Some(&Step::Flip { only_up, .. }) => facing::alternatives(me, only_up),
            Some(Step::Battle(battle)) => battles::alternatives(me, battle),
            _ => Vec::new(),
        }
    }

    fn imagine(view: View, rng: &mut ChaCha20Rng) -> Rex {
        let mut game = sample::sample(view, Seed::drawn_from(rng));
        // Whoever has sealed a plan makes it again.
        if let Some(Step::Battle(battle @ Battle { stage: Stage::Plan { .. }, .. })) =
            view.table.step()
        {
            rules::battle::plans::begin(&mut game, battle.clone());
        }
        game
    }

    fn prospects(&self, seat: Seat, began_in: u8) -> Option<f32> {
        match self.table.win {
            Some(win) => Some(win.winners.contains(self.table.race_at(seat)?).into()),
            None if self.table.round > began_in => {
                Some(prospects::chance(self, self.table.race_at(seat)?))
            }
            None => None,
        }
    }
}

/// For a race that is awaited.
fn advise(me: Me, rng: &mut ChaCha20Rng) -> Option<Advice> {
    Some(match me.table.step()? {
        Step::Window(window) => cards::react(me, &window.timing),
        Step::Auction(auction) => auctions::bid(me, auction, rng),
        Step::Predict(_) => setup::prediction(me, rng)?,
        Step::KeepTraitors { .. } => setup::traitor(me)?,
        Step::FleetDials { .. } => setup::fleet_dial(rng),
        &Step::PlaceUnits { left, .. } => setup::placement(me, left)?,
        Step::Ceasefire(talks) => diplomacy::negotiate(me, talks),
        Step::Recruit(_) => recruits::advise(me),
        &Step::Relocate { from, units, .. } => maneuvers::relocation(me, from, units),
        &Step::Movement { slowed, .. } => maneuvers::movement(me, slowed),
        &Step::Deployment(step) => maneuvers::deployment(me, step),
        Step::Consent { .. } => answers::bare(Verb::Accept).because(Reason::HelpAlly),
        Step::FreeUnit(_) => answers::bare(Verb::Accept).because(Reason::Free),
        &Step::Flip { only_up, .. } => facing::advise(me, only_up),
        Step::Battles => battles::first_battle(me)?,
        Step::Battle(battle) => battles::advise(me, battle, rng),
        &Step::Losses { space, dial, .. } => battles::losses(me, space, dial)?,
        Step::KeepCards { .. } => answers::pass().because(Reason::KeepCards),
        Step::DiscardDown(_) => cards::discard_down(me),
        Step::Betrayal(betrayal) if rules::victory::can_betray(me, betrayal) => {
            answers::bare(Verb::Betray).because(Reason::WinAlone)
        }
        _ => answers::pass().because(Reason::NothingToPlay),
    })
}

/// The first of those that score highest.
fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

/// An S-curve from 0 to 1 with a slope of ½ in the middle. It needs no `exp`, whose last digit
/// differs between systems.
fn likelihood(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}
