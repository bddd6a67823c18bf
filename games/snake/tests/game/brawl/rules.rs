//! Each rule, on a lawn where only the snakes that it needs are moving.

use isocade_engine::party::{Contest, Lineup};
use isocade_engine::prelude::Direction::{Down, Left, Right, Up};
use isocade_engine::prelude::*;
use isocade_snake::brawl::rules::hedge::{CLOSINGS, WARNING_TICKS};
use isocade_snake::brawl::rules::{
    Brawler, Event, GOLDEN_TICK, HILL_TICKS, MOLE_TICKS, Molehill, Move, Position, ROUND_TICKS,
    TIE_BREAK_TICKS,
};

/// The ticks of a snake's step.
const PACE: u32 = 12;
const GRACE_TICKS: u32 = 7;

/// Four people at tick `ticks`. Each of `snakes` is a head, a heading and a length, and is about to step. The other
/// seats are moles that have just gone under, and the apples are out of the way.
fn lawn(ticks: u32, snakes: &[((i32, i32), Direction, usize)]) -> Position {
    let mut position = Position::between(Lineup::default(), 0);
    (position.ticks, position.apples) = (ticks, vec![ivec2(6, 10), ivec2(7, 10), ivec2(8, 10)]);
    position.brawlers.fill(Brawler { length: 0, since: ticks, ..Brawler::new(ivec2(15, 10), Down) });
    for (brawler, &(head, heading, length)) in position.brawlers.iter_mut().zip(snakes) {
        let path = (0..=length as i32).map(|depth| IVec2::from(head) - heading.step() * depth).collect();
        *brawler = Brawler { path, length, ..Brawler::new(head.into(), heading) };
    }
    position
}

fn run(position: &mut Position, moves: &[(Seat, Move)], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    moves.iter().for_each(|&(seat, mv)| position.play(seat, mv, &mut events));
    (0..ticks).for_each(|_| position.tick(&mut events));
    events
}

const DASH: &[(Seat, Move)] = &[(Seat::One, Move::Act)];

#[test]
fn an_apple_gives_a_point_a_cell_and_a_dash_and_three_points_once_golden() {
    for (ticks, points) in [(200, 1), (GOLDEN_TICK, 3)] {
        let mut position = lawn(ticks, &[((10, 5), Right, 4)]);
        position.apples[0] = ivec2(11, 5);
        run(&mut position, &[], 1);
        let snake = &position.brawlers[0];
        assert_eq!((snake.points, snake.length, snake.charges), (points, 5, 2));
    }
}

#[test]
fn a_dash_covers_four_cells_at_three_times_the_speed_and_is_paid_for() {
    let mut position = lawn(200, &[((5, 5), Right, 4)]);
    run(&mut position, DASH, 1 + 3 * (PACE / 3));
    assert_eq!((position.brawlers[0].head(), position.brawlers[0].charges), (ivec2(9, 5), 0));
    assert_eq!(run(&mut position, DASH, 0), [Event::Refused(0)]);
}

#[test]
fn a_dash_bites_off_a_tail_which_turns_into_apples() {
    let mut position = lawn(200, &[((8, 4), Down, 4), ((12, 5), Right, 10)]);
    position.brawlers[1].progress = 0;
    run(&mut position, DASH, 1);
    assert_eq!((position.brawlers[1].length, position.points()), (4, [4, 0, 0, 0]), "a bite, and an apple");
    assert!(position.apples.ends_with(&[ivec2(6, 5), ivec2(4, 5)]));
    assert_eq!(position.standing().medals, [true, false, false]);
}

#[test]
fn a_bite_to_the_head_puts_a_snake_out_and_only_the_leader_loses_points() {
    for (before, after) in [([5, 9, 0, 0], [8, 8, 0, 0]), ([9, 5, 0, 0], [12, 5, 0, 0])] {
        let mut position = lawn(200, &[((8, 4), Down, 4), ((8, 5), Right, 4)]);
        position.brawlers[1].progress = 0;
        position.brawlers.iter_mut().zip(before).for_each(|(brawler, points)| brawler.points = points);
        run(&mut position, DASH, 1);
        assert_eq!((position.brawlers[1].is_mole(), position.points()), (true, after));
    }
}

#[test]
fn a_dash_up_a_snakes_back_scores_once() {
    let mut position = lawn(200, &[((8, 5), Right, 4), ((12, 5), Right, 4)]);
    position.brawlers[1].progress = 0;
    let bites = run(&mut position, DASH, PACE / 2).into_iter().filter(|it| matches!(it, Event::Bitten(..)));
    assert_eq!((bites.count(), position.points()), (2, [3, 0, 0, 0]));
}

#[test]
fn a_new_snake_cannot_be_bitten() {
    let mut position = lawn(200, &[((8, 4), Down, 4), ((10, 5), Right, 4)]);
    position.brawlers[1].since = 199;
    run(&mut position, DASH, 1);
    assert_eq!((position.brawlers[0].head(), position.brawlers[1].length), (ivec2(8, 4), 4));
}

#[test]
fn running_into_a_rival_scores_for_the_rival_but_head_on_for_nobody() {
    let mut position = lawn(200, &[((8, 4), Down, 4), ((10, 5), Right, 8)]);
    assert!(run(&mut position, &[], GRACE_TICKS).contains(&Event::Crashed(0)));
    assert_eq!(position.points(), [0, 3, 0, 0]);

    let mut position = lawn(200, &[((8, 5), Right, 4), ((10, 5), Left, 4)]);
    run(&mut position, &[], GRACE_TICKS);
    assert!(position.brawlers.iter().all(|brawler| brawler.is_mole() && brawler.points == 0));
}

#[test]
fn a_blocked_snake_has_a_moment_to_turn_away_even_from_its_own_bad_turn() {
    let mut position = lawn(200, &[((21, 0), Right, 4)]);
    run(&mut position, &[(Seat::One, Move::Turn(Up))], GRACE_TICKS - 1);
    assert!(run(&mut position.clone(), &[], 1).contains(&Event::Crashed(0)));
    run(&mut position, &[(Seat::One, Move::Turn(Down))], 1);
    assert_eq!((position.brawlers[0].head(), position.brawlers[0].length), (ivec2(21, 1), 4));
}

#[test]
fn a_molehill_trips_a_snake_once_it_has_risen_unless_the_snake_dashes() {
    let dug = |cell: IVec2| {
        let mut position = lawn(200, &[((5, 5), Right, 4)]);
        position.brawlers[1] = Brawler { length: 0, since: 160, progress: 0, ..Brawler::new(cell, Down) };
        assert_eq!(run(&mut position, &[(Seat::Two, Move::Act)], 0), [Event::Dug(1)]);
        position
    };
    assert!(!run(&mut dug(ivec2(7, 5)), &[], 3 * PACE).contains(&Event::Crashed(0)));

    let mut position = dug(ivec2(8, 5));
    run(&mut position, &[], 2 * PACE - 2);
    let mut dasher = position.clone();
    run(&mut position, &[], PACE);
    assert_eq!((position.points(), position.standing().medals), ([0, 3, 0, 0], [false, true, false]));
    run(&mut dasher, DASH, PACE);
    assert!(dasher.molehills.is_empty() && !dasher.brawlers[0].is_mole());
}

#[test]
fn a_molehill_wears_down() {
    let mut position = lawn(500, &[]);
    position.molehills.push(Molehill { cell: ivec2(3, 3), seat: 0, since: 502 - HILL_TICKS });
    assert_eq!(run(&mut position, &[], 1), []);
    assert_eq!(run(&mut position, &[], 1), [Event::Flattened(ivec2(3, 3))]);
}

#[test]
fn moles_come_up_after_three_seconds_apart_and_facing_open_lawn() {
    let mut position = lawn(200, &[]);
    run(&mut position, &[], MOLE_TICKS - 1);
    assert!(position.brawlers.iter().all(|brawler| brawler.is_mole() && brawler.head() == ivec2(15, 12)));
    run(&mut position, &[], 1);
    for (seat, snake) in position.brawlers.iter().enumerate() {
        assert!(!snake.is_mole() && position.obstacle(snake.target()).is_none());
        assert!(position.brawlers[..seat].iter().all(|it| it.head().manhattan_distance(snake.head()) >= 4));
    }
}

#[test]
fn the_hedge_warns_then_takes_heads_tails_and_apples() {
    assert_eq!(run(&mut lawn(CLOSINGS[0] - WARNING_TICKS - 1, &[]), &[], 1), [Event::HedgeStirred]);

    let mut position = lawn(CLOSINGS[0] - 1, &[((1, 8), Down, 4), ((6, 2), Right, 7)]);
    position.brawlers[1].progress = 0;
    position.apples[0] = ivec2(20, 5);
    run(&mut position, &[], 1);
    let [caught, trimmed, ..] = &position.brawlers;
    assert_eq!((caught.is_mole(), caught.head(), trimmed.length), (true, ivec2(2, 8), 5));
    assert!(position.lawn().size() == ivec2(18, 13) && !position.apples.contains(&ivec2(20, 5)));
}

#[test]
fn a_tie_is_played_on_until_a_point_or_the_limit() {
    let mut position = lawn(ROUND_TICKS - 1, &[((10, 5), Right, 4)]);
    position.apples[0] = ivec2(12, 5);
    assert!(run(&mut position, &[], 1).contains(&Event::Tied));
    assert!(run(&mut position, &[], PACE).contains(&Event::Ended));
    assert_eq!((position.leader(), position.standing().medals[2]), (Some(0), true));
    assert_eq!(run(&mut position, DASH, PACE), []);

    let mut position = lawn(ROUND_TICKS + TIE_BREAK_TICKS - 1, &[]);
    assert_eq!((run(&mut position, &[], 1), position.leader()), (vec![Event::Ended], None));
}
