//! Small pictures of keys, pad buttons and gestures, for prompts.

use glam::{IVec2, ivec2};
use isocade_fonts::Face;
use isocade_raster::{Color, Image, Rect};

use super::Canvas;
use super::TextStyle;
use crate::input::PadButton;
use crate::palette::{BLUE, GOLD, GREEN, INK, PAPER, RED, STONE};
use crate::{Lang, Text, words};

/// A picture of one way to give an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// A key with this on its cap.
    Key(Text),
    /// A pad button.
    Button(PadButton),
    /// The whole d-pad.
    DPad,
    /// The left stick.
    Stick,
    /// A finger tapping.
    Tap,
    /// A finger sliding.
    Swipe,
    /// A finger sliding up and down.
    Scroll,
    /// Two fingers parting.
    Pinch,
    /// The left mouse button.
    Click,
    /// The mouse moving with its left button held.
    Drag,
    /// The right mouse button.
    RightClick,
    /// The mouse wheel.
    Wheel,
}

impl Glyph {
    /// The height of every glyph.
    pub const HEIGHT: i32 = 17;
    /// The four arrow keys.
    pub const ARROWS: Self = Self::key("←↑↓→");
    /// Enter.
    pub const ENTER: Self = Self::Key(words::cap::ENTER);
    /// The space bar.
    pub const SPACE: Self = Self::Key(words::cap::SPACE);
    /// Escape.
    pub const ESCAPE: Self = Self::Key(words::cap::ESCAPE);
    /// The letter keys that move, as they are marked on each language's keyboard.
    pub const WASD: Self = Self::Key(words::cap::WASD);

    /// A key that is marked the same in every language.
    pub const fn key(cap: &'static str) -> Self {
        Self::Key(Text::same(cap))
    }

    /// Its width in pixels.
    pub fn width(self, lang: Lang) -> i32 {
        match self {
            Self::Swipe | Self::Drag | Self::Pinch => 27,
            Self::Scroll => 23,
            _ => self.cap(lang).map_or(Self::HEIGHT, |cap| (Face::Small.width(cap) + 10).max(Self::HEIGHT)),
        }
    }

    /// The width of `glyphs` side by side.
    pub fn row_width(glyphs: &[Self], lang: Lang) -> i32 {
        glyphs.iter().map(|glyph| glyph.width(lang) + 2).sum::<i32>() - 2
    }

    /// Paints `glyphs` side by side from the top left corner `at`.
    pub fn paint_row(glyphs: &[Self], canvas: &mut Canvas, mut at: IVec2, lang: Lang) {
        for glyph in glyphs {
            glyph.paint(canvas, at, lang);
            at.x += glyph.width(lang) + 2;
        }
    }

    /// Paints it from the top left corner `at`.
    pub fn paint(self, canvas: &mut Canvas, at: IVec2, lang: Lang) {
        let (swaps_confirm, image): (bool, &mut Image) = (canvas.screen.swaps_confirm, canvas);
        let rect = Rect::new(at.x, at.y, self.width(lang), Self::HEIGHT);
        if let Some(cap) = self.cap(lang) {
            return key_cap(image, rect, cap, matches!(self, Self::Button(_)));
        }
        let middle = rect.center();
        match self {
            Self::Button(
                button @ (PadButton::South | PadButton::East | PadButton::West | PadButton::North),
            ) => {
                face_buttons(image, middle, if swaps_confirm { button.swapped() } else { button });
            }
            Self::Button(button) => d_pad(image, middle, Some(button)),
            Self::Stick => stick(image, middle),
            Self::Tap => {
                image.stroke_circle((middle + ivec2(-1, -4)).as_vec2(), 5.0, 1.0, GOLD[4]);
                hand(image, middle);
            }
            Self::Swipe => hand(image, middle + ivec2(1, -1)),
            Self::Scroll => {
                hand(image, middle - ivec2(4, 0));
                for (side, depth) in arrowheads() {
                    image.fill_rect(
                        Rect::around(middle + ivec2(7, side * (6 - depth)), 2 * depth + 1, 1),
                        GOLD[3],
                    );
                }
            }
            Self::Pinch => [-4, 4].into_iter().for_each(|dx| dot(image, middle + ivec2(dx, 0), PAPER)),
            Self::Click | Self::Drag => mouse(image, middle, Rect::new(-4, -6, 4, 6)),
            Self::RightClick => mouse(image, middle, Rect::new(1, -6, 4, 6)),
            Self::Wheel => mouse(image, middle, Rect::new(-1, -6, 3, 6)),
            Self::DPad | Self::Key(_) => d_pad(image, middle, None),
        }
        if matches!(self, Self::Swipe | Self::Drag | Self::Pinch) {
            for (side, depth) in arrowheads() {
                let column = Rect::new(middle.x + side * (13 - depth), middle.y - depth, 1, 2 * depth + 1);
                image.fill_rect(column, GOLD[3]);
            }
        }
    }

    fn cap(self, lang: Lang) -> Option<&'static str> {
        match self {
            Self::Key(cap) => Some(cap.get(lang)),
            Self::Button(button @ (PadButton::L | PadButton::R | PadButton::Start | PadButton::Select)) => {
                Some(button.name())
            }
            _ => None,
        }
    }
}

/// The slices of two opposite arrowheads: the side, and the depth from the tip.
fn arrowheads() -> impl Iterator<Item = (i32, i32)> {
    [-1, 1].into_iter().flat_map(|side| (0..4).map(move |depth| (side, depth)))
}

fn key_cap(image: &mut Image, rect: Rect, cap: &str, on_pad: bool) {
    let (radius, side, top, ink) =
        if on_pad { (6, STONE[0], STONE[2], PAPER) } else { (3, STONE[3], STONE[5], INK) };
    image.fill_round_rect(rect, radius, INK);
    image.fill_round_rect(rect.inset(1), radius - 1, side);
    image.fill_round_rect(Rect { h: rect.h - 4, ..rect.inset(1) }, radius - 1, top);
    TextStyle::new(Face::Small, ink).centered().paint(image, ivec2(rect.center().x, rect.y + 4), cap);
}

fn dot(image: &mut Image, center: IVec2, color: Color) {
    image.fill_round_rect(Rect::around(center, 7, 7), 3, INK);
    image.fill_round_rect(Rect::around(center, 5, 5), 2, color);
}

/// The diamond of four with one lit: its place tells which, whatever letter the maker printed there.
fn face_buttons(image: &mut Image, middle: IVec2, lit: PadButton) {
    let places = [
        (PadButton::North, ivec2(0, -5), GOLD[4]),
        (PadButton::West, ivec2(-5, 0), BLUE[4]),
        (PadButton::East, ivec2(5, 0), RED[4]),
        (PadButton::South, ivec2(0, 5), GREEN[4]),
    ];
    for (button, offset, color) in places {
        dot(image, middle + offset, if button == lit { color } else { STONE[2] });
    }
}

fn d_pad(image: &mut Image, middle: IVec2, lit: Option<PadButton>) {
    for (grow, color) in [(2, INK), (0, if lit.is_some() { STONE[2] } else { STONE[5] })] {
        image.fill_rect(Rect::around(middle, 15 + grow, 5 + grow), color);
        image.fill_rect(Rect::around(middle, 5 + grow, 15 + grow), color);
    }
    image.fill_rect(Rect::around(middle, 3, 3), STONE[3]);
    if let Some(direction) = crate::input::Direction::ALL.into_iter().find(|way| Some(way.button()) == lit) {
        image.fill_rect(Rect::around(middle + direction.step() * 5, 5, 5), GOLD[4]);
    }
}

fn stick(image: &mut Image, middle: IVec2) {
    for (side, color) in [(17, INK), (15, STONE[2]), (11, INK), (9, STONE[5]), (3, STONE[3])] {
        image.fill_round_rect(Rect::around(middle, side, side), side / 2, color);
    }
}

fn hand(image: &mut Image, middle: IVec2) {
    let parts = [Rect::new(-3, -5, 3, 9), Rect::new(-3, 0, 9, 8), Rect::new(-6, 2, 4, 3)];
    for (grow, color) in [(1, INK), (0, PAPER)] {
        for part in parts {
            image.fill_round_rect(part.offset(middle.x, middle.y).inset(-grow), 1 + grow, color);
        }
    }
    for knuckle in [0, 3] {
        image.fill_rect(Rect::new(middle.x + knuckle, middle.y, 1, 3), STONE[3]);
    }
}

fn mouse(image: &mut Image, middle: IVec2, lit: Rect) {
    image.fill_round_rect(Rect::around(middle, 13, 17), 5, INK);
    image.fill_round_rect(Rect::around(middle, 11, 15), 4, STONE[5]);
    image.fill_rect(Rect::new(middle.x - 5, middle.y, 11, 1), INK);
    image.fill_rect(Rect::new(middle.x, middle.y - 7, 1, 7), INK);
    image.fill_rect(lit.offset(middle.x, middle.y), RED[3]);
}
