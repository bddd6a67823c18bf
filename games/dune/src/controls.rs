//! The buttons, and the ways to hurry and scroll the text.

use isocade_engine::prelude::*;

use crate::reading::Sheet;
use crate::rules::Run;
use crate::stage::Stage;
use crate::{SandsOfArrakis, text, view};

const WHEEL_PIXELS: f32 = 42.0;
const HELD_PIXELS_PER_TICK: f32 = 5.0;
/// How much of the text stays in view when a page is turned.
const PAGE_OVERLAP: i32 = 28;
const SHEETS: [(&str, Sheet); 4] = [
    ("figures", Sheet::Figures),
    ("journal", Sheet::Journal),
    ("endings", Sheet::Endings),
    ("back", Sheet::Scene),
];

pub fn lay_out(run: &Run, sheet: Sheet, stage: &Stage, screen: &Screen, layout: &mut Layout) {
    let (lang, is_over) = (screen.lang, run.status() != Status::Playing);
    // The shell's restart button takes a slot once the story is over.
    let corner = |slot| screen.corner(Corner::TopLeft, slot + i32::from(is_over));
    layout.add(Widget::hud("figures", corner(1), Icon::Chart).letter('f').pad(PadButton::West));
    layout.add(Widget::hud("journal", corner(2), Icon::Book).letter('j').pad(PadButton::North));
    let row = stage.button(0);
    if sheet != Sheet::Scene {
        let back =
            Widget::button("back", row.column(0, 2, 4)).icon(Icon::Back).label(lang.pick("Back", "Retour"));
        layout.add(back.color(&palette::WOOD).back());
        let endings = Widget::button("endings", row.column(1, 2, 4)).icon(Icon::Trophy).letter('e');
        layout.add(endings.label(text::ENDINGS.get(lang)).selected(sheet == Sheet::Endings));
    } else if is_over {
        layout.add(Widget::button("finish", row).label(lang.pick("The End", "Fin")).color(&palette::ORANGE));
    } else {
        for (letter, branch) in run.choices() {
            let button = Widget::button(letter.target(), stage.button(letter as usize)).letter(letter.key());
            layout.add(button.look(Look::Custom).enabled(run.lock(branch).is_none()).silent());
        }
    }
}

/// Whether Confirm came while the scene was still being written, and so means "faster" and not a choice.
pub fn is_hurrying(game: &SandsOfArrakis, tick: &Tick) -> bool {
    let length = || view::measure(game, &game.stage(tick.screen), tick.screen.lang).bytes;
    tick.input.pressed(Action::Confirm) && game.reading.revealed_bytes() < length()
}

/// Opens and closes sheets, and moves the text.
pub fn read(game: &mut SandsOfArrakis, tick: &mut Tick) {
    if let Some((_, sheet)) = SHEETS.into_iter().find(|(id, _)| tick.activated(id)) {
        game.reading.open(if sheet == game.reading.sheet { Sheet::Scene } else { sheet });
        return;
    }
    let (stage, input) = (game.stage(tick.screen), tick.input);
    // Someone who looks through the choices, or has pressed on one, is done waiting.
    let urges = [Action::Confirm, Direction::Up.into(), Direction::Down.into()];
    if game.reading.sheet == Sheet::Scene && urges.into_iter().any(|action| input.pressed(action)) {
        game.reading.skip();
    }
    let mut pixels = -input.wheel() * WHEEL_PIXELS;
    let mut turns_page = input.pressed(Action::Cancel);
    for gesture in input.gestures() {
        match *gesture {
            Gesture::Move(contact, by) if contact.dragged => pixels -= by.y,
            Gesture::Tap(_) => turns_page = true,
            _ => {}
        }
    }
    // The directions along which the buttons lie are the focus's; the others scroll.
    let (back, on) = match game.reading.sheet {
        Sheet::Scene => (Direction::Left, Direction::Right),
        _ => (Direction::Up, Direction::Down),
    };
    // A and D choose, and must not also scroll as the movement keys that they are.
    let is_letter = input.held(Key::A) || input.held(Key::D);
    let held = |direction, shoulder| f32::from(input.held(direction) && !is_letter || input.held(shoulder));
    pixels += (held(on, PadButton::R) - held(back, PadButton::L)) * HELD_PIXELS_PER_TICK;
    if pixels != 0.0 || turns_page {
        let extent = view::measure(game, &stage, tick.screen.lang);
        if turns_page && game.reading.revealed_bytes() >= extent.bytes {
            pixels += (stage.text.h - PAGE_OVERLAP) as f32;
        }
        game.reading.skip();
        game.reading.scroll_by(pixels, extent.height - stage.column().h);
    }
}
