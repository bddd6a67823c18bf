//! What holds over many roofs and long runs. Figures are printed for the game's page.

use std::collections::{BTreeMap, BTreeSet};

use isocade_engine::{Rules, seconds};
use isocade_santa::rules::tuning::*;
use isocade_santa::rules::{Event, House, Position, ThingKind};
use isocade_shell::testing::rounds;

use crate::{GAME, hold};

/// The houses of one roof after the first two, as built for a Santa with this many bottles.
fn houses(seed: u64, bottles: u32, count: usize) -> Vec<House> {
    let mut run = Position { bottles, ..Position::start(seed, 0) };
    let next = |_| {
        (run.santa.x, run.santa.z) = (0.0, 2.0 * HOUSE_LENGTH);
        hold(&mut run, 0.0, 1);
        run.roof.houses[2].clone()
    };
    (0..count).map(next).collect()
}

fn count(houses: &[House], wanted: impl Fn(ThingKind) -> bool) -> usize {
    houses.iter().flat_map(|house| &house.things).filter(|thing| wanted(thing.kind)).count()
}

#[test]
fn with_no_input_he_falls_within_thirty_seconds_but_not_in_three() {
    let lasted = (0..rounds(500, 20_000)).map(|seed| {
        let mut run = Position::start(seed.into(), 0);
        let falls = |_: &u32| hold(&mut run, 0.0, 1).iter().any(|event| matches!(event, Event::Fell(_)));
        (1..=seconds(30.0)).find(falls).unwrap_or_else(|| panic!("seed {seed} never falls"))
    });
    let lasted: BTreeSet<_> = lasted.collect();
    println!("no input: {:?} to {:?} ticks", lasted.first(), lasted.last());
    assert!(lasted.first() > Some(&seconds(3.0)));
}

#[test]
fn the_bots_median_run_is_45_to_180_seconds_and_the_score_always_adds_up() {
    let run = |seed| {
        let mut play = GAME.play(&format!("seed {seed}"));
        while play.status() == "playing" {
            play.bot(120);
            let points = 10.0 * play.figure("bottles") + 50.0 * play.figure("cookies");
            assert_eq!(f64::from(play.score()), points);
        }
        let lasted = play.runner.app.report_without_drawing().tick as u32 / 60;
        [lasted, play.figure("distance") as u32, play.score()]
    };
    let runs: Vec<_> = (0..rounds(15, 201)).map(run).collect();
    let [lasted, metres, points] = [0, 1, 2].map(|column| {
        let mut values: Vec<_> = runs.iter().map(|run| run[column]).collect();
        values.sort_unstable();
        [1, 5, 9].map(|tenth| values[values.len() * tenth / 10])
    });
    println!("bot, 10th, 50th and 90th percentiles: {lasted:?} s, {metres:?} m, {points:?} points");
    assert!((45..=180).contains(&lasted[1]));
}

/// Searches the real rules, with keys that change five times a second and the gauge full from the start. Of runs
/// that are alike to within `grain`, one is kept. Fails with the distance at which none is left.
fn find_a_way(seed: u32, grain: f32) -> Result<(), u32> {
    let mut frontier = vec![Position { bottles: FULL_GAUGE_BOTTLES, ..Position::start(seed.into(), 0) }];
    while frontier[0].roof.passed < 2 * HARDEST_HOUSE {
        let mut survivors = BTreeMap::new();
        for (run, steering) in frontier.iter().flat_map(|run| [0.0, -1.0, 1.0].map(|key| (run, key))) {
            let mut run = run.clone();
            let events = hold(&mut run, steering, seconds(0.2));
            if !events.iter().any(|event| matches!(event, Event::Fell(_) | Event::Stumbled(_))) {
                let place = [run.santa.x, run.santa.drift / 6.0].map(|value| (value / grain).round() as i32);
                survivors.entry(place).or_insert(run);
            }
        }
        if survivors.is_empty() {
            return Err(frontier[0].distance());
        }
        frontier = survivors.into_values().collect();
    }
    Ok(())
}

#[test]
fn the_roof_always_leaves_a_way_through_without_a_stumble() {
    for seed in 0..rounds(4, 30) {
        // The quick search sometimes throws away the only run that would have got through.
        assert_eq!(find_a_way(seed, 0.33).or_else(|_| find_a_way(seed, 0.1)), Ok(()), "seed {seed}");
    }
}

#[test]
fn every_frame_shows_three_seconds_of_roof_at_his_top_pace() {
    let mut position = GAME.play("").position();
    position["roof"]["passed"] = HARDEST_HOUSE.into();
    for size in ["480x360", "640x360", "800x360", "360x780"] {
        let seconds = GAME.play_from(&position, &format!("size {size}")).figure("seconds_in_view");
        println!("{size}: {seconds:.2} s of roof in view");
        assert!(seconds >= 3.0);
    }
}

#[test]
fn drinking_makes_cookies_more_frequent() {
    let cookies =
        [0, 6, 12].map(|bottles| count(&houses(0, bottles, 1000), |kind| kind == ThingKind::Cookies));
    println!("cookies on 1000 houses with 0, 6 and 12 bottles: {cookies:?}");
    assert!(cookies[1] > 2 * cookies[0] && cookies[2] > cookies[1] * 3 / 2);
}

#[test]
fn the_roof_grows_harder_and_has_every_stretch() {
    let roofs: Vec<_> = (0..50).map(|seed| houses(seed, 0, 50)).collect();
    let is_hazard = |kind| !matches!(kind, ThingKind::Bottle | ThingKind::Cookies);
    let [early, late] =
        [0..8, 42..50].map(|part| roofs.iter().map(|it| count(&it[part.clone()], is_hazard)).sum::<usize>());
    println!("hazards on 400 early and 400 late houses: {early}, {late}");
    assert!(late > early * 3 / 2);
    let stretches: BTreeSet<_> = roofs[0].iter().map(|house| format!("{:?}", house.stretch)).collect();
    assert_eq!(stretches.len(), 6, "{stretches:?}");
}

#[test]
fn an_hour_on_one_roof_allocates_nothing() {
    let (mut run, mut events) = (Position::start(0, 0), Vec::with_capacity(16));
    let used = allocation_counter::measure(|| {
        for _ in 0..seconds(3600.0) {
            (run.santa.x, run.fall) = (0.0, None);
            events.clear();
            run.tick(&mut events);
        }
    });
    assert!(run.distance() > 10_000 && run.validate().is_ok());
    assert_eq!(used.count_total, 0);
}

#[test]
fn memory_stays_flat_over_an_hour_of_play() {
    // Without the harness's recording, which does grow.
    let mut runner = GAME.play("").runner.observed_by(());
    let mut play_for = |minutes: u32| {
        for _ in 0..minutes * 6 {
            runner.play_bot(seconds(10.0));
            runner.app.draw(1.0);
            if !runner.app.is_undecided() {
                runner.play("wait 200\nkey R".parse().unwrap()).unwrap();
            }
        }
        // A run's tape and trail come and go, so each count is taken as one begins.
        runner.play("until status \"lost\" within 9000\nwait 200\nkey R".parse().unwrap()).unwrap();
    };
    play_for(3);
    let grown = allocation_counter::measure(|| play_for(62)).bytes_current;
    println!("memory grew by {grown} bytes");
    assert!(grown < 32_000);
}
