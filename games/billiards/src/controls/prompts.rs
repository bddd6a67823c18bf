//! The controls as the title card and the rails name them.

use isocade_engine::draw::Glyph::Button;
use isocade_engine::input::PadButton::{L, R, South, West};
use isocade_engine::prelude::*;

use crate::text::control;

const UNBOUND: Control = Control { action: Text::same(""), touch: &[], mouse: &[], keys: &[], pad: &[] };

pub const PULL: Control =
    Control { action: control::PULL, touch: &[Glyph::Scroll], mouse: &[Glyph::Drag], ..UNBOUND };
pub const AIM: Control =
    Control {
        action: control::AIM, keys: &[Glyph::key("←→")], pad: &[Glyph::Stick, Glyph::DPad], ..UNBOUND
    };
pub const HOLD: Control =
    Control { action: control::HOLD, keys: &[Glyph::SPACE], pad: &[Button(South)], ..UNBOUND };
pub const FINE_AIM: Control =
    Control {
        action: control::FINE_AIM, keys: &[Glyph::key("↑↓")], pad: &[Button(L), Button(R)], ..UNBOUND
    };
pub const SPIN: Control =
    Control { action: control::SPIN, keys: &[Glyph::key("E")], pad: &[Button(West)], ..UNBOUND };
pub const SLIDE_BACK: Control = Control { action: control::SLIDE_BACK, touch: &[Glyph::Scroll], ..UNBOUND };
pub const CANCEL: Control = Control { action: control::CANCEL, mouse: &[Glyph::RightClick], ..UNBOUND };
