//! What pays: ways of playing the first seat, against three computers.

use isocade_billiards::versus::rules::tuning::*;
use isocade_billiards::versus::rules::{Computer, Move, Position, Round};
use isocade_engine::party::{Contest, Lineup, SEATS, Strength};
use isocade_engine::prelude::*;
use isocade_shell::testing::rounds;

#[derive(Clone, Copy, Debug)]
enum Style {
    Idle,
    /// Presses six times a second, and pushes any way.
    Mashes,
    /// The same, always pushing at the nearer of its bombs.
    AimsAndMashes,
    /// Never pushes, but presses on the first tick that a pocket is lit.
    NeverAims,
    /// Picks the nearer of its bombs, and waits until the arrow has settled.
    WaitsItOut,
    /// Pushes one of eight ways at a bomb now and then, and presses about every three seconds with no eye on the arrow.
    Child,
    /// Pushes at the nearer of its bombs, and presses a quarter of a second after the pocket lights up.
    Newcomer,
    /// As the hard computer.
    Well,
}

/// `lit` has a bit for each recent tick, which is set if a pocket was lit.
fn decide(
    style: Style,
    round: &Round,
    lit: u32,
    computer: &mut Computer,
    random: &mut Random,
) -> Option<Move> {
    let bombs = [SEATS, 2 * SEATS].into_iter().filter(|&ball| !round.balls[ball].pocketed);
    let ways = bombs.map(|ball| (round.balls[ball].position - round.balls[0].position).as_vec2());
    let way = ways.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(Vec2::X);
    let (aim, steady) = (Move::Aim(way, 0), round.cues[0].steady);
    match style {
        Style::Idle => None,
        Style::Mashes | Style::AimsAndMashes if round.ticks.is_multiple_of(10) => Some(Move::Shoot),
        Style::Mashes => random.chance(0.05).then(|| Move::Aim(random.direction(), 0)),
        Style::AimsAndMashes => Some(aim),
        Style::NeverAims if steady > SETTLE_TICKS => Some(Move::Shoot),
        Style::NeverAims => round.lit_hole(0).map(|_| Move::Shoot),
        Style::WaitsItOut if steady >= SETTLE_TICKS => Some(Move::Shoot),
        Style::WaitsItOut => (steady == 15 && round.ticks > 0).then_some(aim),
        Style::Child if random.chance(1.0 / 60.0) => {
            Some(Move::Aim((way.normalize_or_zero() * 1.3).round(), 0))
        }
        Style::Child => (steady > 30 && random.chance(1.0 / 90.0)).then_some(Move::Shoot),
        Style::Newcomer if lit >> 15 & 3 == 1 => Some(Move::Shoot),
        Style::Newcomer => (steady == 20 || random.chance(0.01)).then_some(aim),
        Style::Well => computer.decide(round, 0, Strength::Hard, random),
    }
}

/// The share of rounds that `style` wins, and its mean points.
fn record(style: Style, rivals: Strength) -> (f64, f64) {
    let (count, mut wins, mut points) = (rounds(30, 300), 0, 0);
    for seed in 0..count.into() {
        let mut position = Position::between(Lineup([None, Some(rivals), Some(rivals), Some(rivals)]), seed);
        let (mut computer, mut random, mut events) =
            (Computer::default(), Random::new(seed, "style"), Vec::new());
        let mut lit = 0;
        while !position.round.is_over() {
            lit = lit << 1 | u32::from(position.round.lit_hole(0).is_some());
            if let Some(mv) = decide(style, &position.round, lit, &mut computer, &mut random) {
                position.play(Seat::One, mv, &mut events);
            }
            position.tick(&mut events);
            events.clear();
        }
        wins += u32::from(position.round.leader() == Some(0));
        points += position.round.cues[0].points;
    }
    let [wins, points] = [wins, points].map(|sum| f64::from(sum) / f64::from(count));
    println!("{style:?} against {rivals:?}: wins {wins:.2}, with {points:.1} points");
    (wins, points)
}

#[test]
fn good_play_beats_every_dull_routine() {
    let (wins, points) = record(Style::Well, Strength::Normal);
    let dull = [Style::Idle, Style::Mashes, Style::AimsAndMashes, Style::NeverAims, Style::WaitsItOut];
    for (dull_wins, dull_points) in dull.map(|style| record(style, Strength::Normal)) {
        assert!(dull_wins < wins / 2.0 && dull_points < points * 0.7);
    }
}

#[test]
fn a_child_beats_easy_computers_but_not_hard_ones() {
    let [easy, hard] = [Strength::Easy, Strength::Hard].map(|rivals| record(Style::Child, rivals).0);
    assert!(easy > 0.4 && hard < 0.1);
}

#[test]
fn answering_the_light_is_enough_for_a_match_with_normal_computers() {
    let [normal, hard] = [Strength::Normal, Strength::Hard].map(|rivals| record(Style::Newcomer, rivals).0);
    assert!(normal > 0.15 && hard < normal);
}

#[test]
fn a_lead_counts_but_can_be_lost_in_the_finale() {
    let (count, mut led, mut held, mut ties) = (rounds(30, 1000), 0, 0, 0);
    for seed in 0..count {
        let mut position = Position::between(Lineup([Some(Strength::Normal); SEATS]), seed.into());
        let mut leader_when = |is_time: fn(&Round) -> bool| {
            while !is_time(&position.round) {
                position.tick(&mut Vec::new());
            }
            position.round.leader()
        };
        let (leader, winner) = (leader_when(Round::is_finale), leader_when(Round::is_over));
        led += u32::from(leader.is_some());
        held += u32::from(leader.is_some() && leader == winner);
        ties += u32::from(winner.is_none());
    }
    println!("of {count} rounds, {led} had a leader at the finale, who won {held}; {ties} were tied");
    assert!((led * 35..led * 80).contains(&(held * 100)) && ties * 25 < count);
}
