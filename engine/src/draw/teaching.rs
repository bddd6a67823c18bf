//! How games teach: a prompt for an input, and a tip that points at something.

use std::fmt::Display;

use glam::{IVec2, ivec2};
use isocade_fonts::Face;
use isocade_raster::Rect;

use super::{Canvas, Glyph, Plates, TextStyle};
use crate::palette::{INK, PAPER};
use crate::{Lang, math};

/// In the usual face, and in the large one.
const TIP_WIDEST_LINES: [i32; 2] = [190, 300];
const TIP_PADDING: i32 = 7;

/// An input and what it does, on one line [`Glyph::HEIGHT`] high.
#[derive(Clone, Copy, Debug)]
pub struct Prompt<'a> {
    /// The input.
    pub glyphs: &'a [Glyph],
    /// What it does.
    pub action: &'a str,
}

impl Prompt<'_> {
    /// Its width in pixels.
    pub fn width(self, lang: Lang) -> i32 {
        indent(self.glyphs, lang) + Face::Text.width(self.action)
    }

    /// Draws it from the top left corner `at`, for a dark ground.
    pub fn draw(self, canvas: &mut Canvas, at: IVec2) {
        let lang = canvas.lang();
        Glyph::paint_row(self.glyphs, canvas, at, lang);
        canvas.text(at + ivec2(indent(self.glyphs, lang), 4), TextStyle::new(Face::Text, PAPER), self.action);
    }
}

/// The room that `glyphs` take before words.
fn indent(glyphs: &[Glyph], lang: Lang) -> i32 {
    if glyphs.is_empty() { 0 } else { Glyph::row_width(glyphs, lang) + 5 }
}

impl Canvas<'_> {
    /// A paper bubble that points at `target`: from above if `room` allows, else from below. It stays inside
    /// `room`, and opens over its first [`Self::TIP_OPENING_TICKS`] of `age`. Returns where it went.
    pub fn tip(&mut self, target: Rect, room: Rect, glyphs: &[Glyph], text: impl Display, age: f32) -> Rect {
        self.formatted(text, |canvas, text| {
            let lang = canvas.lang();
            let indent = indent(glyphs, lang);
            let bubble = place_tip(canvas.tip_size(room, glyphs, text), target, room);
            let opened = math::pop(age / Self::TIP_OPENING_TICKS as f32);
            let open = bubble.centered((bubble.w as f32 * opened) as i32, bubble.h);
            paint_bubble(canvas, open, target);
            canvas.clipped(open.inset(1), |canvas| {
                let mut inside = bubble.inset(TIP_PADDING);
                let at = inside.cut_left(indent).centered(indent, Glyph::HEIGHT).origin();
                Glyph::paint_row(glyphs, canvas, at, lang);
                canvas.label_formatted(
                    inside,
                    TextStyle::new(canvas.tip_face(room, glyphs, text).0, INK),
                    text,
                );
            });
            bubble
        })
    }

    /// The size of a [`tip`](Self::tip) in `room`, for a caller that chooses its place.
    pub fn tip_size(&self, room: Rect, glyphs: &[Glyph], text: &str) -> IVec2 {
        self.tip_face(room, glyphs, text).1
    }

    /// The largest face that the player wants and `room` allows, and the tip's size in it.
    fn tip_face(&self, room: Rect, glyphs: &[Glyph], text: &str) -> (Face, IVec2) {
        let indent = indent(glyphs, self.lang());
        let set_in = |face: Face| {
            let widest =
                TIP_WIDEST_LINES[usize::from(face != Face::Text)].min(room.w - indent - 2 * TIP_PADDING);
            let width = face.wrap(text, widest).map(|line| face.width(line)).max().unwrap_or(0);
            (
                face,
                ivec2(indent + width + 1, TextStyle::new(face, INK).height(text, widest)) + 2 * TIP_PADDING,
            )
        };
        Some(set_in(self.screen.prose()))
            .filter(|(_, size)| size.y <= room.h)
            .unwrap_or_else(|| set_in(Face::Text))
    }

    /// How far the tail of a [`tip`](Self::tip) reaches: towards its target, and to each side.
    pub const TIP_TAIL: i32 = 7;

    /// How long a [`tip`](Self::tip) takes to open; after that it is still.
    pub const TIP_OPENING_TICKS: u32 = 10;
}

fn place_tip(size: IVec2, target: Rect, room: Rect) -> Rect {
    let above = target.y - Canvas::TIP_TAIL - size.y;
    let top = if above >= room.y { above } else { target.bottom() + Canvas::TIP_TAIL };
    let wanted = ivec2(target.center().x - size.x / 2, top);
    let corner = wanted.min(room.origin() + room.size() - size).max(room.origin());
    Rect::new(corner.x, corner.y, size.x, size.y)
}

fn paint_bubble(canvas: &mut Canvas, bubble: Rect, target: Rect) {
    const CORNER: i32 = 6;
    canvas.fill_round_rect(bubble.offset(0, 2), CORNER, INK.with_alpha(90));
    canvas.fill_rimmed(bubble, CORNER, &[INK, PAPER]);
    let margin = CORNER + Canvas::TIP_TAIL;
    if bubble.w < 2 * margin {
        return;
    }
    let x = target.center().x.clamp(bubble.x + margin, bubble.right() - margin);
    let (edge, way) = if bubble.y < target.y { (bubble.bottom() - 1, 1) } else { (bubble.y, -1) };
    for depth in 0..Canvas::TIP_TAIL {
        let row = Rect::around(ivec2(x, edge + way * depth), 2 * (Canvas::TIP_TAIL - depth) - 1, 1);
        canvas.fill_rect(row, INK);
        canvas.fill_rect(row.inset_xy(1, 0), PAPER);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tip_stays_in_its_room_and_off_its_target() {
        let room = Rect::new(4, 50, 472, 300);
        for corner in [ivec2(0, 50), ivec2(460, 60), ivec2(200, 200), ivec2(460, 330)] {
            let target = Rect::new(corner.x, corner.y, 20, 20);
            let tip = place_tip(ivec2(200, 40), target, room);
            assert!(room.encloses(tip) && !tip.overlaps(target), "{tip:?} for {target:?}");
        }
    }
}
