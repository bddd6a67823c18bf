//! The page from which a player's data is exported and imported.

use isocade_engine::palette::{GOLD, GREEN, NIGHT, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art;
use crate::text::transfer as text;

/// The panel, its heading, its words and its buttons.
fn places(screen: &Screen) -> [Rect; 4] {
    let panel = screen.safe.centered(screen.safe.w.min(400) - 16, 250);
    let mut body = panel.inset(12);
    let (heading, buttons) = (body.cut_top(BUTTON_SIDE), body.cut_bottom(BUTTON_SIDE));
    [panel, heading, body, buttons]
}

pub fn lay_out(screen: &Screen, layout: &mut Layout) {
    let ([_, mut heading, _, buttons], lang) = (places(screen), screen.lang);
    let count = 1 + i32::from(screen.can_open_files);
    layout.add(
        Widget::button("export", buttons.column(0, count, 8)).label(text::EXPORT.get(lang)).color(&GREEN),
    );
    if screen.can_open_files {
        layout.add(Widget::button("import", buttons.column(1, count, 8)).label(text::IMPORT.get(lang)));
    }
    layout.add(Widget::button("players", heading.cut_right(76)).label(crate::text::named::TITLE.get(lang)));
    layout.add(Widget::button("back", heading.cut_left(BUTTON_SIDE)).icon(Icon::Back).back());
}

pub fn draw(canvas: &mut Canvas) {
    let ([panel, heading, body, _], lang) = (places(&canvas.screen), canvas.lang());
    art::dim(canvas, 1.0);
    canvas.panel(panel, &NIGHT);
    canvas.label(
        heading.offset(-14, 0),
        TextStyle::banner(Face::Heading, &GOLD).centered(),
        text::TITLE.get(lang),
    );
    let how = if canvas.screen.can_open_files { text::HOW_TO_PICK } else { text::HOW_TO_DROP };
    for (row, words) in (0..).zip([text::WHAT_IT_IS, how]) {
        canvas.label(
            body.inset_xy(4, 8).row(row, 2, 0),
            TextStyle::new(Face::Text, PAPER).centered(),
            words.get(lang),
        );
    }
    canvas.paint_widgets();
}
