//! The physics against textbook results, and against itself over random shots.

use isocade_billiards::rules::physics::{Ball, Constants, Impact, Physics, STEP_SECONDS};
use isocade_billiards::rules::tuning::{ARCADE, HARDEST_SPEED, PHYSICS};
use isocade_billiards::rules::{CUE, LAST_TABLE, Round, Shot, Spin};
use isocade_engine::glam::{DVec2, dvec2};
use isocade_engine::{Random, math};

use crate::shot;

const IDEAL: Constants = Constants { ball_restitution: 1.0, ball_friction: 0.0, ..Constants::REAL };
const RADIUS: f64 = Constants::REAL.radius;

/// A table too large for its cushions to matter.
fn open(constants: Constants) -> Physics {
    Physics::new(constants, dvec2(200.0, 100.0))
}

fn struck(position: DVec2, velocity: DVec2, tip: DVec2) -> Ball {
    let mut ball = Ball::at(position);
    ball.strike(velocity, tip);
    ball
}

/// Steps until `is_done`, and returns the seconds taken.
fn run(physics: &Physics, balls: &mut [Ball], is_done: impl Fn(&[Ball]) -> bool) -> f64 {
    let steps = (1..100_000).find(|_| {
        physics.step(balls, |_| {});
        is_done(balls)
    });
    f64::from(steps.expect("it never happened")) * STEP_SECONDS
}

fn at_rest(balls: &[Ball]) -> bool {
    !balls.iter().any(Ball::is_moving)
}

fn degrees_between(a: DVec2, b: DVec2) -> f64 {
    math::atan2(a.perp_dot(b) as f32, a.dot(b) as f32).to_degrees().abs().into()
}

#[track_caller]
fn assert_within_two_percent(actual: f64, expected: f64) {
    assert!((actual / expected - 1.0).abs() < 0.02, "{actual} is not within 2% of {expected}");
}

#[test]
fn a_ball_struck_without_spin_rolls_at_five_sevenths() {
    let mut balls = [struck(DVec2::ZERO, dvec2(2.0, 0.0), DVec2::ZERO)];
    let seconds = run(&open(Constants::REAL), &mut balls, |balls| !balls[0].is_sliding());
    assert_within_two_percent(seconds, 0.291);
    assert_within_two_percent(balls[0].position.x, 0.499);
    assert_within_two_percent(balls[0].velocity.x, 2.0 * 5.0 / 7.0);
}

#[test]
fn a_rolling_ball_stops_where_rolling_friction_says() {
    let mut balls = [struck(DVec2::ZERO, DVec2::X, dvec2(0.0, 0.4))];
    run(&open(Constants::REAL), &mut balls, at_rest);
    assert_within_two_percent(balls[0].position.x, 1.0 / (2.0 * 0.01 * 9.81));
}

#[test]
fn a_stun_shot_parts_at_ninety_degrees() {
    for offset in [0.4_f64, 1.0, 1.6] {
        let ahead = (4.0 - offset * offset).sqrt() + 1e-6;
        let object = Ball::at(dvec2(ahead, offset) * RADIUS);
        let mut balls = [struck(DVec2::ZERO, dvec2(4.0, 0.0), DVec2::ZERO), object];
        let mut parting = None;
        open(IDEAL).step(&mut balls, |impact| parting = Some(impact));
        let Some(Impact::Balls { after: [cue, object], .. }) = parting else { panic!("no contact") };
        assert_within_two_percent(degrees_between(cue.velocity, object.velocity), 90.0);
    }
}

#[test]
fn a_rolling_half_ball_hit_deflects_by_the_natural_angle() {
    let mut balls = [struck(DVec2::ZERO, dvec2(2.0, 0.0), dvec2(0.0, 0.4)), Ball::at(dvec2(0.3, RADIUS))];
    run(&open(IDEAL), &mut balls, |balls| balls[1].is_moving() && !balls[0].is_sliding());
    assert_within_two_percent(degrees_between(balls[0].velocity, DVec2::X), 33.7);
}

#[test]
fn restitution_is_as_given() {
    let (physics, rolling) = (open(Constants::REAL), dvec2(0.0, 0.4));
    let mut balls = [struck(DVec2::ZERO, dvec2(2.0, 0.0), rolling), Ball::at(dvec2(2.1 * RADIUS, 0.0))];
    physics.step(&mut balls, |_| {});
    assert_within_two_percent(balls[1].velocity.x - balls[0].velocity.x, 2.0 * 0.95);
    let mut balls = [struck(dvec2(100.0 - 1.1 * RADIUS, 0.0), dvec2(2.0, 0.0), rolling)];
    physics.step(&mut balls, |_| {});
    assert_within_two_percent(balls[0].velocity.x, -2.0 * 0.85);
}

#[test]
fn follow_runs_on_and_draw_comes_back() {
    let [draw, plain, follow] = [-1, 0, 1].map(|follow| {
        let mut balls = [Ball::at(DVec2::ZERO), Ball::at(dvec2(5.0, 0.0))];
        Shot { spin: Spin { side: 0, follow }, ..shot(0.0, 0.4) }.strike(&mut balls[0]);
        run(&open(ARCADE), &mut balls, at_rest);
        balls[0].position.x - 3.0
    });
    assert!(draw < -2.0 && plain.abs() < 1.5 && follow > 5.0, "{draw}, {plain}, {follow}");
}

#[test]
fn side_spin_takes_the_ball_that_way_off_a_cushion() {
    let [left, plain, right] = [-1, 0, 1].map(|side| {
        let mut balls = [Ball::at(dvec2(12.0, 0.0))];
        Shot { spin: Spin { side, follow: 0 }, ..shot(0.0, 0.4) }.strike(&mut balls[0]);
        run(&PHYSICS, &mut balls, |balls| balls[0].position.x < 12.0);
        balls[0].position.y
    });
    assert!(left < -1.0 && plain == 0.0 && right > 1.0, "{left}, {plain}, {right}");
}

#[test]
fn the_thinnest_cut_at_full_power_still_touches() {
    for start in 0..50 {
        let cue = struck(dvec2(-3.0 - f64::from(start) * 0.02, 0.0), DVec2::X * HARDEST_SPEED, DVec2::ZERO);
        let mut balls = [cue, Ball::at(dvec2(0.0, 1.999))];
        run(&PHYSICS, &mut balls, |balls| balls[0].position.x > 3.0);
        assert_ne!(balls[1].position, dvec2(0.0, 1.999), "from start {start}");
    }
}

#[test]
fn every_pocket_takes_a_straight_ball_and_is_two_balls_wide() {
    for pocket in PHYSICS.table.pockets {
        for speed in [25.0, HARDEST_SPEED] {
            let way = (pocket.center - pocket.mouth).normalize();
            let mut balls = [struck(pocket.mouth - way * 5.0, way * speed, DVec2::ZERO)];
            run(&PHYSICS, &mut balls, at_rest);
            assert!(balls[0].pocketed, "{pocket:?} at {speed}");
        }
        let points = PHYSICS.table.cushions.iter().flat_map(|outline| &outline[1..3]);
        assert_eq!(points.filter(|point| (point.distance(pocket.mouth) - 2.0).abs() < 1e-9).count(), 2);
    }
}

#[test]
fn a_jaw_turns_away_a_ball_that_is_off_line() {
    let mut balls = [struck(dvec2(1.8, 4.0), dvec2(0.0, 25.0), DVec2::ZERO)];
    run(&PHYSICS, &mut balls, at_rest);
    assert!(!balls[0].pocketed && balls[0].position.x < 1.0, "{:?}", balls[0]);
}

#[test]
fn a_medium_shot_rests_within_three_seconds() {
    for degrees in 0..360 {
        let mut balls = Round::new(degrees % LAST_TABLE + 1, true).balls;
        shot(degrees as f32, 0.5).strike(&mut balls[CUE]);
        let seconds = run(&PHYSICS, &mut balls, at_rest);
        assert!(seconds <= 3.0, "{seconds} s at {degrees} degrees");
    }
}

#[test]
fn over_ten_thousand_shots_energy_never_rises_and_no_ball_overlaps_or_escapes() {
    let mut random = Random::new(0, "shots");
    let real = Physics::new(Constants::REAL, dvec2(2.54, 1.27));
    // Each rack takes ten shots in a row, so that balls end up in jaws and against each other.
    for rack in 0..1000 {
        let physics = if rack % 25 == 0 { &real } else { &*PHYSICS };
        let radius = physics.constants.radius;
        let mut balls = Round::new(rack % LAST_TABLE + 1, true).balls;
        balls.iter_mut().for_each(|ball| ball.position *= radius);
        for _ in 0..10 {
            balls.retain(|ball| !ball.pocketed);
            let speed = f64::from(random.between(0.02, 1.2).min(1.0)) * HARDEST_SPEED * radius;
            let tip = (random.direction() * random.between(0.0, 0.5)).as_dvec2();
            balls[0].strike(random.direction().as_dvec2() * speed, tip);
            let mut energy = f64::MAX;
            while !at_rest(&balls) {
                physics.step(&mut balls, |_| {});
                let now: f64 = balls.iter().map(Ball::energy).sum();
                assert!(now <= energy, "rack {rack}: energy rose from {energy} to {now}");
                energy = now;
                assert_legal(physics, &balls);
            }
        }
    }
}

fn assert_legal(physics: &Physics, balls: &[Ball]) {
    let clearance = physics.constants.radius * (1.0 - 1e-7);
    for (index, ball) in balls.iter().enumerate().filter(|(_, ball)| ball.is_moving()) {
        let is_in_the_open = ball.position.abs().cmple(physics.table.half - clearance).all();
        assert!(is_in_the_open || physics.table.holds(ball.position, clearance), "{ball:?} left the cloth");
        for (other_index, other) in balls.iter().enumerate() {
            let is_apart = other.position.distance_squared(ball.position) >= 4.0 * clearance * clearance;
            assert!(is_apart || other.pocketed || other_index == index, "{ball:?} overlaps {other:?}");
        }
    }
}
