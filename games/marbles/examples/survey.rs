//! Races tracks over many seeds and prints their balance.
//!
//! `survey SEEDS MARBLES [ROUTE...]` takes routes in the notation of `rules::route`, and without any, the
//! showpieces and the puzzles' solutions.

use std::collections::BTreeMap;
use std::error::Error;

use isocade_engine::prelude::*;
use isocade_marbles::rules::{Incident, Race, Track, catalogue};
use isocade_marbles::text;

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f32::NAN)
}

fn survey(name: &str, track: &Track, seeds: u64, marbles: u32) {
    let (mut finished, mut changes, mut wins) = (0, 0, vec![0; marbles as usize]);
    let (mut times, mut margins, mut losses) = (Vec::new(), Vec::new(), BTreeMap::new());
    for mut race in (0..seeds).filter_map(|seed| Race::new(track, marbles, seed).ok()) {
        let mut trails = vec![Vec::new(); marbles as usize];
        while !race.is_over() {
            race.tick(&mut |incident| {
                if let Incident::Entered(number, kind) = incident {
                    trails[number].push(kind.id());
                }
            });
        }
        for (marble, trail) in race.marbles().iter().zip(trails).filter(|(marble, _)| marble.time().is_none())
        {
            let how = if marble.is_on_sand() { "off" } else { "stuck" };
            *losses.entry((trail.len(), trail.last().copied().unwrap_or("spawner"), how)).or_insert(0) += 1;
        }
        let winner = race.standings()[0];
        wins[winner] += 1;
        (finished, changes) = (finished + race.finished(), changes + race.lead_changes());
        times.extend(race.marbles()[winner].time());
        margins.extend(race.winning_margin());
    }
    println!(
        "{name}: {:.1}% finish, winner {:.1} s, margin {:.2} s, {:.1} lead changes, wins {wins:?}, lost {losses:?}",
        100.0 * finished as f32 / (seeds as f32 * marbles as f32),
        median(times),
        median(margins),
        changes as f32 / seeds as f32,
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [seeds, marbles, routes @ ..] = &arguments[..] else {
        return Err("use: survey SEEDS MARBLES [ROUTE...]".into());
    };
    let (seeds, marbles) = (seeds.parse()?, marbles.parse::<u32>()?.clamp(1, 16));
    for route in routes {
        match catalogue::routed(ivec2(3, 6), route) {
            Ok(track) => survey(route, &track, seeds, marbles),
            Err(fault) => println!("{route}: {fault}"),
        }
    }
    if routes.is_empty() {
        for (name, track) in text::SHOWPIECES.iter().zip(catalogue::showpieces()) {
            survey(name.get(Lang::En), track, seeds, marbles);
        }
        for (name, puzzle) in text::PUZZLES.iter().zip(catalogue::puzzles()) {
            survey(name.get(Lang::En), &puzzle.solution, seeds, marbles);
        }
    }
    Ok(())
}
