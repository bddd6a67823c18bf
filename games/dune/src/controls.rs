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
const SHEETS: [(&str, Sheet); 5] = [
    ("figures", Sheet::Figures),
    ("journal", Sheet::Journal),
    ("endings", Sheet::Endings),
    ("epilogue", Sheet::Epilogue),
    ("back", Sheet::Scene),
];

pub fn lay_out(run: &Run, sheet: Sheet, stage: &Stage, screen: &Screen, layout: &mut Layout) {
    let (lang, is_over) = (screen.lang, run.status() != Status::Playing);
    layout.about((run.trail.len(), sheet));
    let corner = |slot| screen.corner(Corner::TopRight, slot);
    layout.add(Widget::hud("figures", corner(3), Icon::Chart).letter('f').pad(PadButton::West));
    layout.add(Widget::hud("journal", corner(2), Icon::Book).letter('j').pad(PadButton::North));
    let [left, right] = [0, 1].map(|column| stage.button(0).column(column, 2, 4));
    let back = || {
        let button = Widget::button("back", left).icon(Icon::Back).label(lang.pick("Back", "Retour"));
        button.color(&palette::WOOD).back()
    };
    let finish = |ramp| Widget::button("finish", right).label(lang.pick("The End", "Fin")).color(ramp);
    match sheet {
        Sheet::Scene if is_over => {
            let epilogue = Widget::button("epilogue", left).icon(Icon::Book).label(text::EPILOGUE.get(lang));
            layout.add(epilogue.color(&palette::ORANGE));
            layout.add(finish(&palette::WOOD));
        }
        Sheet::Scene => {
            for (letter, branch) in run.choices() {
                let button =
                    Widget::button(letter.target(), stage.button(letter as usize)).letter(letter.key());
                layout.add(button.look(Look::Custom).enabled(run.lock(branch).is_none()).silent());
            }
        }
        Sheet::Epilogue => {
            layout.add(back());
            layout.add(finish(&palette::ORANGE));
        }
        Sheet::Figures | Sheet::Journal | Sheet::Endings => {
            layout.add(back());
            let endings = Widget::button("endings", right).icon(Icon::Trophy).letter('e');
            layout.add(endings.label(text::ENDINGS.get(lang)).selected(sheet == Sheet::Endings));
        }
    }
}

/// Whether Confirm came with some of the text still to be shown, and so means "go on" and not a choice.
pub fn is_hurrying(game: &SandsOfArrakis, tick: &Tick) -> bool {
    tick.input.pressed(Action::Confirm) && {
        let stage = game.stage(tick.screen);
        let extent = view::measure(game, &stage, tick.screen.lang);
        game.reading.revealed_bytes() < extent.bytes
            || !game.reading.has_scrolled(extent.overflow(stage.column()))
    }
}

/// Opens and closes sheets, and moves the text.
pub fn read(game: &mut SandsOfArrakis, tick: &mut Tick) {
    if let Some((_, sheet)) = SHEETS.into_iter().find(|(id, _)| tick.activated(id)) {
        game.reading.open(if sheet == game.reading.sheet { Sheet::Scene } else { sheet });
        if game.reading.sheet == Sheet::Epilogue {
            tick.focus("finish");
        }
        return;
    }
    let (stage, input) = (game.stage(tick.screen), tick.input);
    // Someone who looks through the choices is done waiting.
    let urges = [Direction::Up, Direction::Down];
    if game.reading.sheet == Sheet::Scene && urges.into_iter().any(|way| input.pressed(way)) {
        game.reading.press_on();
    }
    let mut pixels = -input.wheel() * WHEEL_PIXELS;
    let mut turns_page = input.pressed(Action::Cancel) || input.pressed(Action::Confirm);
    for gesture in input.gestures() {
        match *gesture {
            Gesture::Move(contact, by) if contact.dragged => pixels -= by.y,
            Gesture::Tap(at)
                if stage.slip_room().is_some()
                    && stage.picture.contains(at)
                    && game.reading.sheet == Sheet::Scene =>
            {
                game.reading.toggle_slip();
            }
            Gesture::Tap(_) => turns_page = true,
            _ => {}
        }
    }
    // The directions along which the buttons lie are the focus's; the others scroll.
    let (back, on) = match game.has_choices_in_view() {
        true => (Direction::Left, Direction::Right),
        false => (Direction::Up, Direction::Down),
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
        game.reading.press_on();
        game.reading.scroll_by(pixels, extent.height - stage.column().h);
    }
}
