//! Where things go, and what can be tapped. The whole room is always in sight, since any cell may matter.

use isocade_engine::prelude::*;

use super::rules::{Phase, Position, SIZE};
use crate::layout::Lattice;
use crate::layout::widgets::{BOMB, BOMB_BUTTON, WAIT, WAIT_BUTTON, guide_button};
use crate::rules::Cell;

const WIDE: Lattice = Lattice { across: ivec2(36, 4), down: ivec2(-7, 28), wall_height: 9, zoom: 1 };
const UPRIGHT: Lattice = Lattice { across: ivec2(35, 3), down: ivec2(-4, 32), ..WIDE };
const TALL: Lattice = Lattice { down: ivec2(-4, 42), ..UPRIGHT };
/// Portrait frames this tall have room for deeper cells.
const TALL_FRAME: i32 = 600;
const STATUS_SIZE: IVec2 = ivec2(252, 36);
const BUTTON_SIZE: IVec2 = ivec2(66, 50);
const RELIC_PITCH: i32 = 29;
const OFFER_HEADING: i32 = 40;

#[derive(Clone, Copy, Debug)]
pub struct Places {
    pub lattice: Lattice,
    /// From world pixels to frame pixels.
    pub offset: IVec2,
    pub status: Rect,
    pub wait: Rect,
    pub bomb: Rect,
    /// Where a tip or a rule is written.
    pub note: Rect,
    /// The panel of relics to choose from.
    pub offer: Rect,
    guide: Rect,
    first_relic: Rect,
    is_portrait: bool,
}

impl Places {
    pub fn new(screen: &Screen) -> Self {
        let (is_portrait, mut rest) = (screen.is_portrait(), screen.safe.inset(Screen::MARGIN));
        let (is_tall, top) = (rest.h >= TALL_FRAME, rest.cut_top(46));
        let status = Rect { y: top.y + 2, ..top.centered(STATUS_SIZE.x, STATUS_SIZE.y) };
        let (lattice, first_relic, [wait, bomb], note);
        if is_portrait {
            lattice = if is_tall { TALL } else { UPRIGHT };
            first_relic =
                rest.cut_top(RELIC_PITCH).centered(9 * RELIC_PITCH, RELIC_PITCH).cut_left(RELIC_PITCH);
            let buttons =
                rest.cut_bottom(if is_tall { 84 } else { 54 }).centered(232, if is_tall { 60 } else { 50 });
            [wait, bomb] = [0, 1].map(|column| buttons.column(column, 2, 12));
            note = rest.cut_bottom(54).cut_top(46);
        } else {
            lattice = WIDE;
            first_relic = Rect::new(rest.x, rest.y, RELIC_PITCH, RELIC_PITCH);
            let mut buttons = Rect { x: rest.right() - BUTTON_SIZE.x, w: BUTTON_SIZE.x, ..rest };
            let lower = buttons.cut_bottom(BUTTON_SIZE.y);
            [wait, bomb] = [lower, lower.offset(0, -BUTTON_SIZE.y - 12)];
            let strip = Rect { w: rest.w - BUTTON_SIZE.x - 6, ..rest.cut_bottom(36) };
            note = strip.centered(strip.w.min(560), strip.h);
            // The slant of the room leaves its bottom right corner to the buttons.
            rest.w -= if rest.w < 520 { 12 } else { 0 };
        }
        let offer =
            screen.safe.centered(if is_portrait { 344 } else { 468 }, if is_portrait { 312 } else { 232 });
        let offset = rest.center() + ivec2(0, 3) - lattice.project(SIZE.as_vec2() / 2.0).as_ivec2();
        let guide = screen.corner(Corner::TopLeft, 0);
        // On the left, the room reaches down to the bottom row.
        let (bomb, note) = match screen.left_handed && !is_portrait {
            true => {
                let bomb = wait.offset(-wait.w - 6, 0);
                (bomb, Rect { w: note.w.min(bomb.x - 6 - note.x), ..note })
            }
            false => (bomb, note),
        };
        let [wait, bomb, note] = [wait, bomb, note].map(|rect| screen.handed(rect));
        Self { lattice, offset, status, wait, bomb, note, offer, guide, first_relic, is_portrait }
    }

    /// The frame pixel in the middle of a cell, or of a place between cells.
    pub fn middle(&self, cell: Vec2) -> Vec2 {
        self.lattice.middle(cell).round() + self.offset.as_vec2()
    }

    pub fn cell_at(&self, pixel: Vec2) -> Cell {
        self.lattice.unproject(pixel - self.offset.as_vec2()).floor().as_ivec2()
    }

    /// Where the relic that was taken `index`th shows.
    pub fn relic(&self, index: usize) -> Rect {
        let shift = index as i32 * RELIC_PITCH;
        if self.is_portrait { self.first_relic.offset(shift, 0) } else { self.first_relic.offset(0, shift) }
    }

    pub fn offer_heading(&self) -> Rect {
        Rect { h: OFFER_HEADING, ..self.offer }
    }

    pub fn card(&self, index: usize) -> Rect {
        let cards = self.offer.inset(10).cut_bottom(self.offer.h - OFFER_HEADING - 10);
        if self.is_portrait { cards.row(index as i32, 3, 8) } else { cards.column(index as i32, 3, 8) }
    }
}

/// What is up besides the room.
#[derive(Clone, Copy, Debug)]
pub struct Overlays {
    pub is_guide_open: bool,
    pub is_offer_ready: bool,
    pub has_note: bool,
}

pub fn lay_out(position: &Position, places: &Places, overlays: Overlays, layout: &mut Layout) {
    let Overlays { is_guide_open, is_offer_ready, has_note } = overlays;
    let (phase, floor) = (position.phase(), &position.floor);
    // Not the turn or the hero's cell, so that quick taps keep walking.
    layout.about((position.depth, phase, is_guide_open, is_offer_ready));
    let is_opening = position.is_untouched() && !is_guide_open && !has_note;
    layout.lesson = is_opening.then_some(places.note);
    match phase {
        Phase::Exploring if !is_guide_open => {
            for (way, id) in Direction::ALL.into_iter().zip(["up", "down", "left", "right"]) {
                let middle = places.middle((floor.hero.cell + way.step()).as_vec2()).as_ivec2();
                let size = places.lattice.cell_size();
                layout.add(Widget::world(id, Rect::around(middle, size.x, size.y)));
            }
            let button = |id, rect| Widget::button(id, rect).focusable(false).look(Look::Custom).silent();
            layout.add(button(WAIT, places.wait).pad(WAIT_BUTTON));
            layout.add(button(BOMB, places.bomb).pad(BOMB_BUTTON).letter('b'));
        }
        Phase::Choosing if is_offer_ready && !is_guide_open => {
            for (index, digit) in ['1', '2', '3'].into_iter().enumerate() {
                let card = Widget::button(format_args!("relic-{digit}"), places.card(index));
                layout.add(card.look(Look::Custom).letter(digit).silent());
            }
        }
        _ => {}
    }
    if phase == Phase::Exploring || phase == Phase::Choosing && is_offer_ready {
        layout.add(guide_button(places.guide, is_guide_open));
    }
}
