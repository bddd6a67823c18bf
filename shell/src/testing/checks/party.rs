//! What holds for every party mode. [`party_tests!`](crate::party_tests) makes a test of each.

use isocade_engine::party::{Contest, Lineup, SEATS, Strength, places};
use isocade_engine::prelude::*;

use crate::testing::{Harness, rounds};

const ROUND_TICKS: std::ops::RangeInclusive<u32> = seconds(60.0)..=seconds(90.0);

/// Each seat's share of the win, and the ticks that the round took.
fn play_out<C: Contest>(lineup: Lineup, seed: u32) -> ([f64; SEATS], u32) {
    let (mut position, mut events, mut ticks) = (C::between(lineup, seed.into()), Vec::new(), 0);
    while !position.standing().is_over() {
        assert!(ticks < *ROUND_TICKS.end(), "seed {seed}: the round goes on for over 90 seconds");
        position.tick(&mut events);
        events.clear();
        ticks += 1;
    }
    let ranks = places(position.standing().points.expect("a party mode has points"));
    let winners = ranks.iter().filter(|&&rank| rank == 0).count() as f64;
    (ranks.map(|rank| f64::from(rank == 0) / winners), ticks)
}

/// Between equal computers, each seat wins 20% to 30% of 1,000 rounds, and a round lasts 60 to 90 seconds. The short
/// form plays 100, and allows the same number of standard errors.
pub fn no_seat_is_favoured<C: Contest>() {
    let count = rounds(100, 1000);
    let (mut wins, mut lengths) = ([0.0; SEATS], Vec::new());
    for seed in 0..count {
        let (shares, ticks) = play_out::<C>(Lineup([Some(Strength::Normal); SEATS]), seed);
        (0..SEATS).for_each(|seat| wins[seat] += shares[seat] / f64::from(count));
        lengths.push(ticks);
    }
    lengths.sort_unstable();
    let (median, slack) = (lengths[lengths.len() / 2], 0.05 * (1000.0 / f64::from(count)).sqrt());
    println!("shares of {count} rounds: {wins:.3?}; median length {median} ticks");
    assert!(wins.iter().all(|share| (share - 0.25).abs() <= slack), "{wins:?}");
    assert!(ROUND_TICKS.contains(&median), "the median round lasts {median} ticks");
}

/// One hard computer wins most rounds against three easy ones, and a normal one wins fewer, but over its share.
pub fn stronger_computers_win_more<C: Contest>() {
    let count = rounds(40, 1000);
    let [normal, hard] = [Strength::Normal, Strength::Hard].map(|strength| {
        let share = |seed: u32| {
            let (mut lineup, seat) = (Lineup([Some(Strength::Easy); SEATS]), seed as usize % SEATS);
            lineup.0[seat] = Some(strength);
            play_out::<C>(lineup, seed).0[seat]
        };
        (0..count).map(share).sum::<f64>() / f64::from(count)
    });
    println!("against three easy computers in {count} rounds: normal {normal:.3}, hard {hard:.3}");
    assert!(hard > 0.5 && hard > normal && normal > 0.25, "normal {normal}, hard {hard}");
}

/// Nobody can hold a round up by doing nothing.
pub fn a_round_ends_though_nobody_plays<C: Contest>() {
    for (seed, people) in (0..8).zip((1..=SEATS).cycle()) {
        let lineup = Lineup(std::array::from_fn(|seat| (seat >= people).then_some(Strength::Easy)));
        assert!(play_out::<C>(lineup, seed).1 <= *ROUND_TICKS.end());
    }
}

/// With two people, each of their pads changes the round in its own way, and the other two pads change nothing.
pub fn a_pad_acts_only_for_its_own_seat(harness: &Harness) {
    let after = |pad: Option<&str>| {
        let mut play = harness.play("set players=2");
        for way in ["Up", "Left", "Down", "Right", "Up"].into_iter().cycle().take(60) {
            play.script(&match pad {
                Some(pad) => format!("{pad} {way}\nwait 8\n{pad} South\nwait 8"),
                None => "wait 20".to_owned(),
            });
        }
        assert_eq!(play.state()["seats"][2]["is_computer"], true);
        play.position()
    };
    let [nobody, first, second, third, fourth] =
        [None, Some("pad"), Some("pad2"), Some("pad3"), Some("pad4")].map(after);
    assert!(first != nobody && second != nobody && first != second, "a person's pad did nothing of its own");
    assert!(third == nobody && fourth == nobody, "a pad played for a computer");
}
