//! The rules, on small positions made for each.

use isocade_billiards::rules::physics::{Ball, Impact};
use isocade_billiards::rules::tuning::{FUSE_TICKS, HEAD_SPOT};
use isocade_billiards::rules::*;
use isocade_engine::prelude::*;

use crate::{GAME, shot};

type Spot = (f64, f64);
const FAR_AWAY: Spot = (-15.0, -5.0);
/// Towards the lower side pocket.
const DOWN: f32 = 90.0;

fn position(cue: Spot, reds: &[Spot], blacks: &[Spot]) -> Round {
    let balls = [&cue].into_iter().chain(reds).chain(blacks).map(|&spot| Ball::at(spot.into())).collect();
    Round { balls, reds: reds.len() as u8, ..Round::new(1, true) }
}

/// Plays a shot out, and returns its events and the ticks that it took.
fn play(round: &mut Round, shot: Shot) -> (Vec<Event>, u32) {
    let (mut events, mut ticks) = (Vec::new(), 0);
    round.shoot(shot, &mut |event| events.push(event));
    while round.is_moving() {
        round.tick(&mut |event| events.push(event));
        assert_eq!(round.validate(), Ok(()));
        ticks += 1;
    }
    (events, ticks)
}

#[test]
fn every_table_is_legal_and_the_first_has_six_reds_and_no_black() {
    assert_eq!(LAST_TABLE, 12);
    for table in 1..=LAST_TABLE {
        assert_eq!(Round::new(table, true).validate(), Ok(()), "table {table}");
    }
    let first = Round::new(1, true);
    assert_eq!((first.bombs_left(), first.balls.len(), first.ticks_left), (6, 7, Some(6000)));
}

#[test]
fn the_last_red_bomb_wins_and_stops_the_clock() {
    let mut round = position((0.0, 0.0), &[(0.0, 6.0)], &[FAR_AWAY]);
    play(&mut round, shot(DOWN, 0.3));
    let ticks_left = round.ticks_left;
    round.tick(&mut |_| {});
    assert_eq!((round.outcome, round.ticks_left), (Some(Outcome::Cleared), ticks_left));
    assert_eq!(round.score, 100 + 99 * 20 + 250);
}

#[test]
fn a_scratch_costs_ten_seconds_and_the_ball_comes_back_on_a_free_spot() {
    for (red, is_spot_free) in [(FAR_AWAY, true), (HEAD_SPOT.into(), false)] {
        let mut round = position((0.0, 0.0), &[red], &[]);
        let (_, ticks) = play(&mut round, shot(DOWN, 0.5));
        assert_eq!((round.scratches, round.ticks_left), (1, Some(FUSE_TICKS - ticks - 600)));
        assert_eq!(round.balls[CUE].position == HEAD_SPOT, is_spot_free);
        assert!(round.is_ready() && round.balls[CUE].position.distance(red.into()) >= 3.0);
    }
}

#[test]
fn a_scratch_in_the_last_ten_seconds_loses() {
    let mut round = Round { ticks_left: Some(500), ..position((0.0, 0.0), &[FAR_AWAY], &[]) };
    play(&mut round, shot(DOWN, 0.5));
    assert_eq!((round.outcome, round.ticks_left), (Some(Outcome::TimeUp), Some(0)));
}

#[test]
fn touching_a_black_bomb_first_loses_even_off_a_cushion() {
    for black in [(14.0, 0.0), (5.0, 0.0)] {
        let mut round = position((10.0, 0.0), &[FAR_AWAY], &[black]);
        play(&mut round, shot(0.0, 0.6));
        assert_eq!(round.outcome, Some(Outcome::BlackBomb));
    }
}

#[test]
fn touching_a_black_bomb_second_is_safe() {
    let mut round = position((0.0, 0.0), &[(4.0, 1.9)], &[(10.0, -1.0)]);
    let (events, _) = play(&mut round, shot(0.0, 0.3));
    assert!(events.iter().any(|event| matches!(event, Event::Impact(Impact::Balls { pair: [CUE, 2], .. }))));
    assert_eq!(round.outcome, None);
}

#[test]
fn a_black_bomb_pocketed_by_another_ball_is_simply_gone() {
    let mut round = position((0.0, -2.0), &[(0.0, 2.0)], &[(0.0, 5.0)]);
    play(&mut round, shot(DOWN, 0.3));
    assert!(round.kind(2) == Kind::Black && round.balls[2].pocketed);
    assert_eq!((round.outcome, round.score, round.bombs_left()), (None, 0, 1));
}

#[test]
fn a_streak_multiplies_points_and_a_miss_ends_it() {
    let round = Round { streak: 2, ..position((0.0, 2.0), &[(0.0, 6.0), FAR_AWAY], &[]) };
    let potted = round.after(shot(DOWN, 0.3));
    assert_eq!((potted.score, potted.streak), (300, 3));
    assert_eq!(potted.after(shot(0.0, 0.1)).streak, 0);
}

#[test]
fn no_shot_is_taken_while_balls_roll() {
    let mut round = Round::new(1, true);
    round.shoot(shot(0.0, 0.5), &mut |_| {});
    let rolling = round.clone();
    round.shoot(shot(DOWN, 1.0), &mut |_| {});
    assert_eq!(round, rolling);
}

#[test]
fn a_shot_that_no_hand_could_make_is_refused() {
    let setup = Setup { seed: 0, options: isocade_engine::Options::new(GAME.info().options) };
    let (mut position, mut events) = (Position::new(&setup, &Profile::default()), Vec::new());
    for wild in [shot(f32::NAN, 0.5), shot(0.0, 1e30), shot(0.0, -1.0)] {
        position.play(Seat::Any, Move::Shoot(wild), &mut events);
    }
    assert_eq!(events, [Event::Refused; 3]);
}

#[test]
fn the_aiming_line_is_exactly_what_then_happens() {
    let mut random = Random::new(0, "lines");
    let mut fates = [0; 3];
    for index in 0..600 {
        let mut round = Round::new(index % LAST_TABLE + 1, false);
        let spin = Spin { side: random.int(-1, 1) as i8, follow: random.int(-1, 1) as i8 };
        let shot = Shot { spin, ..shot(random.between(0.0, 360.0), random.unit()) };
        let forecast = Forecast::of(&round, shot);
        assert!(!forecast.approach.is_full(), "the line was cut short");
        let first = play(&mut round, shot).0.into_iter().find_map(|event| match event {
            Event::Impact(Impact::Balls { pair: [CUE, ball], after: [cue, struck], .. }) => {
                Some((0, cue.position, Fate::Touches { ball, velocity: struck.velocity }))
            }
            Event::Impact(Impact::Pocket { ball: CUE, at, .. }) => Some((1, at, Fate::Scratches)),
            _ => None,
        });
        let (sort, end, fate) = first.unwrap_or((2, round.balls[CUE].position, Fate::Rests));
        assert_eq!((forecast.end, forecast.fate), (end, fate), "{shot:?}");
        assert!(forecast.approach.last().is_none_or(|dot| dot.distance(end) < 0.71));
        fates[sort] += 1;
    }
    assert!(fates.iter().all(|&count| count > 10), "{fates:?}");
}
