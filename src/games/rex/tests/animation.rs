//! A whole game as a GIF.

use super::components;
use crate::engine::{Game, Seat, Seed, Setup};
use crate::games::presented::{Presented, Voice};
use crate::games::rex::Rex;
use crate::games::{Match, title};
use crate::picture::animation::tests::{decode, shows};
use crate::text::Lang;

const UPLOAD_LIMIT: usize = 8 << 20;

/// From before the races are chosen, from the start of each phase, and from the end.
fn snapshots(seats: u8, seed: u64) -> Vec<String> {
    let setup = Setup { seats, options: Vec::new(), seed: Seed::from_number(seed) };
    let (mut game, rng) = (Rex::start(&setup, components()), &mut setup.seed.side_stream(0));
    let mut snapshots = vec![game.snapshot().unwrap()];
    loop {
        snapshots.extend(game.settle().unwrap().into_iter().map(|(_, snapshot)| snapshot));
        if game.table.win.is_some() {
            snapshots.push(game.snapshot().unwrap());
            return snapshots;
        }
        let next = Seat::all(seats).find_map(|s| Some((s, game.random_reply(s, rng).unwrap()?)));
        let (seat, reply) = next.unwrap();
        game.play(seat, &reply).unwrap();
    }
}

fn animation(snapshots: &[String], most_bytes: usize) -> Vec<u8> {
    title("rex").unwrap().animation(snapshots, voice(), most_bytes).unwrap()
}

fn voice() -> Voice<'static> {
    Voice { lang: Lang::En, names: &[] }
}

fn load(snapshot: &str) -> Rex {
    serde_json::from_str(snapshot).unwrap()
}

#[test]
fn a_whole_game_skips_still_phases_and_ends_on_the_final_board() {
    let snapshots = snapshots(6, 0);
    let (frames, width) = decode(&animation(&snapshots, UPLOAD_LIMIT));
    assert!((snapshots.len() / 2..snapshots.len() - 8).contains(&frames.len()));
    assert_eq!(width, 800, "nothing had to be scaled down");
    let end = Rex::canvas(load(snapshots.last().unwrap()).view(None), voice(), 5.0 / 12.0).unwrap();
    assert!(shows(&frames.last().unwrap().1, &end));
}

#[test]
fn a_small_limit_is_kept() {
    let file = animation(&snapshots(3, 1), 150_000);
    assert!(file.len() <= 150_000 && decode(&file).0.len() > 1);
}

#[test]
fn no_secret_shows() {
    let real = &snapshots(6, 2)[..6];
    let redealt =
        |s: &String| Match::sample(&load(s), None, Seed::from_number(9)).snapshot().unwrap();
    let twins: Vec<String> = real.iter().map(redealt).collect();
    assert!(twins != real && animation(&twins, UPLOAD_LIMIT) == animation(real, UPLOAD_LIMIT));
}

#[test]
fn no_snapshot_or_an_unreadable_one_is_an_error() {
    for snapshots in [vec![], vec!["{}".to_owned()]] {
        assert!(title("rex").unwrap().animation(&snapshots, voice(), UPLOAD_LIMIT).is_err());
    }
}

#[test]
#[ignore = "writes an animation to look at"]
fn draw_a_sample() {
    let snapshots = snapshots(6, 0);
    let start = std::time::Instant::now();
    let file = animation(&snapshots, UPLOAD_LIMIT);
    let path = std::env::temp_dir().join("rex.gif");
    let (count, bytes, time) = (snapshots.len(), file.len(), start.elapsed());
    println!("{count} snapshots, {bytes} bytes, {time:?}: {}", path.display());
    std::fs::write(path, file).unwrap();
}
