//! A direction picks a word, and the button throws.

use isocade_engine::prelude::*;

use super::layout::Places;
use super::rules::{Move, Position};

/// A tap this near to a word was meant for it.
const TAP_MARGIN: i32 = 8;

pub fn read(position: &Position, tick: &Tick, moves: &mut Moves<Move>) {
    for (_, seat) in position.lineup.people() {
        let input = tick.input.of_seat(seat, tick.screen.bounds);
        let tapped = input.tap.and_then(|point| word_at(point, tick.screen));
        if let Some(way) = tapped.or(input.turn) {
            moves.push_for(seat, Move::Pick(way));
        }
        // On a shared screen, nobody can tell whose finger is on a word.
        let is_on_word = input.tap.or(input.shared_tap).and_then(|it| word_at(it, tick.screen)).is_some();
        if input.acts && !is_on_word {
            moves.push_for(seat, Move::Throw);
        }
    }
}

fn word_at(point: Vec2, screen: &Screen) -> Option<Direction> {
    let words = Places::new(screen).words;
    let within = |margin: i32| words.iter().position(|word| word.inset(-margin).contains(point));
    within(0).or_else(|| within(TAP_MARGIN)).map(|index| Direction::ALL[index])
}
