//! The piece in hand, the bar that it is taken from, and the cursor that holds it.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::aim::{Cursor, Sight};
use super::io::Io;
use crate::layout::lens::Lens;
use crate::layout::{Places, bar};
use crate::rules::{Kind, Piece, Track, Workshop, fit};

const WHEEL_SCROLL_PX: f32 = 24.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hand {
    pub tool: Kind,
    pub cursor: Cursor,
    pub bar_scroll_px: f32,
    /// A machine is framed whole, so its view moves only for what would be out of sight.
    holds_view: bool,
}

impl Hand {
    /// Ready to continue the track of `workshop`, or else over `cell`.
    pub fn new(workshop: &Workshop, cell: IVec2) -> Self {
        let track = workshop.track();
        let is_useful = |&kind: &Kind| {
            workshop.stock(kind) != Some(0) && (kind != Kind::Spawner || track.count(kind) == 0)
        };
        let tool = Kind::ALL.into_iter().find(is_useful).unwrap_or(Kind::Straight);
        Self {
            tool,
            cursor: Cursor::at_next_slot(track, tool, cell),
            bar_scroll_px: 0.0,
            holds_view: workshop.feed().is_some(),
        }
    }

    pub fn sight<'a>(&self, track: &'a Track, lens: &Lens) -> Sight<'a> {
        Sight { track, tool: self.tool, cursor: self.cursor, downhill: lens.downhill() }
    }

    /// Scrolls the bar, and takes up the piece that is chosen on it, if any. Keys and pad buttons choose too,
    /// unless a popup has them.
    pub fn read_bar(&mut self, has_popup: bool, Io { position, places, tick, .. }: &Io) -> Option<Kind> {
        let (input, workshop) = (tick.input, &position.workshop);
        let is_hovered = input.hover().is_some_and(|point| places.bar.contains(point));
        let mut scroll = if is_hovered { -input.wheel() * WHEEL_SCROLL_PX } else { 0.0 };
        let mut chosen = Kind::ALL.into_iter().find(|kind| {
            input.activations().any(|activation| activation.id.strip_prefix("piece-") == Some(kind.id()))
        });
        for gesture in input.gestures() {
            match *gesture {
                Gesture::Move(contact, pixels) if contact.dragged && places.bar.contains(contact.start) => {
                    scroll -= pixels.x
                }
                // A tile that the frame cuts is no widget.
                Gesture::Tap(point) => {
                    let mut tiles = bar::tiles(workshop, self.bar_scroll_px, places);
                    chosen = chosen.or(tiles.find(|(_, tile)| tile.contains(point)).map(|(kind, _)| kind));
                }
                _ => {}
            }
        }
        if scroll != 0.0 {
            let farthest = bar::overflow(workshop, places).max(0) as f32;
            self.bar_scroll_px = (self.bar_scroll_px.min(farthest) + scroll).clamp(0.0, farthest);
        }
        let kind = chosen.or_else(|| self.tool_by_button(workshop, input).filter(|_| !has_popup))?;
        self.take_tool(kind, workshop, places);
        Some(kind)
    }

    fn tool_by_button(&self, workshop: &Workshop, input: &Input) -> Option<Kind> {
        let mut tools = bar::tools(workshop);
        if let Some(digit) = input.shortcuts().chars().find_map(|key| key.to_digit(10)) {
            return tools.nth((digit as usize + 9) % 10);
        }
        let (tab, is_shifted) = (input.repeated(Key::Tab), input.held(Key::Shift));
        let is_back = input.repeated(PadButton::L) || (tab && is_shifted);
        if !(is_back || tab || input.repeated(PadButton::R)) {
            return None;
        }
        let (count, place) = (tools.clone().count(), tools.clone().position(|kind| kind == self.tool)?);
        tools.nth((place + if is_back { count - 1 } else { 1 }) % count)
    }

    /// Takes up `kind`, and scrolls its tile into the frame.
    fn take_tool(&mut self, kind: Kind, workshop: &Workshop, places: &Places) {
        let room = places.bar.inset(4);
        let tile = bar::tile(kind, workshop, self.bar_scroll_px, places).unwrap_or(room);
        let hidden = (tile.right() - room.right()).max(0) + (tile.x - room.x).min(0);
        self.bar_scroll_px = (self.bar_scroll_px + hidden as f32).max(0.0);
        (self.tool, self.cursor.turns) = (kind, 0);
        self.move_to(self.cursor.cell, workshop.track());
    }

    pub fn move_to(&mut self, cell: IVec2, track: &Track) {
        self.cursor = self.cursor.moved_to(cell, track, self.tool);
    }

    /// Brings the cursor into view.
    pub fn reveal(&self, lens: &mut Lens, screen: &Screen) {
        lens.reveal(self.cursor.center(), self.clearing(screen), screen);
    }

    /// The part of the frame in which a point needs no revealing.
    pub fn clearing(&self, screen: &Screen) -> Rect {
        let places = Places::new(screen);
        if self.holds_view { places.tip_room.inset_xy(24, 8) } else { places.clearing }
    }

    /// Goes on from `piece`, which has just been placed.
    pub fn advance(&mut self, piece: Piece, workshop: &Workshop, lens: &mut Lens, screen: &Screen) {
        let onward = fit::slot_after(workshop.track(), piece);
        let (cell, level) = onward.map_or((piece.cell, piece.level), |end| (end.next_cell(), end.level));
        self.cursor = Cursor { cell, level, ..Cursor::default() };
        if onward.is_some() {
            self.reveal(lens, screen);
        }
        // One spawner is usually enough, and a puzzle's piece may have been its last.
        let is_spent = |kind| kind == Kind::Spawner || workshop.stock(kind) == Some(0);
        let fresh = bar::tools(workshop).find(|&kind| !is_spent(kind));
        if let Some(kind) = fresh.filter(|_| is_spent(piece.kind)) {
            self.take_tool(kind, workshop, &Places::new(screen));
        }
    }

    /// After pieces have gone, returns to where the track now ends.
    pub fn rewind(&mut self, workshop: &Workshop, lens: &mut Lens, screen: &Screen) {
        if workshop.track().count(Kind::Spawner) == 0 {
            self.take_tool(Kind::Spawner, workshop, &Places::new(screen));
        }
        self.cursor = Cursor::at_next_slot(workshop.track(), self.tool, self.cursor.cell);
        self.reveal(lens, screen);
    }
}
