//! The look of plaques, words and buttons in each view.

use isocade_engine::palette::{INK, NIGHT, Ramp};
use isocade_engine::prelude::*;

use super::phosphor::GLOW;
use crate::layout::{BADGE_RISE, View};

/// Stone and brass over the dungeon, or lines of light on the tube.
#[derive(Clone, Copy)]
pub struct Skin(pub View);

impl Skin {
    pub fn ramp(self, in_dungeon: &'static Ramp) -> &'static Ramp {
        if self.0 == View::Ascii { &GLOW } else { in_dungeon }
    }

    pub fn words(self, face: Face, ramp: &'static Ramp, shade: usize) -> TextStyle {
        let edge = if self.0 == View::Ascii { GLOW[1] } else { INK };
        TextStyle::new(face, self.ramp(ramp)[shade]).outlined(edge).centered()
    }

    pub fn plaque(self, image: &mut Image, rect: Rect, trim: &Ramp, is_lit: bool) {
        if self.0 == View::Ascii {
            image.stroke_round_rect(rect.inset(-1), 4, 3, GLOW[3].with_alpha(45));
            image.fill_round_rect(rect, 3, GLOW[usize::from(is_lit)].with_alpha(235));
            return image.stroke_round_rect(rect, 3, 1, GLOW[2 + usize::from(is_lit)]);
        }
        image.fill_round_rect(rect.offset(0, 2), 4, INK.with_alpha(120));
        image.fill_rimmed(rect, 4, &[INK, trim[1]]);
        image.fill_round_rect(Rect { h: rect.h - 4, ..rect.inset(1) }, 3, trim[2]);
        image.fill_rect(Rect::new(rect.x + 4, rect.y + 1, rect.w - 8, 1), trim[4]);
        let face = rect.inset(3);
        image.gradient(face, &NIGHT[usize::from(is_lit)..][..2]);
        image.stroke_rect(face, INK);
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let rivet = face.origin() + (face.size() - 2) * ivec2(x, y);
            image.fill_rect(Rect::new(rivet.x, rivet.y, 2, 2), trim[3]);
        }
    }

    /// Paints a button, and returns its face. `glyphs` are its key and its pad button.
    pub fn button(self, canvas: &mut Canvas, id: &str, rect: Rect, trim: &Ramp, glyphs: [Glyph; 2]) -> Rect {
        let state = canvas.state_of(id);
        let face = rect.offset(0, 2 * i32::from(state.pressed));
        self.plaque(canvas, face, trim, state.pressed || state.hovered);
        let lang = canvas.lang();
        let glyph = match canvas.screen.device {
            Device::Keyboard => glyphs[0],
            Device::Pad => glyphs[1],
            Device::Touch | Device::Mouse => return face,
        };
        glyph.paint(canvas, ivec2(face.right() - glyph.width(lang) + 1, face.y - BADGE_RISE), lang);
        face
    }
}
