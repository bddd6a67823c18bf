//! Each rule of the race, on a bare roof.

use isocade_engine::party::{Contest, Lineup, Strength};
use isocade_engine::prelude::*;
use isocade_santa::race::rules::tuning::*;
use isocade_santa::race::rules::{Event, Incident, Move, Position};
use isocade_santa::rules::{House, Stretch, ThingKind};

/// Four people on a bare, unfenced roof, about 4 m before the first ribbon. Each has an X and a lead.
fn race(spots: [(f32, f32); 4]) -> Position {
    let mut race = Position::between(Lineup::default(), 1);
    (race.ticks, race.roof.passed) = (seconds(6.2), 1);
    race.roof.houses = [0; 3].map(|_| House::bare(Stretch::Plain));
    let pack_z = race.pack_z();
    for (runner, (x, lead)) in race.runners.iter_mut().zip(spots) {
        (runner.body.x, runner.body.z, runner.grace_ticks) = (x, pack_z + lead, 0);
    }
    race
}

const APART: [(f32, f32); 4] = [(0.0, 0.0), (1.5, 0.5), (-1.5, -0.5), (0.0, -2.8)];

fn run(race: &mut Position, moves: &[(Seat, Move)], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    moves.iter().for_each(|&(seat, mv)| race.play(seat, mv, &mut events));
    (0..ticks).for_each(|_| race.tick(&mut events));
    events
}

#[test]
fn a_ribbon_pays_by_place_and_only_the_first_drinks_and_lurches() {
    let mut race = race([(0.0, 0.0), (0.9, 0.9), (-0.9, -0.9), (0.0, -2.8)]);
    let events = run(&mut race, &[], 130);
    assert_eq!(race.points(), [15, 25, 8, 3]);
    assert_eq!(race.runners.each_ref().map(|runner| runner.drinks), [0, 1, 0, 0]);
    let hiccups = events.iter().filter(|event| matches!(event.1, Incident::Hiccup(_)));
    assert_eq!(Vec::from_iter(hiccups.map(|event| event.0)), [1]);
}

#[test]
fn a_dive_steals_a_ribbon_but_one_too_early_loses_a_place() {
    let points = |dive_tick: Option<u32>| {
        let mut race = race(APART);
        race.ticks -= 30;
        let back = race.runners[0].body.z - race.pack_z();
        race.runners.iter_mut().for_each(|runner| runner.body.z -= back);
        for tick in 0..160 {
            run(&mut race, (dive_tick == Some(tick)).then_some((Seat::One, Move::Barge)).as_slice(), 1);
        }
        race.points()[0]
    };
    assert_eq!([points(Some(60)), points(None), points(Some(0))], [25, 15, 8]);
}

#[test]
fn a_barge_off_the_roof_scores_and_the_fallen_is_back_in_two_seconds_and_a_drink_lighter() {
    let mut race = race([(0.9, -2.0), (1.8, -1.7), (-1.5, -2.8), (0.0, -3.0)]);
    race.runners[1].drinks = 2;
    let events = run(&mut race, &[(Seat::One, Move::Barge)], 30);
    for event in [(1, Incident::Knocked), (1, Incident::Fell), (0, Incident::Toppled)] {
        assert!(events.contains(&event), "{event:?} is not in {events:?}");
    }
    assert_eq!((race.points()[0], race.runners[1].drinks), (TOPPLE_POINTS, 1));
    assert!(!race.runners[0].is_puffed());
    assert!(run(&mut race, &[], seconds(1.6)).contains(&(1, Incident::Landed)));
    assert!(!race.runners[1].can_be_barged());
}

#[test]
fn a_barge_must_recharge_and_two_at_once_knock_both() {
    let mut race = race([(-0.5, 0.0), (0.5, 0.0), (-2.0, -2.8), (2.0, -2.8)]);
    let events =
        run(&mut race, &[(Seat::One, Move::Barge), (Seat::Two, Move::Barge), (Seat::One, Move::Barge)], 1);
    for event in [(0, Incident::Refused), (0, Incident::Knocked), (1, Incident::Knocked)] {
        assert!(events.contains(&event), "{event:?} is not in {events:?}");
    }
}

#[test]
fn a_barge_misses_a_rival_who_is_behind() {
    let mut race = race([(0.0, 0.0), (0.4, -0.8), (-2.0, -2.8), (2.0, -2.8)]);
    assert!(!run(&mut race, &[(Seat::One, Move::Barge)], 25).contains(&(1, Incident::Knocked)));
    assert!(race.runners[0].is_puffed());
}

#[test]
fn ice_gains_ground_a_chimney_loses_it_and_a_plate_feeds_one() {
    let after = |kind| {
        let mut race = race(APART);
        race.roof.houses[1].add(kind, 0.0, race.runners[0].body.z - 14.0);
        run(&mut race, &[], 70);
        let eaten =
            race.runners.iter().map(|runner| runner.points).filter(|&points| points == 15 + COOKIE_POINTS);
        (race.runners[0].body.z - race.pack_z(), eaten.count(), race.runners[3].points)
    };
    assert!(after(ThingKind::Ice).0 > 1.0 && after(ThingKind::Chimney).0 < -1.0);
    assert!(matches!(after(ThingKind::Cookies), (_, 1, 0)));
}

#[test]
fn a_computers_seat_and_a_steering_that_is_no_number_are_ignored() {
    let mut race = Position::between(Lineup([None, Some(Strength::Easy), None, None]), 3);
    let before = race.clone();
    run(
        &mut race,
        &[(Seat::Two, Move::Barge), (Seat::Any, Move::Barge), (Seat::One, Move::Steer(f32::NAN))],
        0,
    );
    assert_eq!(race, before);
}

#[test]
fn medals_are_for_people() {
    let medals = |seat: usize, has_fallen| {
        let mut race = Position::between(Lineup([None, Some(Strength::Hard), None, None]), 3);
        let runner = &mut race.runners[seat];
        (runner.ribbons, runner.topples, runner.drinks, runner.points) = (3, 3, MAX_DRINKS, 100);
        (runner.has_fallen, race.ticks) = (has_fallen, ROUND_TICKS);
        race.standing().medals
    };
    assert_eq!(
        [medals(0, false), medals(0, true), medals(1, false)],
        [[true; 3], [true, true, false], [false; 3]]
    );
}

#[test]
fn every_row_of_every_course_leaves_a_way_through() {
    for seed in 0..20 {
        let mut race = Position::between(Lineup::default(), seed);
        while !race.is_over() {
            let house = &race.roof.houses[1];
            let is_obstacle = |kind| !matches!(kind, ThingKind::Ice | ThingKind::Cookies);
            for row in house.things.iter().map(|thing| thing.z) {
                let walls = || house.things.iter().filter(|thing| thing.z == row && is_obstacle(thing.kind));
                let is_free = |x: f32| walls().all(|wall| (x - wall.x).abs() > wall.kind.half_size().x + 0.5);
                let reach = (10.0 * house.stretch.half_width()) as i32 - 3;
                assert!((-reach..=reach).any(|step| is_free(step as f32 / 10.0)), "seed {seed}: {house:?}");
            }
            run(&mut race, &[], seconds(3.0));
        }
    }
}
