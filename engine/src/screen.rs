//! What a game knows of the display and its player's preferences.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use glam::{IVec2, Vec2};
use isocade_fonts::Face;
use isocade_raster::Rect;
use serde::{Deserialize, Serialize};

use crate::Lang;
use crate::input::Device;
use crate::ui::BUTTON_SIDE;

/// A size that a frame can have, in either orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameSize(IVec2);

impl FrameSize {
    /// The short side, in pixels.
    pub const SHORT: i32 = 360;
    /// The long side follows the window within this range.
    pub const LONG: RangeInclusive<i32> = 480..=800;

    /// The size, if a frame can have it.
    pub fn new(width: i32, height: i32) -> Option<Self> {
        let valid = width.min(height) == Self::SHORT && Self::LONG.contains(&width.max(height));
        valid.then_some(Self(IVec2::new(width, height)))
    }

    /// The frame whose shape is nearest to that of a window, which may have any size.
    pub fn fitting(width: u32, height: u32) -> Self {
        let (short, long) = (u64::from(width.min(height).max(1)), u64::from(width.max(height)));
        let range = (*Self::LONG.start() as u64, *Self::LONG.end() as u64);
        let long = (long * Self::SHORT as u64 / short).clamp(range.0, range.1) as i32;
        Self(if height > width { IVec2::new(Self::SHORT, long) } else { IVec2::new(long, Self::SHORT) })
    }

    /// Width and height.
    pub fn pixels(self) -> IVec2 {
        self.0
    }

    /// Whether it is taller than wide.
    pub fn is_portrait(self) -> bool {
        self.0.y > self.0.x
    }

    /// The same size in the other orientation.
    pub fn turned(self) -> Self {
        Self(IVec2::new(self.0.y, self.0.x))
    }
}

impl Default for FrameSize {
    fn default() -> Self {
        Self(IVec2::new(640, Self::SHORT))
    }
}

impl fmt::Display for FrameSize {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.0.x, self.0.y)
    }
}

impl FromStr for FrameSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let sides = text.split_once(['x', 'X', '×']);
        let size = sides.and_then(|(width, height)| Self::new(width.parse().ok()?, height.parse().ok()?));
        size.ok_or_else(|| {
            format!("bad size {text:?}; use WxH, with a short side of 360 and a long side of 480 to 800")
        })
    }
}

/// The margins that a notch or system bar covers, in frame pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insets {
    /// Left margin.
    pub left: u8,
    /// Top margin.
    pub top: u8,
    /// Right margin.
    pub right: u8,
    /// Bottom margin.
    pub bottom: u8,
}

impl Insets {
    /// The widest margin that layouts make room for.
    pub const MAX: u8 = 64;

    /// The same margins as a turned screen meets them.
    pub fn turned(self) -> Self {
        Self { left: self.top, top: self.right, right: self.bottom, bottom: self.left }
    }

    /// What is left of `area`.
    pub fn shrink(self, area: Rect) -> Rect {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(|side| i32::from(side.min(Self::MAX)));
        Rect::new(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
    }
}

/// A corner of the safe area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    /// Top left.
    TopLeft,
    /// Top right.
    TopRight,
    /// Bottom left.
    BottomLeft,
    /// Bottom right.
    BottomRight,
}

/// Everything outside a game's state that its layout and picture may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// The whole frame. The world fills it.
    pub bounds: Rect,
    /// The part that no notch covers. Text and buttons stay inside it.
    pub safe: Rect,
    /// The player's language.
    pub lang: Lang,
    /// The device last used, for prompts.
    pub device: Device,
    /// Whether to leave out shake and flashes.
    pub reduced_motion: bool,
    /// Whether to set prose in a [larger face](Self::prose).
    pub large_text: bool,
    /// Whether touch controls that favour one side go on [the other](Self::handed).
    pub left_handed: bool,
    /// How far a stick must be tilted to count, in hundredths.
    pub dead_zone_percent: u8,
    /// Whether pads have South and East the other way round, so that prompts should too.
    pub swaps_confirm: bool,
    /// Whether strangers share this machine, so that nothing personal should be offered.
    pub kiosk: bool,
    /// Whether the program can close itself, which a web page cannot.
    pub can_quit: bool,
    /// Whether the host has a way for the player to pick a file.
    pub can_open_files: bool,
    /// Whether the picture is turned a quarter clockwise afterwards, to fit a portrait frame.
    pub turned: bool,
}

impl Screen {
    /// The gap between corner buttons, and between them and the edge.
    pub const MARGIN: i32 = 4;
    /// Worn sticks rest as far as a quarter from the centre.
    pub const USUAL_DEAD_ZONE_PERCENT: u8 = 30;

    /// An English screen of `size` with no insets.
    pub fn new(size: FrameSize) -> Self {
        let bounds = Rect::new(0, 0, size.0.x, size.0.y);
        Self {
            bounds,
            safe: bounds,
            lang: Lang::En,
            device: Device::Keyboard,
            reduced_motion: false,
            large_text: false,
            left_handed: false,
            dead_zone_percent: Self::USUAL_DEAD_ZONE_PERCENT,
            swaps_confirm: false,
            kiosk: false,
            can_quit: true,
            can_open_files: false,
            turned: false,
        }
    }

    /// Whether it is taller than wide.
    pub fn is_portrait(&self) -> bool {
        self.bounds.h > self.bounds.w
    }

    /// The face for prose that has room to grow.
    pub fn prose(&self) -> Face {
        if self.large_text { Face::Heading } else { Face::Text }
    }

    /// The place of a touch control that suits a right-handed player at `rect`.
    pub fn handed(&self, rect: Rect) -> Rect {
        if self.left_handed {
            Rect { x: self.safe.x + self.safe.right() - rect.right(), ..rect }
        } else {
            rect
        }
    }

    /// The tilt within which a stick is at rest.
    pub fn dead_zone(&self) -> f32 {
        f32::from(self.dead_zone_percent) / 100.0
    }

    /// Where a point of this screen lies in the frame that scripts and reports speak of.
    pub fn to_output(&self, point: Vec2) -> Vec2 {
        if self.turned { Vec2::new(self.bounds.h as f32 - point.y, point.x) } else { point }
    }

    /// The inverse of [`to_output`](Self::to_output).
    pub fn point_at_output(&self, point: Vec2) -> Vec2 {
        if self.turned { Vec2::new(point.y, self.bounds.h as f32 - point.x) } else { point }
    }

    /// Where a rectangle of this screen lies in the output frame.
    pub fn rect_to_output(&self, rect: Rect) -> Rect {
        if self.turned { Rect::new(self.bounds.h - rect.bottom(), rect.x, rect.h, rect.w) } else { rect }
    }

    /// The place of a button in `corner`, `slot` buttons in from the side.
    pub fn corner(&self, corner: Corner, slot: i32) -> Rect {
        let area = self.safe.inset(Self::MARGIN);
        let along = slot * (BUTTON_SIDE + Self::MARGIN);
        let x = match corner {
            Corner::TopLeft | Corner::BottomLeft => area.x + along,
            Corner::TopRight | Corner::BottomRight => area.right() - BUTTON_SIDE - along,
        };
        let y = match corner {
            Corner::TopLeft | Corner::TopRight => area.y,
            Corner::BottomLeft | Corner::BottomRight => area.bottom() - BUTTON_SIDE,
        };
        Rect::new(x, y, BUTTON_SIDE, BUTTON_SIDE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_window_gets_a_valid_frame() {
        let cases = [
            ((1920, 1080), "640x360"),
            ((800, 600), "480x360"),
            ((720, 1560), "360x780"),
            ((0, 0), "480x360"),
            ((u32::MAX, 1), "800x360"),
        ];
        for ((width, height), expected) in cases {
            assert_eq!(Ok(FrameSize::fitting(width, height)), expected.parse());
        }
    }

    #[test]
    fn other_sizes_are_refused() {
        for text in ["360x360", "801x360", "640x361", "640", "x", "-640x360", "99999999999x360"] {
            assert!(text.parse::<FrameSize>().is_err(), "{text}");
        }
    }
}
