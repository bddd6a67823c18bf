//! A question that guards a game in progress.

use isocade_engine::palette::{GOLD, NIGHT, PAPER, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::{art, words};
use crate::text;

pub struct Dialog {
    pub question: Text,
    /// What will become of the game.
    pub note: Text,
    pub confirm: Text,
}

pub const RESTART: Dialog =
    Dialog { question: text::ASK_RESTART, note: text::WILL_BE_PUT_AWAY, confirm: words::RESTART };
pub const REPLACE: Dialog =
    Dialog { question: text::ASK_NEW_GAME, note: text::WILL_BE_PUT_AWAY, confirm: text::NEW_GAME };

fn panel(screen: &Screen) -> Rect {
    screen.safe.centered(screen.safe.w.min(336), 152)
}

/// The player's answer, if they gave one on this tick.
pub fn answer(input: &Input) -> Option<bool> {
    input.activations().next().map(|activation| activation.id == *"confirm")
}

impl Dialog {
    pub fn lay_out(&self, screen: &Screen, layout: &mut Layout) {
        let (row, lang) = (panel(screen).inset(14).cut_bottom(BUTTON_SIDE), screen.lang);
        let cancel = Widget::button("cancel", row.column(0, 2, 8)).label(text::CANCEL.get(lang));
        let confirm = Widget::button("confirm", row.column(1, 2, 8)).label(self.confirm.get(lang));
        layout.add(cancel.back().letter('n'));
        layout.add(confirm.color(&RED).letter(words::yes_letter(lang)));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (panel, lang) = (panel(&canvas.screen), canvas.lang());
        art::dim(canvas, 1.0);
        canvas.panel(panel, &NIGHT);
        let mut body = panel.inset(12);
        canvas.label(
            body.cut_top(32),
            TextStyle::banner(Face::Heading, &GOLD).centered(),
            self.question.get(lang),
        );
        canvas.label(body.cut_top(44), TextStyle::new(Face::Text, PAPER).centered(), self.note.get(lang));
        canvas.paint_widgets();
    }
}
