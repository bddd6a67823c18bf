//! Points, fuses and the clock, from the rules alone.

use isocade_billiards::rules::physics::Ball;
use isocade_billiards::versus::rules::tuning::*;
use isocade_billiards::versus::rules::{Event, Move, Position, Round};
use isocade_engine::glam::dvec2;
use isocade_engine::party::{Contest, Lineup, SEATS, Strength};
use isocade_engine::prelude::*;
use isocade_shell::testing::rounds;

use super::table_of;

fn wait(position: &mut Position, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| position.tick(&mut events));
    events
}

/// The first seat shoots straight down, as the arrow first crosses the pocket, and waits for the balls.
fn shoot_down(position: &mut Position) {
    position.play(Seat::One, Move::Aim(Vec2::Y, 0), &mut Vec::new());
    wait(position, SWAY_PERIOD_TICKS / 4);
    position.play(Seat::One, Move::Shoot, &mut Vec::new());
    wait(position, 40);
}

/// The position after the first seat has potted `ball`, from these `points`.
fn after_potting(ball: usize, points: [u32; SEATS]) -> Position {
    let mut position = table_of(&[(0, 0.0, 0.0), (ball, 0.0, 6.0)]);
    (0..SEATS).for_each(|seat| position.round.cues[seat].points = points[seat]);
    shoot_down(&mut position);
    position
}

#[test]
fn a_bomb_pays_its_owner_and_a_jackpot_its_potter() {
    assert_eq!(after_potting(4, [0; 4]).round.points(), [3, 0, 0, 0]);
    assert_eq!(after_potting(6, [0; 4]).round.points(), [0, 0, 3, 0]);
    assert_eq!(after_potting(FIRST_JACKPOT, [0; 4]).round.points(), [JACKPOT_POINTS, 0, 0, 0]);
}

#[test]
fn sinking_a_rival_takes_their_points_and_more_from_the_leader() {
    for (before, after, is_medal) in [
        ([0, 5, 9, 0], [2, 3, 9, 0], false),
        ([0, 9, 5, 0], [4, 5, 5, 0], true),
        ([0, 1, 5, 0], [1, 0, 5, 0], false),
    ] {
        let mut position = after_potting(1, before);
        assert_eq!((position.round.points(), position.standing().medals[0]), (after, is_medal));
        assert!(!position.round.can_shoot(1));
        assert!(wait(&mut position, SUNK_TICKS).contains(&Event::Landed(1)));
    }
}

#[test]
fn a_scratch_costs_only_time() {
    let mut position = table_of(&[(0, 0.0, 6.0)]);
    position.round.cues[0].points = 5;
    shoot_down(&mut position);
    assert!(position.round.balls[0].pocketed);
    assert_eq!(position.round.points(), [5, 0, 0, 0]);
}

#[test]
fn a_cue_reloads_and_a_knock_upsets_its_aim() {
    let mut position = after_potting(4, [0; 4]);
    let mut events = Vec::new();
    position.play(Seat::One, Move::Shoot, &mut events);
    assert_eq!(events, [Event::Refused(0)]);
    wait(&mut position, 100);
    assert!(position.round.cues[0].steady > 30);
    position.round.balls[0].velocity = dvec2(30.0, 0.0);
    wait(&mut position, 1);
    assert_eq!(position.round.cues[0].steady, 0);
}

#[test]
fn a_bomb_left_too_long_scatters_its_neighbours_and_comes_back() {
    let mut position = table_of(&[(0, 3.0, 0.0), (1, 12.0, 0.0), (4, 0.0, 0.0)]);
    position.round.timers[4] = 0;
    let events = wait(&mut position, BOMB_RETURN_TICKS + 10);
    assert!(events.contains(&Event::Blew(4)) && events.contains(&Event::Landed(4)));
    assert!(position.round.balls[0].position.x > 6.0);
    assert_eq!(position.round.points(), [0; 4]);
}

#[test]
fn the_finale_brings_both_jackpots() {
    let mut position = table_of(&[]);
    position.round.ticks = ROUND_TICKS - FINALE_TICKS - 1;
    assert!(wait(&mut position, 20).contains(&Event::Finale));
    assert!(position.round.balls[FIRST_JACKPOT..].iter().all(|ball| !ball.pocketed));
}

#[test]
fn a_tie_for_the_lead_plays_on_until_it_is_broken() {
    let mut position = table_of(&[(0, 0.0, 0.0), (4, 0.0, 6.0)]);
    position.round.ticks = ROUND_TICKS - 1;
    assert_eq!(wait(&mut position, 1), [Event::Overtime]);
    shoot_down(&mut position);
    assert_eq!((position.standing().is_over(), position.round.leader()), (true, Some(0)));
}

#[test]
fn the_last_two_medals_need_jackpots_and_hard_computers() {
    let medals = |strength, jackpots| {
        let mut position =
            Position::between(Lineup([None, Some(strength), Some(strength), Some(strength)]), 0);
        (position.round.ticks, position.round.cues[0].points) = (ROUND_TICKS, 1);
        (position.round.cues[0].jackpots, position.round.cues[1].jackpots) = (jackpots, 9);
        position.standing().medals
    };
    assert_eq!(medals(Strength::Normal, 3), [false, true, false]);
    assert_eq!(medals(Strength::Hard, 2), [false, false, true]);
}

/// Shots are taken from real rounds, at any moment that a pocket is lit, with the other balls stopped.
#[test]
fn a_lit_pocket_keeps_its_promise_and_every_position_is_valid() {
    let (mut shots, mut pots) = (0, 0);
    for seed in 0..rounds(4, 100) {
        let mut position = Position::between(Lineup([Some(Strength::Normal); SEATS]), seed.into());
        while !position.round.is_over() {
            wait(&mut position, 7);
            let mut round = position.round.clone();
            assert_eq!(round.validate(), Ok(()), "seed {seed}");
            round.balls = round.balls.map(|ball| Ball { pocketed: ball.pocketed, ..Ball::at(ball.position) });
            let Some(target) = round.lit_hole(0).and(round.cues[0].target()) else { continue };
            let mut events = Vec::new();
            (round.ticks, round.timers) = (0, [FUSE_TICKS; BALLS]);
            round.play(0, Move::Shoot, &mut events);
            (0..150).for_each(|_| round.tick(&mut events));
            shots += 1;
            let is_pot = |event: &Event| matches!(event, Event::Scored { ball, .. } if *ball == target);
            pots += u32::from(events.iter().any(is_pot));
        }
    }
    println!("{pots} pots of {shots} lit shots");
    assert!(shots > 50 && pots * 100 >= shots * 95, "{pots} of {shots}");
}

#[test]
fn an_impossible_round_is_refused_with_its_cause() {
    let refusal = |damage: fn(&mut Round)| {
        let mut round = Round::new(0);
        damage(&mut round);
        round.validate().unwrap_err().0
    };
    assert!(refusal(|round| round.cues[0].target = Some(5)).contains("a target"));
    assert!(refusal(|round| round.cues[0].heading *= 2.0).contains("a heading"));
    assert!(refusal(|round| round.cues[3].points = 1000).contains("points is 1000"));
    assert!(refusal(|round| round.balls[5] = round.balls[4]).contains("overlap"));
    assert!(refusal(|round| round.shots[2] = Some((0, 4))).contains("seat of a shot"));
    assert!(refusal(|round| round.timers[0] = 5000).contains("a timer"));
}
