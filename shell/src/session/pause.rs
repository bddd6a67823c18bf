//! The pause menu.

use isocade_engine::palette::{GREEN, NIGHT};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::menus::{art, controls, words};
use crate::text;

const BUTTONS_HEIGHT: i32 = 4 * BUTTON_SIDE + 3 * 6;

struct Places {
    panel: Rect,
    heading: Rect,
    buttons: Rect,
    controls: Rect,
}

impl Places {
    fn new(screen: &Screen) -> Self {
        let (width, extra) = if screen.is_portrait() { (320, controls::TALLEST + 10) } else { (456, 0) };
        let panel = screen.safe.centered(width.min(screen.safe.w), BUTTONS_HEIGHT + extra + 68);
        let mut body = panel.inset(14);
        let heading = body.cut_top(40);
        let (buttons, controls) = match screen.is_portrait() {
            true => (body.cut_top(BUTTONS_HEIGHT), body.cut_bottom(controls::TALLEST)),
            false => (body.cut_left(190), Rect { x: body.x + 12, w: body.w - 12, ..body }),
        };
        Self { panel, heading, buttons, controls }
    }
}

pub fn lay_out(screen: &Screen, layout: &mut Layout) {
    let (places, lang) = (Places::new(screen), screen.lang);
    let button = |row, id, icon, label: Text| {
        Widget::button(id, places.buttons.row(row, 4 - i32::from(screen.kiosk), 6))
            .icon(icon)
            .label(label.get(lang))
    };
    let resume = button(0, "resume", Icon::Play, text::RESUME);
    layout.add(resume.color(&GREEN).back().pad(PadButton::Start));
    layout.add(button(1, "restart", Icon::Restart, words::RESTART).letter('r'));
    if screen.kiosk {
        return layout.add(button(2, "quit", Icon::Home, text::QUIT_THE_GAME));
    }
    layout.add(button(2, "settings", Icon::Settings, text::SETTINGS));
    layout.add(button(3, "quit", Icon::Home, text::SAVE_AND_QUIT));
}

pub fn draw(canvas: &mut Canvas, info: &GameInfo, age: f32) {
    let places = Places::new(&canvas.screen);
    art::dim(canvas, 0.5 + age / 8.0);
    canvas.panel(places.panel, &NIGHT);
    let heading = text::PAUSED.get(canvas.lang());
    let style = TextStyle::banner(Face::Display, info.accent).centered();
    canvas.text(ivec2(places.heading.center().x, places.heading.y), style, heading);
    controls::draw(canvas, info, places.controls);
    canvas.paint_widgets();
}
