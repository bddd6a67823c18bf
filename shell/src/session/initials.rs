//! Signing a score: three letter wheels, which can also be typed into.

use isocade_engine::Cue;
use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::menus::art;
use crate::text;

const LETTER_HEIGHT: i32 = 48;

fn panel(screen: &Screen) -> Rect {
    screen.safe.centered(240, 262)
}

/// The up arrow, letter and down arrow of one wheel.
fn wheel(screen: &Screen, place: u8) -> [Rect; 3] {
    let panel = panel(screen);
    let mut column = Rect { y: panel.y + 46, ..panel.inset_xy(30, 0) }.column(place.into(), 3, 8);
    [BUTTON_SIDE, LETTER_HEIGHT, BUTTON_SIDE].map(|height| column.cut_top(height))
}

pub fn lay_out(initials: Initials, screen: &Screen, layout: &mut Layout) {
    // Directions work the wheels directly, so nothing here takes the focus.
    layout.start_typing();
    for place in 0..3 {
        let [up, _, down] = wheel(screen, place);
        for (name, rect, icon) in [("up", up, Icon::Up), ("down", down, Icon::Down)] {
            let arrow = Widget::button(format_args!("{name}-{}", place + 1), rect).icon(icon);
            layout.add(arrow.focusable(false).repeats().silent());
        }
    }
    let done = Widget::button("done", panel(screen).inset_xy(30, 16).cut_bottom(BUTTON_SIDE));
    let done = done.icon(Icon::Check).label("OK").color(&GREEN).enabled(initials.is_decent());
    layout.add(done.focusable(false).back().pad(PadButton::South));
}

/// Applies one tick's input to `initials` and to the `cursor` that stands on one of them.
pub fn edit(mut initials: Initials, cursor: &mut u8, input: &Input, cues: &mut Vec<Cue>) -> Initials {
    let before = (initials, *cursor);
    for activation in input.activations() {
        for (prefix, step) in [("up-", 1), ("down-", -1)] {
            if let Some(number) = activation.id.number_after(prefix) {
                *cursor = number as u8 - 1;
                initials = initials.stepped(number - 1, step);
            }
        }
    }
    for step in input.steps().map(Direction::step) {
        *cursor = (i32::from(*cursor) + step.x).rem_euclid(3) as u8;
        initials = initials.stepped((*cursor).into(), -step.y);
    }
    for letter in input.typed().chars() {
        if let Some(typed) = initials.with((*cursor).into(), letter) {
            (initials, *cursor) = (typed, (*cursor + 1) % 3);
        }
    }
    if input.repeated(Key::Backspace) {
        *cursor = (*cursor + 2) % 3;
        initials = initials.with((*cursor).into(), '-').unwrap_or(initials);
    }
    cues.extend((before != (initials, *cursor)).then(|| Cue::Sound("ui-move", Tone::default())));
    initials
}

pub fn draw(canvas: &mut Canvas, initials: Initials, cursor: u8) {
    let screen = canvas.screen;
    art::dim(canvas, 1.0);
    canvas.panel(panel(&screen), &NIGHT);
    let (heading, ramp) =
        if initials.is_decent() { (text::YOUR_INITIALS, &GOLD) } else { (text::NOT_THOSE, &RED) };
    let style = TextStyle::banner(Face::Heading, ramp).centered();
    canvas.label(panel(&screen).cut_top(50), style, heading.get(screen.lang));
    for place in 0..3 {
        let slot = wheel(&screen, place)[1].inset(3);
        canvas.fill_round_rect(slot, 5, INK);
        if place == cursor {
            canvas.stroke_round_rect(slot, 5, 2, GOLD[4]);
        }
        canvas.label(slot, TextStyle::banner(Face::Display, &GOLD).centered(), initials.letter(place.into()));
    }
    canvas.paint_widgets();
}
