//! Where the buttons are.

pub mod library;

use std::mem::discriminant;

use isocade_engine::palette::{GREEN, ORANGE};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::aim::{slot_center, slots};
use crate::desk::Popup;
use crate::rules::{Kind, Race};
use crate::{Marbles, text};

/// The size of a piece's tile in the bar. All thirteen fit in a frame 640 wide.
pub const TILE: IVec2 = ivec2(48, 50);
const BAR_HEIGHT: i32 = 56;
const PLAY_WIDTH: i32 = 108;
const MENU_BUTTON: IVec2 = ivec2(62, 48);
pub const RESULTS_TITLE_HEIGHT: i32 = 28;
pub const RESULTS_FOOTER_HEIGHT: i32 = BUTTON_SIDE + 6;
pub const CONTINUE_WIDTH: i32 = 130;
/// The newest slots are targets, so that scripts can tap them.
const SLOT_TARGETS: usize = 4;

/// The piece menu: each button's id, icon and label.
pub const MENU: [(&str, Icon, Text); 5] = [
    ("rotate", Icon::Restart, Text::new("Rotate", "Tourner")),
    ("raise", Icon::Up, Text::new("Raise", "Monter")),
    ("lower", Icon::Down, Text::new("Lower", "Baisser")),
    ("above", Icon::Plus, Text::new("Above", "Dessus")),
    ("delete", Icon::Trash, Text::new("Delete", "Retirer")),
];

/// Whether a race needs all the room that can be spared.
pub fn is_narrow(screen: &Screen) -> bool {
    screen.safe.w < 560
}

/// The strip that holds the pieces.
pub fn bar(screen: &Screen) -> Rect {
    Rect { y: screen.safe.bottom() - BAR_HEIGHT, h: BAR_HEIGHT, ..screen.safe }
}

/// The safe area above the bar.
pub fn field(screen: &Screen) -> Rect {
    Rect { h: screen.safe.h - BAR_HEIGHT, ..screen.safe }
}

/// The line above the bar, for the legend or a notice.
pub fn strip(screen: &Screen) -> Rect {
    let field = field(screen);
    Rect::new(field.x + 4, field.bottom() - 27, field.w - 8, 23)
}

/// The part of the field between the buttons and the strip.
pub fn tip_room(screen: &Screen) -> Rect {
    let (safe, top) = (screen.safe, screen.safe.y + BUTTON_SIDE + 6);
    Rect::new(safe.x + 4, top, safe.w - BUTTON_SIDE - 14, strip(screen).y - top)
}

/// The board that ranks a large field.
pub fn results_panel(race: &Race, screen: &Screen) -> Rect {
    let rows = race.marbles().len().div_ceil(2) as i32;
    let below_buttons = screen.safe.inset_xy(0, 24).offset(0, 14);
    below_buttons.centered(400, rows * 21 + RESULTS_TITLE_HEIGHT + RESULTS_FOOTER_HEIGHT + 20)
}

/// The part of the field that no button or line of text covers.
pub fn clearing(screen: &Screen) -> Rect {
    let field = field(screen);
    Rect::new(field.x + 150, field.y + 110, field.w - 270, field.h - 175)
}

/// The kinds in the bar: in a puzzle, only those that it offers.
pub fn tools(game: &Marbles) -> impl Iterator<Item = Kind> + Clone {
    let puzzle = game.workshop.puzzle();
    Kind::ALL.into_iter().filter(move |&kind| puzzle.is_none_or(|it| it.limit(kind) > it.given.count(kind)))
}

/// How far the bar can scroll; if negative, the room to spare.
pub fn bar_overflow(game: &Marbles, screen: &Screen) -> i32 {
    tools(game).count() as i32 * TILE.x + 8 - screen.safe.w
}

/// Each tool's tile, in the frame or not.
pub fn tiles(game: &Marbles, screen: &Screen) -> impl Iterator<Item = (Kind, Rect)> {
    let (bar, overflow) = (bar(screen), bar_overflow(game, screen));
    let left =
        bar.x + 4 - if overflow < 0 { overflow / 2 } else { overflow.min(game.desk.bar_scroll_px as i32) };
    tools(game)
        .zip(0..)
        .map(move |(kind, place)| (kind, Rect::new(left + place * TILE.x, bar.y + 4, TILE.x, TILE.y)))
}

/// The card that offers the showpieces on an empty grid.
pub fn offer(game: &Marbles, screen: &Screen) -> Option<Rect> {
    let is_shown = game.track().is_empty() && matches!(game.desk.popup, None | Some(Popup::Toolbar));
    is_shown.then(|| Rect::new(screen.safe.x + 6, screen.safe.y + 52, 104, 78))
}

/// The panel of a piece's menu: over `anchor` if there is room, else under it.
pub fn menu_panel(game: &Marbles, anchor: Vec3, screen: &Screen) -> Rect {
    let size = ivec2(MENU_BUTTON.x * MENU.len() as i32 + BUTTON_SIDE + 12, MENU_BUTTON.y + 12);
    let (camera, field) = (game.desk.lens.camera(screen), field(screen));
    let (pixel, gap) = (camera.pixel(anchor), camera.pixels_per_unit() as i32);
    let (highest, above) = (field.y + BUTTON_SIDE + 6, pixel.y - gap * 5 / 4 - size.y);
    let y = if above >= highest { above } else { pixel.y + gap * 2 / 3 };
    let x = (pixel.x - size.x / 2).min(field.right() - size.x - 2).max(field.x + 2);
    Rect::new(x, y.min(field.bottom() - size.y).max(highest), size.x, size.y)
}

pub fn lay_out(game: &Marbles, screen: &Screen, layout: &mut Layout) {
    // The bare scene has no widget for the double-tap guard to compare. Undoing and raising stay quick.
    layout.about((game.race.is_some(), game.desk.popup.as_ref().map(discriminant), game.desk.placed));
    match game.desk.popup {
        _ if game.race.is_some() => race(game, screen, layout),
        Some(Popup::Library(tab)) => library::lay_out(game, tab, screen, layout),
        Some(Popup::Naming(..)) => library::keyboard(screen, layout),
        Some(Popup::Piece(_, anchor)) => {
            workbench(game, screen, layout);
            let mut row = menu_panel(game, anchor, screen).inset(6);
            for (id, ..) in MENU {
                layout.add(Widget::button(id, row.cut_left(MENU_BUTTON.x)).look(Look::Custom).silent());
            }
            layout.add(Widget::button("close", row).icon(Icon::Close).back());
        }
        None | Some(Popup::Toolbar) => {
            scene_targets(game, screen, layout);
            workbench(game, screen, layout);
            for widget in view_buttons(screen) {
                layout.add(widget.focusable(game.desk.popup.is_some()));
            }
        }
    }
}

pub fn play_button(screen: &Screen) -> Widget {
    let corner = screen.corner(Corner::TopRight, 0);
    let rect = Rect { x: corner.right() - PLAY_WIDTH, w: PLAY_WIDTH, ..corner };
    Widget::button("play", rect).pad(PadButton::North).letter('p').focusable(false)
}

/// The place of a button down the right side.
fn side(screen: &Screen, row: i32) -> Rect {
    screen.corner(Corner::TopRight, 0).offset(0, (row + 1) * BUTTON_SIDE + 6)
}

fn view_buttons(screen: &Screen) -> [Widget; 3] {
    [
        Widget::button("turn-view", side(screen, 0)).look(Look::Custom).focusable(false).letter('v'),
        Widget::hud("zoom-in", side(screen, 1), Icon::Plus).letter('i'),
        Widget::hud("zoom-out", side(screen, 2), Icon::Minus).letter('o'),
    ]
}

fn race(game: &Marbles, screen: &Screen, layout: &mut Layout) {
    layout.add(play_button(screen).label(text::BUILD.get(screen.lang)).icon(Icon::Back).color(&ORANGE));
    if let Some(race) = game.result() {
        if game.desk.board_age().is_some() {
            let rect =
                results_panel(race, screen).inset(10).cut_bottom(BUTTON_SIDE).cut_right(CONTINUE_WIDTH);
            layout.add(Widget::button("skip", rect).label(text::CONTINUE.get(screen.lang)).color(&GREEN));
        }
        return;
    }
    // A narrow frame leaves zooming to the fingers, the wheel and the shortcuts.
    let rows = if is_narrow(screen) { 1 } else { 3 };
    let pad_buttons = [PadButton::Select, PadButton::R, PadButton::L];
    for (widget, button) in view_buttons(screen).into_iter().zip(pad_buttons).take(rows as usize) {
        layout.add(widget.pad(button));
    }
    let follow = Widget::button("follow", side(screen, rows)).look(Look::Custom).focusable(false);
    layout.add(follow.selected(game.desk.lens.is_following).letter('f').pad(PadButton::West));
    let hurry = Widget::hud("hurry", side(screen, rows + 1), Icon::Skip).selected(game.desk.is_hurried);
    layout.add(hurry.letter('h').pad(PadButton::South));
}

fn workbench(game: &Marbles, screen: &Screen, layout: &mut Layout) {
    let (workshop, has_focus) = (&game.workshop, game.desk.popup == Some(Popup::Toolbar));
    let edits = [
        ("undo", Icon::Undo, 'u', workshop.can_undo()),
        ("redo", Icon::Redo, 'y', workshop.can_redo()),
        ("clear", Icon::Trash, 'c', workshop.can_clear()),
    ];
    for ((id, icon, letter, enabled), slot) in edits.into_iter().zip(1..) {
        let button = Widget::hud(id, screen.corner(Corner::TopLeft, slot), icon).letter(letter);
        layout.add(button.enabled(enabled).focusable(has_focus).silent());
    }
    let play = play_button(screen).label(text::RACE.get(screen.lang)).icon(Icon::Play).color(&GREEN).silent();
    let library = Rect { x: play.rect.x - BUTTON_SIDE - 4, w: BUTTON_SIDE, ..play.rect };
    layout.add(Widget::hud("library", library, Icon::Book).letter('m').focusable(has_focus).first_choice());
    layout.add(play.focusable(has_focus));
    if let Some(card) = offer(game, screen) {
        layout.add(Widget::button("showpieces", card).look(Look::Custom).focusable(has_focus));
    }
    for (kind, tile) in tiles(game, screen).filter(|&(_, tile)| screen.safe.encloses(tile)) {
        let button = Widget::button(format_args!("piece-{}", kind.id()), tile).look(Look::Custom);
        layout.add(button.focusable(false).tappable().silent());
    }
}

/// `@next` is the newest slot, and `@next-2` on are older ones; `@last` is the newest piece.
fn scene_targets(game: &Marbles, screen: &Screen, layout: &mut Layout) {
    let camera = game.desk.lens.camera(screen);
    let mut add = |id: std::fmt::Arguments, point: Vec3| {
        let rect = Rect::around(camera.pixel(point), 24, 16);
        if field(screen).encloses(rect) {
            layout.add(Widget::world(id, rect));
        }
    };
    for (index, end) in slots(game.track()).take(SLOT_TARGETS).enumerate() {
        match index {
            0 => add(format_args!("next"), slot_center(end)),
            _ => add(format_args!("next-{}", index + 1), slot_center(end)),
        }
    }
    if let Some(piece) = game.track().pieces().last() {
        add(format_args!("last"), piece.origin() + Vec3::Y * 0.15);
    }
}
