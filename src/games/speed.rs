//! How fast a game's rules, its quick player and its picture are, at a full table.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::presented::{Presented, Voice};
use crate::engine::simulation::Script;
use crate::engine::{Broken, Computer, Lineup, Seed, Setup, Skill};
use crate::picture::DrawError;
use crate::text::Lang;

/// The games that are replayed and drawn.
const KEPT: usize = 100;

#[derive(Serialize)]
pub struct Speeds {
    pub replay_actions_per_s: f64,
    pub selfplay_games_per_s: f64,
    pub render_ms: f64,
    pub render_bytes: usize,
    pub render_width: u16,
    pub render_height: u16,
    pub actions_per_game: f64,
}

#[derive(Debug, thiserror::Error)]
pub enum BenchError {
    #[error("the rules failed: {0}")]
    Rules(#[from] Broken),
    #[error(transparent)]
    Picture(#[from] DrawError),
}

/// Does `work` for 0, 1, 2… until the time is up. Returns the sum of its counts, a second.
fn rate(
    time: Duration,
    mut work: impl FnMut(usize) -> Result<usize, Broken>,
) -> Result<f64, Broken> {
    let (began, mut count) = (Instant::now(), 0);
    for number in (0..).take_while(|&number| number == 0 || began.elapsed() < time) {
        count += work(number)?;
    }
    Ok(count as f64 / began.elapsed().as_secs_f64())
}

pub fn measure<G: Presented>(
    components: &Arc<G::Components>,
    each: Duration,
) -> Result<Speeds, BenchError> {
    let seats = *G::PLAYERS.end();
    let (entrants, mut scripts) = (vec![Computer::of(Skill::Quick); seats.into()], Vec::new());
    let selfplay_games_per_s = rate(each, |number| {
        let setup = Setup { seats, options: Vec::new(), seed: Seed::from_number(number as u64) };
        let lineup = Lineup::rotated(&entrants, G::ROLES, number as u64);
        let script = Script::<G>::write(setup, components.clone(), &lineup)?;
        scripts.extend((number < KEPT).then_some(script));
        Ok(1)
    })?;
    let replay_actions_per_s = rate(each, |number| {
        let script = &scripts[number % scripts.len()];
        script.replay(components.clone(), |_| {}).map(|()| script.answers.len())
    })?;

    let names: Vec<String> = (1..=seats).map(|number| format!("Player number {number}")).collect();
    let voice = Voice { lang: Lang::En, names: &names };
    let positions = later_positions(&scripts, components)?;
    let (began, mut times, mut sizes, mut size) = (Instant::now(), Vec::new(), Vec::new(), (0, 0));
    for game in &positions {
        if times.is_empty() {
            // This also warms the cache.
            size = G::canvas(game.view(None), voice, 1.0)?.size();
        } else if began.elapsed() > each {
            break;
        }
        let drawing = Instant::now();
        sizes.push(G::picture(game.view(None), voice)?.len());
        times.push(drawing.elapsed());
    }
    let actions: usize = scripts.iter().map(|script| script.answers.len()).sum();
    Ok(Speeds {
        replay_actions_per_s,
        selfplay_games_per_s,
        render_ms: median(times).as_secs_f64() * 1000.0,
        render_bytes: median(sizes),
        render_width: size.0,
        render_height: size.1,
        actions_per_game: actions as f64 / scripts.len() as f64,
    })
}

/// The first stop of each phase in the second half of each game, when the board has filled.
fn later_positions<G: Presented>(
    scripts: &[Script<G>],
    components: &Arc<G::Components>,
) -> Result<Vec<G>, Broken> {
    let mut positions: Vec<G> = Vec::new();
    for script in scripts {
        let mut played = 0;
        script.replay(components.clone(), |game| {
            played += 1;
            if played > script.answers.len() / 2
                && positions.last().map(G::moment) != Some(game.moment())
            {
                positions.push(game.clone());
            }
        })?;
    }
    Ok(positions)
}

fn median<T: Ord + Copy + Default>(mut values: Vec<T>) -> T {
    values.sort();
    values.get(values.len() / 2).copied().unwrap_or_default()
}
