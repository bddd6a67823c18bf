//! What can be tapped or focused, in building and in a race.

use isocade_engine::palette::{GREEN, ORANGE};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use isocade_engine::ui::BUTTON_SIDE;
use serde::{Deserialize, Serialize};

use super::lens::Lens;
use super::library::Tab;
use super::{CONTINUE_WIDTH, MENU, MENU_BUTTON, Places, bar};
use crate::rules::fit::{slot_center, slots};
use crate::rules::profile::Name;
use crate::rules::{Piece, Position, Race, Track, Workshop};
use crate::text;

/// The newest slots are targets, so that scripts can tap them.
const SLOT_TARGETS: usize = 4;

/// What takes the input instead of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Popup {
    /// The menu of a piece. It stays by the point where it opened.
    Piece(Piece, Vec3),
    /// The pad's focus is on the buttons round the grid.
    Toolbar,
    Library(Tab),
    /// The keyboard, for the name of a slot.
    Naming(usize, Name),
}

/// What the widgets depend on, beyond the position.
pub struct Widgets<'a> {
    pub lens: &'a Lens,
    pub popup: Option<Popup>,
    pub bar_scroll_px: f32,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_hurried: bool,
    /// Whether the board of a large field is up.
    pub has_board: bool,
}

impl Widgets<'_> {
    /// Those of the grid and the race. The library lays itself out.
    pub fn lay_out(&self, position: &Position, screen: &Screen, layout: &mut Layout) {
        let (workshop, places) = (&position.workshop, &Places::new(screen));
        match (&position.race, self.popup) {
            (Some(race), _) => self.race(race, places, screen, layout),
            (_, Some(Popup::Library(_) | Popup::Naming(..))) => {}
            (_, Some(Popup::Piece(_, anchor))) => {
                self.bench(workshop, places, screen, layout);
                let mut row = places.menu_panel(anchor, &self.lens.camera(screen)).inset(6);
                for (id, ..) in MENU {
                    layout.add(Widget::button(id, row.cut_left(MENU_BUTTON.x)).look(Look::Custom).silent());
                }
                layout.add(Widget::button("close", row).icon(Icon::Close).back());
            }
            (_, None | Some(Popup::Toolbar)) => {
                scene_targets(workshop.track(), &self.lens.camera(screen), places, layout);
                self.bench(workshop, places, screen, layout);
                for widget in view_buttons(screen) {
                    layout.add(widget.focusable(self.popup.is_some()));
                }
            }
        }
    }

    fn race(&self, race: &Race, places: &Places, screen: &Screen, layout: &mut Layout) {
        layout.add(build_button(screen));
        if self.has_board {
            let rect = places.results_panel(race).inset(10).cut_bottom(BUTTON_SIDE).cut_right(CONTINUE_WIDTH);
            layout.add(Widget::button("skip", rect).label(text::race::SKIP.get(screen.lang)).color(&GREEN));
        }
        if race.is_over() {
            return;
        }
        // A narrow frame leaves zooming to the fingers, the wheel and the shortcuts.
        let rows = if places.is_narrow { 1 } else { 3 };
        let pad_buttons = [PadButton::Select, PadButton::R, PadButton::L];
        for (widget, button) in view_buttons(screen).into_iter().zip(pad_buttons).take(rows as usize) {
            layout.add(widget.pad(button));
        }
        let follow = Widget::button("follow", side(screen, rows)).look(Look::Custom).focusable(false);
        layout.add(follow.selected(self.lens.is_following).letter('f').pad(PadButton::West));
        let hurry = Widget::hud("hurry", side(screen, rows + 1), Icon::Skip).selected(self.is_hurried);
        layout.add(hurry.letter('h').pad(PadButton::South));
    }

    fn bench(&self, workshop: &Workshop, places: &Places, screen: &Screen, layout: &mut Layout) {
        let has_focus = self.popup == Some(Popup::Toolbar);
        let edits = [
            ("undo", Icon::Undo, 'u', self.can_undo),
            ("redo", Icon::Redo, 'y', self.can_redo),
            ("clear", Icon::Trash, 'c', workshop.can_clear()),
        ];
        for ((id, icon, letter, enabled), slot) in edits.into_iter().zip(1..) {
            let button = Widget::hud(id, screen.corner(Corner::TopLeft, slot), icon).letter(letter);
            layout.add(button.enabled(enabled).focusable(has_focus).silent());
        }
        layout.add(
            Widget::hud("library", places.library(), Icon::Book)
                .letter('m')
                .focusable(has_focus)
                .first_choice(),
        );
        let label = if workshop.feed().is_some() { text::machines::RUN } else { text::bench::RACE };
        let race = play_button(places).label(label.get(screen.lang)).icon(Icon::Play);
        layout.add(race.color(&GREEN).silent().focusable(has_focus));
        if workshop.track().is_empty() && (self.popup.is_none() || has_focus) {
            let card = screen.handed(Rect::new(screen.safe.x + 6, screen.safe.y + 52, 104, 78));
            layout.add(Widget::button("showpieces", card).look(Look::Custom).focusable(has_focus));
        }
        let tiles = bar::tiles(workshop, self.bar_scroll_px, places);
        for (kind, tile) in tiles.filter(|&(_, tile)| screen.safe.encloses(tile)) {
            let button = Widget::button(format_args!("piece-{}", kind.id()), tile).look(Look::Custom);
            layout.add(button.focusable(false).tappable().silent());
        }
    }
}

fn play_button(places: &Places) -> Widget {
    Widget::button("play", places.play).pad(PadButton::North).letter('p').focusable(false)
}

/// The way back from a race.
pub fn build_button(screen: &Screen) -> Widget {
    let button = play_button(&Places::new(screen)).label(text::race::BUILD.get(screen.lang));
    button.icon(Icon::Back).color(&ORANGE)
}

/// The place of a button down the side of the player's hand.
pub fn side(screen: &Screen, row: i32) -> Rect {
    screen.handed(screen.corner(Corner::TopRight, 0).offset(0, (row + 1) * BUTTON_SIDE + 6))
}

fn view_buttons(screen: &Screen) -> [Widget; 3] {
    [
        Widget::button("turn-view", side(screen, 0)).look(Look::Custom).focusable(false).letter('v'),
        Widget::hud("zoom-in", side(screen, 1), Icon::Plus).letter('i'),
        Widget::hud("zoom-out", side(screen, 2), Icon::Minus).letter('o'),
    ]
}

/// `@next` is the newest slot, and `@next-2` on are older ones; `@last` is the newest piece.
fn scene_targets(track: &Track, camera: &Camera, places: &Places, layout: &mut Layout) {
    let mut add = |id: std::fmt::Arguments, point: Vec3| {
        let rect = Rect::around(camera.pixel(point), 24, 16);
        if places.field.encloses(rect) {
            layout.add(Widget::world(id, rect));
        }
    };
    for (index, end) in slots(track).take(SLOT_TARGETS).enumerate() {
        match index {
            0 => add(format_args!("next"), slot_center(end)),
            _ => add(format_args!("next-{}", index + 1), slot_center(end)),
        }
    }
    if let Some(piece) = track.pieces().last() {
        add(format_args!("last"), piece.origin() + Vec3::Y * 0.15);
    }
}
