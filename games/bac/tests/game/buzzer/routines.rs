//! Ways to play, each against three computers. With `--nocapture` they print their figures.

use isocade_bac::buzzer::rules::{Habits, Move, Phase, Position};
use isocade_engine::party::{Contest, Lineup, Strength, places};
use isocade_engine::prelude::*;
use isocade_shell::testing::rounds;

use super::{make, wait};

/// The share of rounds that seat 0 wins.
fn wins(name: &str, rivals: Strength, routine: impl Fn(&Position) -> Option<Move>) -> f64 {
    let (count, mut won, mut points) = (rounds(100, 1000), 0, 0);
    for seed in 0..count {
        let mut position =
            Position::between(Lineup([None, Some(rivals), Some(rivals), Some(rivals)]), seed.into());
        while position.phase != Phase::Over {
            if let Some(mv) = routine(&position).filter(|_| position.phase == Phase::Open) {
                make(&mut position, 0, mv);
            }
            wait(&mut position, 1);
        }
        won += u32::from(position.standing().status == Status::Won);
        points += position.points()[0];
    }
    println!("{name}, against {rivals:?}: wins {won} of {count}, with {} points", points / count);
    f64::from(won) / f64::from(count)
}

fn playing(habits: Habits) -> impl Fn(&Position) -> Option<Move> {
    move |position| habits.decide(position, 0)
}

#[test]
fn reading_beats_idling_and_mashing() {
    let mash = |it: &Position| Some(if it.age == 0 { Move::Pick(Direction::Up) } else { Move::Throw });
    assert!(wins("good play", Strength::Normal, playing(Habits::of(Strength::Hard))) > 0.85);
    assert_eq!(wins("nothing", Strength::Normal, |_| None), 0.0);
    assert!(wins("mashing", Strength::Normal, mash) < 0.04);
}

#[test]
fn throwing_pays() {
    let hard = Habits::of(Strength::Hard);
    let throwing = wins("good play", Strength::Hard, playing(hard));
    assert!(wins("never throwing", Strength::Hard, playing(Habits { mischief: 0.0, ..hard })) < throwing);
}

/// The screen hides picks, so this takes watching the others' hands, and never misreading one.
#[test]
fn copying_the_first_hand_to_move_loses_to_reading() {
    const REACTION_TICKS: u32 = seconds(0.5);
    let copy = |position: &Position| {
        let (way, at) = position.pupils[1..].iter().filter_map(|it| it.pick).min_by_key(|it| it.1)?;
        (position.age == at + REACTION_TICKS).then_some(Move::Pick(way))
    };
    assert!(wins("copying", Strength::Normal, copy) < 0.25);
    assert!(wins("copying", Strength::Hard, copy) < 0.1);
}

#[test]
fn a_slow_reader_beats_easy_computers() {
    let child = Habits { reading: (3.0, 6.0), accuracy: 0.8, mischief: 0.0, ..Habits::of(Strength::Easy) };
    assert!(wins("a slow reader", Strength::Easy, playing(child)) > 0.6);
}

#[test]
fn the_lead_counts_but_can_be_lost_in_the_double_questions() {
    let (count, mut held, mut ties, mut questions) = (rounds(200, 1000), 0, 0, 0);
    for seed in 0..count {
        let (mut position, mut before) =
            (Position::between(Lineup([Some(Strength::Normal); 4]), seed.into()), [0; 4]);
        while position.phase != Phase::Over {
            before = if position.is_double { before } else { position.points() };
            wait(&mut position, 1);
        }
        let (before, after) = (places(before), places(position.points()));
        held += u32::from((0..4).any(|seat| before[seat] == 0 && after[seat] == 0));
        ties += u32::from(!after.contains(&1));
        questions += position.number + 1;
    }
    println!("{count} rounds, {questions} questions: the lead holds in {held}, and {ties} are tied");
    assert!((40..75).contains(&(100 * held / count)) && 100 * ties / count < 4);
}
