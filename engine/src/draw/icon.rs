//! The icons on buttons.

use glam::IVec2;
use isocade_raster::flat::Blit;
use isocade_raster::{Color, Image, Rect, baked};

use crate::{Text, words};

/// A one-colour symbol, in the order of `art/icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    /// Two bars.
    Pause,
    /// A triangle.
    Play,
    /// A circling arrow.
    Restart,
    /// A house.
    Home,
    /// An arrow pointing left.
    Back,
    /// An arrow that turns back.
    Undo,
    /// An arrow that turns forward.
    Redo,
    /// A light bulb.
    Hint,
    /// A cup.
    Trophy,
    /// Three sliders.
    Settings,
    /// A cross.
    Close,
    /// A tick.
    Check,
    /// A plus sign.
    Plus,
    /// A minus sign.
    Minus,
    /// A small triangle pointing left.
    Left,
    /// A small triangle pointing right.
    Right,
    /// A small triangle pointing up.
    Up,
    /// A small triangle pointing down.
    Down,
    /// A bin.
    Trash,
    /// Rising bars.
    Chart,
    /// An open book.
    Book,
    /// Two triangles.
    Skip,
    /// A padlock.
    Lock,
    /// A gamepad.
    Pad,
    /// A storage box.
    Box,
    /// Two triangles pointing left.
    Rewind,
    /// Three joined dots.
    Share,
    /// A magnifying glass.
    Magnifier,
    /// A figure with open arms.
    Access,
    /// A flag.
    Flag,
    /// A loudspeaker.
    Speaker,
}

impl Icon {
    /// Its width and height in pixels.
    pub const SIDE: i32 = 20;

    /// What a screen reader calls a button that has only this.
    pub fn name(self) -> Text {
        words::ICONS[self as usize]
    }

    /// Paints it round `center`.
    pub fn paint(self, image: &mut Image, center: IVec2, color: Color) {
        let source = Some(Rect::new(0, self as i32 * Self::SIDE, Self::SIDE, Self::SIDE));
        let (tint, opacity) = (color.with_alpha(255), f32::from(color.alpha()) / 255.0);
        image.blit_with(
            baked!("icons"),
            center - Self::SIDE / 2,
            Blit { source, tint, opacity, ..Blit::default() },
        );
    }
}
