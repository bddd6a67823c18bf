//! Turns touch, keys and pad into moves. Nothing is queued: a press takes its turn on the tick it arrives.

mod walk;

use isocade_engine::prelude::*;
use isocade_engine::words;
use serde::{Deserialize, Serialize};

use self::walk::Walk;
use crate::layout::Places;
use crate::layout::widgets::{BOMB, GUIDE, LEAVE, NEXT, WAIT};
use crate::rules::{Cell, Move, Phase, Position, steps_between};
use crate::text::RETRY;

/// What the controls remember from tick to tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub walk: Walk,
    /// The cell that a click would walk to.
    pub pointed: Option<Cell>,
    pub is_guide_open: bool,
}

impl Controls {
    /// `offset` is from world pixels to frame pixels.
    pub fn read(
        &mut self,
        position: &Position,
        places: &Places,
        offset: IVec2,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) {
        match (position.phase(), answer(tick)) {
            (Phase::Exploring, _) => moves.extend(self.turns(tick, position, places, offset)),
            (Phase::Won, _) | (_, None) => {}
            (_, Some(false)) => tick.leave(),
            (_, Some(true)) => moves.push(Move::CarryOn),
        }
    }

    fn turns(&mut self, tick: &Tick, position: &Position, places: &Places, offset: IVec2) -> Vec<Move> {
        let input = tick.input;
        let cell_at = |point| cell_at(point, position, places, offset);
        if self.is_guide_open {
            self.is_guide_open = !closes_guide(tick);
            return Vec::new();
        }
        if tick.activated(GUIDE) {
            *self = Self { is_guide_open: true, ..Self::default() };
            return Vec::new();
        }
        self.pointed = input.hover().and_then(cell_at).filter(|&cell| position.grid.is_open(cell));

        let mut moves = pressed_moves(tick, position);
        if !moves.is_empty() {
            self.walk.stop();
        }
        for gesture in input.gestures() {
            let step = match *gesture {
                Gesture::Swipe(contact, way) => self.walk.swipe(contact.pointer, way, position),
                Gesture::Tap(point) => cell_at(point).and_then(|goal| self.walk.head_for(goal, position)),
                Gesture::Press(_) => {
                    self.walk.stop();
                    None
                }
                _ => None,
            };
            moves.extend(step.map(Move::Step));
        }
        if moves.is_empty() {
            moves.extend(self.walk.tick(input, position).map(Move::Step));
        }
        moves
    }
}

/// The cell meant by a frame pixel, on the map or the board. Cells are smaller than fingers, so a miss that
/// lands on a wall means the nearest floor, unless it is the wall beside the hero.
fn cell_at(pixel: Vec2, position: &Position, places: &Places, offset: IVec2) -> Option<Cell> {
    let point = match places.map.filter(|map| map.contains(pixel)) {
        Some(map) => (pixel - map.origin().as_vec2()) / (map.w / position.grid.size().x) as f32,
        None => places.lattice.unproject(pixel - offset.as_vec2()),
    };
    let cell = point.floor().as_ivec2();
    if !position.grid.contains(cell) {
        return None;
    }
    if position.grid.is_open(cell) || steps_between(cell, position.attempt.hero) == 1 {
        return Some(cell);
    }
    let miss = |floor: &Cell| point.distance_squared(floor.as_vec2() + 0.5);
    position.grid.neighbours(cell).min_by(|a, b| miss(a).total_cmp(&miss(b)))
}

/// The moves of keys and buttons.
fn pressed_moves(tick: &Tick, position: &Position) -> Vec<Move> {
    let input = tick.input;
    let mut moves: Vec<Move> = input.turns(Seat::Any).map(Move::Step).collect();
    if moves.is_empty() {
        moves.extend(input.steps().find(|&way| walk::is_safe(position, way)).map(Move::Step));
    }
    moves.extend(input.shortcuts().matches('.').map(|_| Move::Wait));
    moves.extend((input.pressed(Key::Space) || tick.activated(WAIT)).then_some(Move::Wait));
    moves.extend((input.shortcut('b') || tick.activated(BOMB)).then_some(Move::Bomb));
    moves
}

fn closes_guide(tick: &Tick) -> bool {
    let input = tick.input;
    tick.activated(GUIDE)
        || [Key::Enter, Key::Space].into_iter().any(|key| input.pressed(key))
        || [PadButton::South, PadButton::East].into_iter().any(|button| input.pressed(button))
        || input.turns(Seat::Any).next().is_some()
        || input.gestures().iter().any(|gesture| matches!(gesture, Gesture::Release(_)))
}

/// Yes or no to the question that ends a level, if the player gave either on this tick.
fn answer(tick: &Tick) -> Option<bool> {
    let input = tick.input;
    let typed_yes = input.shortcut('y') || input.shortcut(words::yes_letter(tick.screen.lang));
    let is_yes = typed_yes || input.pressed(Key::Enter) || tick.activated(NEXT) || tick.activated(RETRY);
    (is_yes || input.shortcut('n') || tick.activated(LEAVE)).then_some(is_yes)
}
