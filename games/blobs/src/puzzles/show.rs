//! The classic show, started afresh for each try, and the stars of the card.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::controls::{CARD_TICKS, Controls};
use super::layout;
use super::rules::{Event, Fate, Position};
use crate::show::{self as classic, Act, Deed};

const STAR_GAP_TICKS: u32 = 12;
const STAR_SEMITONES: [f32; 3] = [0.0, 4.0, 7.0];

/// When a star lands on the card, by its place from 0, in ticks since the puzzle was solved.
pub fn star_ticks(place: u8) -> u32 {
    CARD_TICKS + STAR_GAP_TICKS * (u32::from(place) + 1)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub board: classic::Show,
}

impl Show {
    pub fn new(position: &Position) -> Self {
        Self { board: classic::Show::new(position.board(), position.stage.number().into(), &Tips::default()) }
    }

    pub fn tick(&mut self, position: &Position, controls: &Controls, events: &[Event], tick: &mut Tick) {
        let mut played = Vec::new();
        for &event in events {
            match event {
                Event::SetUp => self.set_up(position, tick),
                Event::Board(event) => played.push(event),
                Event::Ended(Fate::OutOfMoves) => tick.sound("draw"),
                Event::Refused => tick.sound("deny"),
                Event::Ended(_) | Event::Recorded => {}
            }
        }
        self.board.perform(&played, &position.attempt, tick);
        let grid = layout::places(tick.screen, position).grid;
        self.board.tick(&position.attempt, &controls.board, &grid, controls.fate_ticks, tick);
        let landing = (0..position.stars()).find(|&place| star_ticks(place) == controls.fate_ticks);
        if let Some(place) = landing.filter(|_| position.fate() == Some(Fate::Solved)) {
            let pitch = math::semitones(STAR_SEMITONES[usize::from(place)]);
            tick.sound_with("star", Tone { pitch, ..Tone::default() });
        }
    }

    /// The blobs wobble into place. The clock runs on, so that the clouds stay where they are.
    fn set_up(&mut self, position: &Position, tick: &mut Tick) {
        let (start, board) = (self.board.clock, position.board());
        *self = Self::new(position);
        self.board.clock = start;
        if !position.is_on_map {
            let blobs = (board.floor - board.empty()).iter();
            self.board.acts.extend(blobs.map(|cell| Act { cell, deed: Deed::Jiggle, start, order: 0 }));
            tick.sound("set-up");
        }
    }
}
