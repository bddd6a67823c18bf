//! The screen on which two players each press something, so that both know their controls before play starts.

use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PAPER, STONE};
use isocade_engine::prelude::*;

use crate::menus::art;
use crate::text;

pub const CARDS: [&str; 2] = ["join-1", "join-2"];
const SEATS: [Seat; 2] = [Seat::One, Seat::Two];
const KEYS: [Glyph; 2] = [Glyph::WASD, Glyph::ARROWS];

struct Places {
    panel: Rect,
    heading: Rect,
    cards: [Rect; 2],
    hint: Rect,
}

impl Places {
    fn new(screen: &Screen) -> Self {
        let panel = screen.safe.centered((screen.safe.w - 8).min(360), 208);
        let mut body = panel.inset(12);
        let (heading, hint) = (body.cut_top(38), body.cut_bottom(36));
        Self { panel, heading, cards: [0, 1].map(|player| body.column(player, 2, 10)), hint }
    }
}

pub fn lay_out(info: &GameInfo, screen: &Screen, layout: &mut Layout) {
    // Nothing takes the focus, since South on either pad means "I am here".
    for (id, card) in CARDS.into_iter().zip(Places::new(screen).cards) {
        layout.add(Widget::button(id, card).look(Look::Custom).focusable(false).silent());
    }
    let quit = Widget::button("quit", screen.corner(info.pause_corner, 0)).icon(Icon::Home).look(Look::Glass);
    layout.add(quit.focusable(false).back());
}

/// Who has pressed something on this tick.
pub fn arrivals(input: &Input) -> [bool; 2] {
    [0, 1].map(|player| {
        input.is_stirring(SEATS[player]) || input.activations().any(|chosen| chosen.id == *CARDS[player])
    })
}

pub fn draw(canvas: &mut Canvas, rivals: [Rival; 2], joined: [bool; 2]) {
    let (places, lang) = (Places::new(&canvas.screen), canvas.lang());
    art::dim(canvas, 1.0);
    canvas.panel(places.panel, &NIGHT);
    canvas.label(
        places.heading,
        TextStyle::banner(Face::Heading, &GOLD).centered(),
        text::PRESS_TO_JOIN.get(lang),
    );
    for (player, rival) in rivals.into_iter().enumerate() {
        draw_card(canvas, places.cards[player], player, rival, joined[player]);
    }
    canvas.label(
        places.hint.offset(0, 4),
        TextStyle::new(Face::Text, NIGHT[5]).centered(),
        text::HOW_TO_JOIN.get(lang),
    );
    canvas.paint_widgets();
}

fn draw_card(canvas: &mut Canvas, card: Rect, player: usize, rival: Rival, has_joined: bool) {
    let lang = canvas.lang();
    canvas.fill_rimmed(card, 7, &[INK, if has_joined { rival.color[1] } else { NIGHT[0] }]);
    canvas.stroke_round_rect(card.inset(1), 6, 2, if has_joined { rival.color[4] } else { STONE[1] });
    let mut body = card.inset(8);
    let plain = TextStyle::new(Face::Text, PAPER).centered();
    canvas.label(body.cut_top(20), plain, fill!(text::PLAYER, lang, number = player + 1));
    let name = TextStyle::banner(Face::Heading, rival.color).centered();
    canvas.label(body.cut_top(36), name, rival.name.get(lang));
    if has_joined {
        canvas.label(body, TextStyle::banner(Face::Bold, &GREEN).centered(), text::READY.get(lang));
    } else {
        let ways = [Glyph::DPad, KEYS[player], Glyph::Tap];
        Glyph::paint_row(
            &ways,
            canvas,
            body.centered(Glyph::row_width(&ways, lang), Glyph::HEIGHT).origin(),
            lang,
        );
    }
}
