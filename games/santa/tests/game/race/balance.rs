//! What wins a race, from the rules alone.

use isocade_engine::party::{Contest, Lineup, SEATS, Strength, places};
use isocade_engine::prelude::*;
use isocade_santa::race::rules::tuning::LEGS;
use isocade_santa::race::rules::{Computer, Incident, Move, Position};
use isocade_shell::testing::rounds;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    Idle,
    /// Any direction, changed three times a second, and the button all the time.
    Mash,
    /// Keeps to the ridge, and barges whenever it can.
    RidgeAndMash,
    /// Keeps to the ridge, and dives for each ribbon.
    RidgeAndDive,
    /// Steers as the hard computer does.
    NeverBarge,
    AlwaysBarge,
    Skilled,
}

/// A person's share of the wins, and mean points, against three computers.
fn record(habit: Habit, rivals: Strength) -> (f32, f32) {
    let (count, mut wins, mut points) = (rounds(80, 1000), 0, 0);
    for seed in 0..count {
        let mut race =
            Position::between(Lineup([None, Some(rivals), Some(rivals), Some(rivals)]), seed.into());
        let (mut mind, mut random, mut events) =
            (Computer::default(), Random::new(seed.into(), "habit"), Vec::new());
        while !race.is_over() {
            let (own, is_due) = (&race.runners[0], |period| race.ticks.is_multiple_of(period));
            let to_ridge = -own.body.x - 0.15 * own.body.drift;
            let decision = match habit {
                Habit::Idle => None,
                Habit::Mash => is_due(20).then(|| (random.int(-1, 1) as f32, true)),
                Habit::RidgeAndMash => is_due(6).then_some((to_ridge, true)),
                Habit::RidgeAndDive => {
                    is_due(6).then_some((to_ridge, race.ribbon_z(own.legs) - own.body.z < 3.0))
                }
                _ => mind.decide(&race, 0, Strength::Hard, &mut random).map(|(steering, barges)| {
                    (steering, habit == Habit::AlwaysBarge || (barges && habit == Habit::Skilled))
                }),
            };
            if let Some((steering, barges)) = decision {
                race.play(Seat::One, Move::Steer(steering), &mut events);
                if barges {
                    race.play(Seat::One, Move::Barge, &mut events);
                }
            }
            race.tick(&mut events);
        }
        wins += u32::from(race.standing().status == Status::Won);
        points += race.points()[0];
    }
    (wins as f32 / count as f32, points as f32 / count as f32)
}

#[test]
fn skill_beats_every_dull_routine() {
    use Habit::*;
    let skilled = record(Skilled, Strength::Normal);
    println!("Skilled: {skilled:.2?} against normal, {:.2?} against easy", record(Skilled, Strength::Easy));
    for habit in [Idle, Mash, RidgeAndMash, RidgeAndDive, NeverBarge, AlwaysBarge] {
        let dull = record(habit, Strength::Normal);
        println!("{habit:?}: {dull:.2?} against normal, {:.2?} against easy", record(habit, Strength::Easy));
        assert!(dull.1 < 0.9 * skilled.1 && dull.0 < skilled.0, "{habit:?}: {dull:?} against {skilled:?}");
    }
}

#[test]
fn a_lead_counts_but_the_last_ribbon_can_overturn_it() {
    let (count, mut held, mut ties, mut knocks, mut falls, mut topples) = (rounds(100, 1000), 0, 0, 0, 0, 0);
    for seed in 0..count {
        let mut race = Position::between(Lineup([Some(Strength::Normal); SEATS]), seed.into());
        let (mut events, mut before) = (Vec::new(), [0; SEATS]);
        while !race.is_over() {
            before = if race.legs() < LEGS { race.points() } else { before };
            race.tick(&mut events);
        }
        let (before, after) = (places(before), places(race.points()));
        held += u32::from((0..SEATS).any(|seat| before[seat] == 0 && after[seat] == 0));
        ties += u32::from(after.iter().filter(|&&place| place == 0).count() > 1);
        let times = |incident| events.iter().filter(|event| event.1 == incident).count() as u32;
        knocks += times(Incident::Knocked);
        falls += times(Incident::Fell);
        topples += times(Incident::Toppled);
        assert!(
            race.runners.iter().all(|runner| runner.legs == LEGS),
            "seed {seed}: someone missed a ribbon"
        );
    }
    let [held, ties, knocks, falls, topples] =
        [held, ties, knocks, falls, topples].map(|sum| sum as f32 / count as f32);
    println!(
        "lead held {held}, ties {ties}; a race has {knocks} knocks and {falls} falls, {topples} from a barge"
    );
    assert!((0.45..0.85).contains(&held) && ties <= 0.05 && knocks > 10.0);
}
