//! The pause menu.

use isocade_engine::palette::{GREEN, NIGHT};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::menus::{art, controls, records, words};
use crate::play::Play;
use crate::text;

const GAP: i32 = 6;
const BUTTONS_HEIGHT: i32 = 4 * BUTTON_SIDE + 3 * GAP;

struct Places {
    panel: Rect,
    heading: Rect,
    buttons: Rect,
    controls: Rect,
    reminder: Rect,
}

impl Places {
    fn new(info: &GameInfo, screen: &Screen) -> Self {
        let reminder_height = if info.extras.reminder.is_some() { BUTTON_SIDE + GAP } else { 0 };
        let column_height = controls::TALLEST + reminder_height;
        let (width, extra) = if screen.is_portrait() { (320, column_height + 10) } else { (456, 0) };
        let panel = screen.safe.centered(width.min(screen.safe.w), BUTTONS_HEIGHT + extra + 68);
        let mut body = panel.inset(14);
        let heading = body.cut_top(40);
        let (buttons, mut controls) = match screen.is_portrait() {
            true => (body.cut_top(BUTTONS_HEIGHT), body.cut_bottom(column_height)),
            false => (body.cut_left(190), Rect { x: body.x + 12, w: body.w - 12, ..body }),
        };
        let reminder = controls.cut_top(reminder_height).cut_top(BUTTON_SIDE);
        Self { panel, heading, buttons, controls, reminder }
    }
}

pub fn lay_out(info: &GameInfo, screen: &Screen, layout: &mut Layout) {
    let (places, lang) = (Places::new(info, screen), screen.lang);
    let button = |row, id, icon, label: Text| {
        Widget::button(id, places.buttons.row(row, 4 - i32::from(screen.kiosk), GAP))
            .icon(icon)
            .label(label.get(lang))
    };
    let resume = button(0, "resume", Icon::Play, text::RESUME);
    layout.add(resume.color(&GREEN).back().pad(PadButton::Start));
    layout.add(button(1, "restart", Icon::Restart, words::RESTART).letter('r'));
    if screen.kiosk {
        layout.add(button(2, "quit", Icon::Home, text::QUIT_THE_GAME));
    } else {
        layout.add(button(2, "settings", Icon::Settings, text::SETTINGS));
        layout.add(button(3, "quit", Icon::Home, text::SAVE_AND_QUIT));
    }
    if screen.large_text {
        let rect = Rect { w: BUTTON_SIDE, h: BUTTON_SIDE, ..places.heading.offset(0, -8) };
        layout.add(
            Widget::button("read", rect).icon(Icon::Magnifier).color(&palette::BLUE).pad(PadButton::North),
        );
    }
    if let Some(name) = info.extras.reminder {
        layout.add(Widget::button("reminder", places.reminder).icon(Icon::Book).label(name.get(lang)));
    }
}

pub fn draw(canvas: &mut Canvas, info: &GameInfo, age: f32) {
    let places = Places::new(info, &canvas.screen);
    art::dim(canvas, 0.5 + age / 8.0);
    canvas.panel(places.panel, &NIGHT);
    let heading = text::PAUSED.get(canvas.lang());
    let style = TextStyle::banner(Face::Display, info.accent).centered();
    canvas.text(ivec2(places.heading.center().x, places.heading.y), style, heading);
    controls::draw(canvas, info, places.controls);
    canvas.paint_widgets();
}

/// The game's own page.
pub fn draw_reminder(canvas: &mut Canvas, play: &Play) {
    let (info, page) = (play.cartridge.info, records::body(&canvas.screen));
    let Some(name) = info.extras.reminder else { return };
    let frame = canvas.bounds();
    canvas.gradient(frame, &[NIGHT[0], NIGHT[1], info.accent[0]]);
    records::draw_heading(canvas, info, name.get(canvas.lang()));
    play.machine.draw_reminder(canvas, page);
    canvas.paint_widgets();
}
