//! Each seat's direction and button into moves.

use isocade_engine::prelude::*;

use super::layout;
use super::rules::{Move, Position};

pub fn read(Position { lineup, race, .. }: &Position, tick: &Tick, moves: &mut Moves<Move>) {
    for (index, seat) in lineup.people() {
        let (input, racer) = (tick.input.of_seat(seat, tick.screen.bounds), &race.racers[index]);
        // The camera looks along the ground's Y, so a direction on screen is the same one there.
        if input.axis.distance(racer.lean) > 0.01 {
            moves.push_for(seat, Move::Lean(input.axis));
        }
        let tap = input.tap.filter(|_| racer.cursor.is_some());
        match tap.and_then(|pixel| layout::spot_at(race, tick.screen, pixel)) {
            Some(spot) => moves.push_for(seat, Move::Place(spot as u8)),
            None if input.acts => moves.push_for(seat, Move::Act),
            None => {}
        }
    }
}
