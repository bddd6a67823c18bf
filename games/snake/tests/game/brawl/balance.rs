//! Good play beats dull play, and a lead is worth having without being safe.

use isocade_engine::party::{Contest, Lineup, SEATS, Strength};
use isocade_engine::prelude::*;
use isocade_shell::testing::rounds;
use isocade_snake::brawl::rules::computer::plan;
use isocade_snake::brawl::rules::{Event, GOLDEN_TICK, Move, Position, ROUND_TICKS};

/// What a person in the first seat does on a tick.
type Routine = fn(&Position, &mut Random) -> Vec<Move>;

/// The choice of a computer that never slips, made as it enters each cell.
fn follow(position: &Position, strength: Strength, is_keen: bool, presses: bool) -> Vec<Move> {
    let own = &position.brawlers[0];
    if own.dash > 0 || own.turns.first().is_some() || (6..24).contains(&own.progress) {
        return Vec::new();
    }
    let plan = plan(position, 0, strength, is_keen);
    [Move::Turn(plan.way)].into_iter().chain((presses && plan.acts).then_some(Move::Act)).collect()
}

fn mash(_: &Position, random: &mut Random) -> Vec<Move> {
    let turn = Move::Turn(Direction::ALL[random.below(4) as usize]);
    [turn, Move::Act].into_iter().filter(|_| random.chance(0.1)).collect()
}

/// Its share of wins and its mean points, against three computers.
fn trial(routine: Routine, rivals: Strength) -> (f64, f64) {
    let (count, mut wins, mut points) = (rounds(20, 500), 0, 0);
    for seed in 0..u64::from(count) {
        let lineup = Lineup([None, Some(rivals), Some(rivals), Some(rivals)]);
        let (mut position, mut random) = (Position::between(lineup, seed), Random::new(seed, "routine"));
        let mut events = Vec::new();
        while !position.is_over() {
            routine(&position, &mut random)
                .into_iter()
                .for_each(|mv| position.play(Seat::One, mv, &mut events));
            position.tick(&mut events);
            events.clear();
        }
        wins += u32::from(position.leader() == Some(0));
        points += position.points()[0];
    }
    (f64::from(wins) / f64::from(count), f64::from(points) / f64::from(count))
}

#[test]
fn playing_well_beats_every_dull_routine() {
    let routines: [(&str, Routine); 6] = [
        ("nothing", |_, _| Vec::new()),
        ("mashing", mash),
        ("only survives", |position, _| follow(position, Strength::Hard, false, false)),
        ("nearest apple, no button", |position, _| follow(position, Strength::Normal, true, false)),
        ("nearest apple, button always", |position, _| {
            [follow(position, Strength::Normal, true, false), vec![Move::Act]].concat()
        }),
        ("plays well", |position, _| follow(position, Strength::Hard, true, true)),
    ];
    let results = routines.map(|(name, routine)| {
        let (wins, points) = trial(routine, Strength::Hard);
        println!("{name}: wins {wins:.3} against hard computers, with {points:.1} points");
        (wins, points)
    });
    let [dull @ .., best] = results;
    assert!(dull.iter().all(|it| it.0 < best.0 && it.1 < 0.85 * best.1), "{results:?}");
    assert!(dull[..3].iter().all(|it| it.0 <= 0.05), "{results:?}");
}

#[test]
fn a_careless_beginner_can_beat_easy_computers() {
    // Two cells in five go by unheeded, and the button is never used.
    let beginner: Routine = |position, _| {
        let head = position.brawlers[0].head();
        let is_heeding = math::noise(head.x + 31 * head.y, (position.ticks / 120) as i32) < 0.6;
        if is_heeding { follow(position, Strength::Easy, true, false) } else { Vec::new() }
    };
    let (wins, points) = trial(beginner, Strength::Easy);
    println!("a beginner wins {wins:.3} against easy computers, with {points:.1} points");
    assert!(wins > 0.35, "{wins}");
}

#[test]
fn a_lead_counts_but_can_be_lost() {
    let count = rounds(100, 1000);
    let (mut led, mut held, mut ties, mut tally, mut points) = ([0; 2], [0; 2], 0, [0; 3], 0);
    for seed in 0..count {
        let mut position = Position::between(Lineup([Some(Strength::Normal); SEATS]), seed.into());
        let (mut leaders, mut events) = (Vec::new(), Vec::new());
        while !position.is_over() {
            position.tick(&mut events);
            leaders
                .extend([ROUND_TICKS / 2, GOLDEN_TICK].contains(&position.ticks).then(|| position.leader()));
        }
        for event in events {
            match event {
                Event::Ate(_) => tally[0] += 1,
                Event::Bitten(..) => tally[1] += 1,
                Event::Crashed(_) => tally[2] += 1,
                _ => {}
            }
        }
        for at in (0..2).filter(|&at| leaders[at].is_some()) {
            led[at] += 1;
            held[at] += u32::from(leaders[at] == position.leader());
        }
        ties += u32::from(position.leader().is_none());
        points += position.points().iter().sum::<u32>();
    }
    let mean = |total: u32| f64::from(total) / f64::from(count);
    let (held, tally) = ([0, 1].map(|at| mean(held[at]) / mean(led[at])), tally.map(mean));
    println!("the leader at half time, and as the apples ripen, wins {held:.3?}; ties {:.3}", mean(ties));
    println!("apples, bites and crashes a round: {tally:.1?}; points a seat {:.1}", mean(points) / 4.0);
    assert!((0.3..0.65).contains(&held[0]) && (0.45..0.8).contains(&held[1]), "{held:?}");
    assert!(mean(ties) < 0.02);
}
