//! Turns touch, keys and pad into moves. Nothing is queued: a press takes its turn on the tick it arrives.

mod walk;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::walk::Walk;
use crate::rules::{Cell, Move, Phase, Run, steps_between};
use crate::stage::Stage;
use crate::text;

pub const WAIT: &str = "wait";
pub const BOMB: &str = "bomb";
pub const NEXT: &str = "next";
pub const LEAVE: &str = "leave";
pub const RETRY: &str = "retry";
const GUIDE: &str = "guide";
const GUIDE_BUTTON: PadButton = PadButton::North;
pub const WAIT_BUTTON: PadButton = PadButton::South;
pub const BOMB_BUTTON: PadButton = PadButton::West;
pub const QUESTION_HEIGHT: i32 = 112;

/// What the controls remember from tick to tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub walk: Walk,
    /// The cell that a click would walk to.
    pub pointed: Option<Cell>,
    pub is_guide_open: bool,
}

impl Controls {
    /// This tick's moves. `offset` is from world pixels to frame pixels.
    pub fn moves(&mut self, tick: &Tick, run: &Run, stage: &Stage, offset: IVec2) -> Vec<Move> {
        let input = tick.input;
        let cell_at = |point| cell_at(point, run, stage, offset);
        if self.is_guide_open {
            self.is_guide_open = !closes_guide(tick);
            return Vec::new();
        }
        if tick.activated(GUIDE) {
            *self = Self { is_guide_open: true, ..Self::default() };
            return Vec::new();
        }
        self.pointed = input.hover().and_then(cell_at).filter(|&cell| run.plan.is_open(cell));

        let mut moves = pressed_moves(tick, run);
        if !moves.is_empty() {
            self.walk.stop();
        }
        for gesture in input.gestures() {
            let step = match *gesture {
                Gesture::Swipe(contact, way) => self.walk.swipe(contact.pointer, way, run),
                Gesture::Tap(point) => cell_at(point).and_then(|goal| self.walk.head_for(goal, run)),
                Gesture::Press(_) => {
                    self.walk.stop();
                    None
                }
                _ => None,
            };
            moves.extend(step.map(Move::Step));
        }
        if moves.is_empty() {
            moves.extend(self.walk.tick(input, run).map(Move::Step));
        }
        moves
    }

    pub fn lay_out(&self, run: &Run, stage: &Stage, offset: IVec2, lang: Lang, layout: &mut Layout) {
        // Not the turn or the hero's cell, so that quick taps keep walking.
        layout.about((run.level, run.phase(), self.is_guide_open));
        if let Some(rect) = stage.guide.filter(|_| run.phase() == Phase::Exploring) {
            let icon = if self.is_guide_open { Icon::Close } else { Icon::Book };
            layout.add(Widget::hud(GUIDE, rect, icon).pad(GUIDE_BUTTON).letter('h'));
        }
        if !self.is_guide_open {
            lay_out_play(run, stage, offset, lang, layout);
        }
    }
}

fn lay_out_play(run: &Run, stage: &Stage, offset: IVec2, lang: Lang, layout: &mut Layout) {
    let button = |id, rect| Widget::button(id, rect).focusable(false).look(Look::Custom);
    match run.phase() {
        Phase::Exploring => {
            for (way, id) in Direction::ALL.into_iter().zip(["up", "down", "left", "right"]) {
                let middle = stage.lattice.middle((run.attempt.hero + way.step()).as_vec2()).as_ivec2();
                let size = stage.lattice.cell_size();
                layout.add(Widget::world(id, Rect::around(middle + offset, size.x, size.y)));
            }
            layout.add(button(WAIT, stage.wait).pad(WAIT_BUTTON).silent());
            layout.add(button(BOMB, stage.bomb).pad(BOMB_BUTTON).letter('b').silent());
        }
        Phase::Cleared => {
            let [next, leave] = answers(stage.prompt(run.attempt.hero.as_vec2(), QUESTION_HEIGHT));
            layout.add(button(NEXT, next).pad(PadButton::South).letter(text::yes_letter(lang)));
            layout.add(button(LEAVE, leave).pad(PadButton::East).letter('n'));
        }
        Phase::Caught | Phase::Won => {}
    }
}

/// The places of yes and no in the panel of a question.
pub fn answers(panel: Rect) -> [Rect; 2] {
    let row = panel.inset_xy(28, 10).cut_bottom(44);
    [0, 1].map(|index| row.column(index, 2, 12))
}

/// The cell meant by a frame pixel, on the map or the board. Cells are smaller than fingers, so a miss that
/// lands on a wall means the nearest floor, unless it is the wall beside the hero.
fn cell_at(pixel: Vec2, run: &Run, stage: &Stage, offset: IVec2) -> Option<Cell> {
    let point = match stage.map.filter(|map| map.contains(pixel)) {
        Some(map) => (pixel - map.origin().as_vec2()) / (map.w / run.plan.size().x) as f32,
        None => stage.lattice.unproject(pixel - offset.as_vec2()),
    };
    let cell = point.floor().as_ivec2();
    if !run.plan.contains(cell) {
        return None;
    }
    if run.plan.is_open(cell) || steps_between(cell, run.attempt.hero) == 1 {
        return Some(cell);
    }
    let miss = |floor: &Cell| point.distance_squared(floor.as_vec2() + 0.5);
    run.plan.neighbours(cell).min_by(|a, b| miss(a).total_cmp(&miss(b)))
}

/// The moves of keys and buttons.
fn pressed_moves(tick: &Tick, run: &Run) -> Vec<Move> {
    let input = tick.input;
    let mut moves: Vec<Move> = input.turns(Seat::Any).map(Move::Step).collect();
    if moves.is_empty() {
        moves.extend(input.steps().find(|&way| walk::is_safe(run, way)).map(Move::Step));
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
pub fn answer(tick: &Tick) -> Option<bool> {
    let input = tick.input;
    let typed_yes = input.shortcut('y') || input.shortcut(text::yes_letter(tick.screen.lang));
    let is_yes = typed_yes || input.pressed(Key::Enter) || tick.activated(NEXT) || tick.activated(RETRY);
    (is_yes || input.shortcut('n') || tick.activated(LEAVE)).then_some(is_yes)
}
