//! Routines against good play. The game's page has the figures.

use isocade_engine::party::{Contest, Lineup, Strength, places};
use isocade_engine::prelude::*;
use isocade_marbles::grand_prix::rules::computer::Driver;
use isocade_marbles::grand_prix::rules::{Move, Phase, Position, Race};
use isocade_shell::testing::rounds;

/// Changes what a hard computer would do: its direction, and whether it presses.
type Routine = fn(&Race, (Vec2, bool), &mut Random) -> (Vec2, bool);

/// The share of rounds that `routine` wins against three computers, and its mean points.
fn results(routine: Routine, rivals: Strength) -> (f32, f32) {
    let (count, mut wins, mut points) = (rounds(60, 1000), 0, 0);
    for seed in 0..count.into() {
        let mut position = Position::between(Lineup([None, Some(rivals), Some(rivals), Some(rivals)]), seed);
        let (mut driver, random, events) =
            (Driver::default(), &mut Random::new(seed, "routine"), &mut Vec::new());
        while position.race.phase != Phase::Over {
            let advice = driver.decide(&position.race, 0, Strength::Hard, random);
            let (lean, acts) = routine(&position.race, advice, random);
            position.play(Seat::One, Move::Lean(lean), events);
            if acts {
                position.play(Seat::One, Move::Act, events);
            }
            position.tick(events);
            events.clear();
        }
        wins += u32::from(places(position.race.points())[0] == 0);
        points += position.race.points()[0];
    }
    (wins as f32 / count as f32, points as f32 / count as f32)
}

const GOOD: Routine = |_, advice, _| advice;
const IDLE: Routine = |_, _, _| (Vec2::ZERO, false);
const MASHING: Routine = |race, _, random| {
    (if random.chance(0.1) { random.direction() } else { race.racers[0].lean }, random.chance(0.1))
};
/// Places and nudges well, and steers only for the inside of each bend.
const INSIDE: Routine = |race, (lean, acts), _| {
    let (racer, station) = (&race.racers[0], race.circuit.at(race.racers[0].place.x + 1.0));
    let line = (8.0 * station.bend).clamp(-1.0, 1.0) * (station.half_width - 0.7);
    (if race.phase == Phase::Racing { station.across * 2.0 * (line - racer.place.y) } else { lean }, acts)
};
const NO_STEERING: Routine =
    |race, (lean, acts), _| (if race.phase == Phase::Racing { Vec2::ZERO } else { lean }, acts);
const NO_NUDGE: Routine = |race, (lean, acts), _| (lean, acts && race.phase != Phase::Racing);
const EARLY_NUDGE: Routine = |race, (lean, acts), _| (lean, acts || race.phase == Phase::Racing);
/// Drops its piece wherever a random direction has taken it.
const CARELESS_PIECE: Routine = |race, advice, random| match race.phase {
    Phase::Placing => (MASHING(race, advice, random).0, random.chance(0.02)),
    _ => advice,
};

#[test]
fn no_routine_comes_near_good_play() {
    let (good_wins, good_points) = results(GOOD, Strength::Normal);
    println!("good play: {good_wins:.3} of rounds, {good_points:.1} points");
    let routines = [("idle", IDLE), ("mashing", MASHING), ("inside", INSIDE), ("no steering", NO_STEERING)];
    let figures = routines.map(|(name, routine)| (name, results(routine, Strength::Normal)));
    println!("{figures:.3?}");
    assert!(figures.iter().all(|(_, (wins, _))| *wins < good_wins / 2.0));
}

#[test]
fn the_piece_and_the_nudge_both_count() {
    let (_, good_points) = results(GOOD, Strength::Normal);
    let routines = [("careless piece", CARELESS_PIECE), ("no nudge", NO_NUDGE), ("early nudge", EARLY_NUDGE)];
    let figures = routines.map(|(name, routine)| (name, results(routine, Strength::Normal)));
    println!("{figures:.3?}");
    assert!(figures.iter().all(|(_, (_, points))| *points < good_points));
}

#[test]
fn easy_computers_lose_to_someone_who_only_places_and_nudges() {
    let figures = [NO_STEERING, MASHING].map(|routine| results(routine, Strength::Easy));
    println!("against easy computers, no steering and mashing: {figures:.3?}");
    assert!(figures[0].0 > 0.25);
}
