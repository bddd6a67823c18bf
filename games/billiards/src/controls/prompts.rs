//! The controls as the title card and the rails name them.

use isocade_engine::prelude::*;

use crate::text::control;

pub const PULL: Control =
    Control { action: control::PULL, touch: &[Glyph::Scroll], mouse: &[Glyph::Drag], keys: &[], pad: &[] };
pub const AIM: Control = Control {
    action: control::AIM,
    touch: &[],
    mouse: &[],
    keys: &[Glyph::key("←→")],
    pad: &[Glyph::Stick, Glyph::DPad],
};
pub const HOLD: Control = Control {
    action: control::HOLD,
    touch: &[],
    mouse: &[],
    keys: &[Glyph::SPACE],
    pad: &[Glyph::Button(PadButton::South)],
};
pub const FINE_AIM: Control = Control {
    action: control::FINE_AIM,
    touch: &[],
    mouse: &[],
    keys: &[Glyph::key("↑↓")],
    pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
};
pub const SPIN: Control = Control {
    action: control::SPIN,
    touch: &[],
    mouse: &[],
    keys: &[Glyph::key("E")],
    pad: &[Glyph::Button(PadButton::West)],
};
pub const SLIDE_BACK: Control =
    Control { action: control::SLIDE_BACK, touch: &[Glyph::Scroll], mouse: &[], keys: &[], pad: &[] };
pub const CANCEL: Control =
    Control { action: control::CANCEL, touch: &[], mouse: &[Glyph::RightClick], keys: &[], pad: &[] };
