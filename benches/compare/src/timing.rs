//! Timing work in this process.

use std::time::Instant;

/// The middle one of `times`, of which there must be some.
pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The least of `times`: the one that other programs disturbed least.
pub fn best(times: impl IntoIterator<Item = f64>) -> f64 {
    times.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn ms_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// The median time of `frames` calls, after a tenth as many to warm up. Each is given its number.
pub fn median_ms(frames: u32, mut work: impl FnMut(u32)) -> f64 {
    (0..frames / 10).for_each(&mut work);
    let time = |frame| {
        let start = Instant::now();
        work(frame);
        ms_since(start)
    };
    median((0..frames).map(time).collect())
}

/// Has both sides of a comparison take `rounds` turns, and keeps the best of each.
pub fn best_of(rounds: u32, mut turn: impl FnMut() -> [f64; 2]) -> [f64; 2] {
    (0..rounds)
        .map(|_| turn())
        .fold([f64::INFINITY; 2], |kept, new| [0, 1].map(|side| kept[side].min(new[side])))
}
