//! The settings screen, reached from the launcher and the pause menu.

use std::fmt::Display;

use isocade_engine::palette::{GOLD, NIGHT};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art;
use crate::store::{Scaling, Settings, Shelf};
use crate::text;

const COUNT: i32 = 10;
const GAP: i32 = 4;
const DEAD_ZONE_STEP: i32 = 5;

/// In one column, the second and third rows have two short settings each.
fn rows(screen: &Screen) -> i32 {
    if columns(screen) == 1 { COUNT - 2 } else { (COUNT + 1) / 2 }
}

fn columns(screen: &Screen) -> i32 {
    if screen.safe.h >= (COUNT - 2) * (BUTTON_SIDE + GAP) + 80 { 1 } else { 2 }
}

fn panel(screen: &Screen) -> Rect {
    let width = if columns(screen) == 1 { 320 } else { 456 };
    screen.safe.centered(width.min(screen.safe.w), (rows(screen) + 1) * (BUTTON_SIDE + GAP) + 24)
}

fn cell(screen: &Screen, grid: Rect, index: i32) -> Rect {
    let rows = rows(screen);
    match (columns(screen), index) {
        (1, 0) => grid.row(0, rows, GAP),
        (1, 1..=4) => grid.row((index + 1) / 2, rows, GAP).column((index + 1) % 2, 2, GAP),
        (1, _) => grid.row(index - 2, rows, GAP),
        _ => grid.column(index / rows, 2, 2 * GAP).row(index % rows, rows, GAP),
    }
}

/// The ways to remapping and to the player's data, which only the launcher's settings offer.
pub fn add_launchers_buttons(screen: &Screen, layout: &mut Layout) {
    let mut row = panel(screen).inset(12).cut_top(BUTTON_SIDE);
    row.cut_right(BUTTON_SIDE + GAP);
    for (id, icon) in [("controls", Icon::Pad), ("data", Icon::Box)] {
        layout.add(Widget::button(id, row.cut_right(BUTTON_SIDE)).icon(icon));
        row.cut_right(GAP);
    }
}

pub fn lay_out(settings: &Settings, screen: &Screen, layout: &mut Layout) {
    let lang = screen.lang;
    let mut grid = panel(screen).inset(12);
    let mut heading = grid.cut_top(BUTTON_SIDE + 2 * GAP).cut_top(BUTTON_SIDE);
    let on_off = |on| if on { text::ON } else { text::OFF }.get(lang);
    let scaling = match settings.scaling {
        Scaling::Auto => text::AUTOMATIC.get(lang),
        Scaling::Whole => text::WHOLE_PIXELS.get(lang),
        Scaling::Fit => text::FIT_THE_SCREEN.get(lang),
    };
    let rows: [(&str, Text, &dyn Display); COUNT as usize] = [
        ("language", text::LANGUAGE, &text::LANGUAGE_NAME.get(lang)),
        ("music", text::MUSIC, &format_args!("{} / {}", settings.music, Settings::MAX_VOLUME)),
        ("effects", text::EFFECTS, &format_args!("{} / {}", settings.effects, Settings::MAX_VOLUME)),
        ("vibration", text::VIBRATION, &on_off(settings.vibration)),
        ("fullscreen", text::FULL_SCREEN, &on_off(settings.fullscreen)),
        ("scaling", text::SCALING, &scaling),
        ("scanlines", text::SCANLINES, &on_off(settings.scanlines)),
        ("reduced-motion", text::REDUCED_MOTION, &on_off(screen.reduced_motion)),
        ("dead-zone", text::STICK_DEAD_ZONE, &fill!(text::PERCENT, lang, number = settings.dead_zone)),
        ("slowdown", text::GAME_SPEED, &fill!(text::PERCENT, lang, number = settings.speed)),
    ];
    for (index, (id, label, value)) in (0..).zip(rows) {
        layout.add(Widget::stepper(id, cell(screen, grid, index), label.get(lang), value));
    }
    layout.add(Widget::button("back", heading.cut_left(BUTTON_SIDE)).icon(Icon::Back).back());
    layout.add(Widget::button("access", heading.cut_right(BUTTON_SIDE)).icon(Icon::Access));
}

/// Carries out what was chosen on this tick.
pub fn apply(input: &Input, screen: &Screen, shelf: &mut Shelf) {
    let is_repeat = input.steps().next().is_some() && input.turns(Seat::Any).next().is_none();
    for activation in input.activations().filter(|it| !is_repeat || matches!(&*it.id, "music" | "effects")) {
        let other_lang = screen.lang.next();
        shelf.chosen_lang = (activation.id == *"language").then_some(other_lang);
        let louder =
            |volume: u8| volume.saturating_add_signed(activation.step as i8).min(Settings::MAX_VOLUME);
        shelf.edit_settings(|settings| match &*activation.id {
            "language" => settings.lang = Some(other_lang),
            "music" => settings.music = louder(settings.music),
            "effects" => settings.effects = louder(settings.effects),
            "vibration" => settings.vibration ^= true,
            "fullscreen" => settings.fullscreen ^= true,
            "large-text" => settings.large_text ^= true,
            "left-handed" => settings.left_handed ^= true,
            "captions" => settings.captions ^= true,
            "scanlines" => settings.scanlines ^= true,
            "reduced-motion" => settings.reduced_motion = Some(!screen.reduced_motion),
            "dead-zone" => {
                let stepped =
                    settings.dead_zone.saturating_add_signed((activation.step * DEAD_ZONE_STEP) as i8);
                settings.dead_zone =
                    stepped.clamp(*Settings::DEAD_ZONES.start(), *Settings::DEAD_ZONES.end());
            }
            "slowdown" => {
                let place = Settings::SPEEDS.iter().position(|&it| it == settings.speed).unwrap_or(0);
                settings.speed = Settings::SPEEDS[(place as i32 + activation.step).rem_euclid(3) as usize];
            }
            "scaling" => {
                let all = [Scaling::Auto, Scaling::Whole, Scaling::Fit];
                settings.scaling = all[(settings.scaling as i32 + activation.step).rem_euclid(3) as usize];
            }
            _ => {}
        });
    }
}

pub fn draw(canvas: &mut Canvas) {
    let (panel, lang) = (panel(&canvas.screen), canvas.lang());
    art::dim(canvas, 1.0);
    canvas.panel(panel, &NIGHT);
    let heading = panel.inset(12).cut_top(BUTTON_SIDE).offset(if panel.w < 400 { -48 } else { 0 }, 0);
    canvas.label(heading, TextStyle::banner(Face::Heading, &GOLD).centered(), text::SETTINGS.get(lang));
    canvas.paint_widgets();
}
