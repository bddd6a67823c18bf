//! The settings that make the games easier to see, reach and follow.

use isocade_engine::palette::{GOLD, NIGHT, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art;
use crate::store::Settings;
use crate::text::{self, access};

const GAP: i32 = 4;
const ROWS: i32 = 3;

/// The panel, its heading, its settings and its advice.
fn places(screen: &Screen) -> [Rect; 4] {
    let panel = screen.safe.centered(screen.safe.w.min(400) - 16, 320);
    let mut body = panel.inset(12);
    let heading = body.cut_top(BUTTON_SIDE + 2 * GAP).cut_top(BUTTON_SIDE);
    [panel, heading, body.cut_top(ROWS * (BUTTON_SIDE + GAP) - GAP), body]
}

pub fn lay_out(settings: &Settings, screen: &Screen, layout: &mut Layout) {
    let ([_, mut heading, grid, _], lang) = (places(screen), screen.lang);
    let rows = [
        ("large-text", access::LARGE_TEXT, settings.large_text),
        ("left-handed", access::LEFT_HANDED, settings.left_handed),
        ("captions", access::CAPTIONS, settings.captions),
    ];
    for (row, (id, label, is_on)) in (0..).zip(rows) {
        let value = if is_on { text::ON } else { text::OFF };
        layout.add(Widget::stepper(id, grid.row(row, ROWS, GAP), label.get(lang), value.get(lang)));
    }
    layout.add(Widget::button("back", heading.cut_left(BUTTON_SIDE)).icon(Icon::Back).back());
}

pub fn draw(canvas: &mut Canvas) {
    let ([panel, heading, _, advice], lang) = (places(&canvas.screen), canvas.lang());
    art::dim(canvas, 1.0);
    canvas.panel(panel, &NIGHT);
    canvas.label(heading, TextStyle::banner(Face::Heading, &GOLD).centered(), Icon::Access.name().get(lang));
    let focus = canvas.focus();
    let words = match focus.as_deref() {
        Some("left-handed") => access::LEFT_HANDED_ADVICE,
        Some("captions") => access::CAPTIONS_ADVICE,
        _ => access::LARGE_TEXT_ADVICE,
    };
    canvas.label(advice, TextStyle::new(canvas.screen.prose(), PAPER).centered(), words.get(lang));
    canvas.paint_widgets();
}
