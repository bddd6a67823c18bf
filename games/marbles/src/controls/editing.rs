//! Edits, with their sounds and dust.

use isocade_engine::prelude::*;

use crate::aim::{Aim, Cursor, slots};
use crate::desk::{Notice, Popup};
use crate::effects::Burst;
use crate::rules::{Fault, Flow, Kind, Piece, Workshop, fit};
use crate::view::piece_colors;
use crate::{Marbles, layout};

/// Clearing breaks up at most this many pieces on screen.
const MOST_BURSTS: usize = 16;

impl Marbles {
    pub(super) fn act(&mut self, aim: Aim, tick: &mut Tick) {
        match aim {
            Aim::Select(piece) if self.workshop.is_locked(piece) => self.refuse(Fault::Locked, tick),
            Aim::Select(piece) => {
                tick.sound("select");
                (self.desk.popup, self.desk.notice) = (Some(Popup::Piece(piece, piece.origin())), None);
                self.desk.cursor.is_perched = false;
            }
            Aim::Place(piece) => self.place(piece, tick),
        }
    }

    fn place(&mut self, piece: Piece, tick: &mut Tick) {
        if let Err(fault) = self.workshop.place(piece) {
            return self.refuse(fault, tick);
        }
        self.land(piece, tick);
        self.desk.placed = self.desk.placed.wrapping_add(1);
        let track = self.workshop.track();
        let onward = slots(track).next().filter(|&end| piece.ends().any(|own| own == end));
        let climbs = onward.is_some_and(|end| end.flow == Flow::In && fit::flow_at(track, end) == Flow::Out);
        self.desk.notice =
            (piece.kind == Kind::Ramp && piece.level == 0 && climbs).then_some((Notice::Climbs, 0));
        let (cell, level) = onward.map_or((piece.cell, piece.level), |end| (end.next_cell(), end.level));
        self.desk.cursor = Cursor { cell, level, ..Cursor::default() };
        if onward.is_some() {
            self.reveal_cursor(tick.screen);
        }
        // One spawner is usually enough, and a puzzle's piece may have been its last.
        let is_spent = |kind| kind == Kind::Spawner || self.workshop.stock(kind) == Some(0);
        let fresh = layout::tools(self).find(|&kind| !is_spent(kind)).filter(|_| is_spent(piece.kind));
        if let Some(kind) = fresh {
            self.take_tool(kind, tick.screen);
        }
    }

    /// A piece settles into its place.
    fn land(&mut self, piece: Piece, tick: &mut Tick) {
        tick.sound_with(
            "place",
            Tone { pitch: math::semitones(piece.level as f32 * 0.5), ..Tone::default() },
        );
        tick.haptic(Haptic::SHORT);
        (self.desk.dropping, self.desk.pulse_ticks) = (Some((piece, 0)), 0);
        self.desk.effects.burst(Burst::Dust, piece.origin(), &self.desk.lens.camera(tick.screen));
    }

    fn shatter(&mut self, piece: Piece, screen: &Screen) {
        let chips = Burst::Chips(piece_colors(piece.kind)[3]);
        self.desk.effects.burst(chips, piece.origin() + Vec3::Y * 0.2, &self.desk.lens.camera(screen));
    }

    /// After pieces have gone, the cursor returns to where the track now ends.
    fn rewind_cursor(&mut self, screen: &Screen) {
        if self.track().count(Kind::Spawner) == 0 {
            self.take_tool(Kind::Spawner, screen);
        }
        self.desk.cursor = Cursor::at_next_slot(self.workshop.track(), self.desk.tool, self.desk.cursor.cell);
        self.desk.popup.take_if(|popup| *popup != Popup::Toolbar);
        (self.desk.dropping, self.desk.pulse_ticks) = (None, 0);
    }

    pub(super) fn delete(&mut self, piece: Piece, tick: &mut Tick) {
        match self.workshop.change(piece, None) {
            Ok(()) => {
                tick.sound("remove");
                self.shatter(piece, tick.screen);
                (self.desk.popup, self.desk.dropping) = (None, None);
                self.desk.cursor =
                    self.desk.cursor.moved_to(piece.cell, self.workshop.track(), self.desk.tool);
            }
            Err(fault) => self.refuse(fault, tick),
        }
    }

    /// Undoes, redoes or clears. `step` says whether it swapped the whole track.
    pub(super) fn travel(&mut self, step: fn(&mut Workshop) -> bool, pitch: f32, tick: &mut Tick) {
        let before = self.track().clone();
        if step(&mut self.workshop) {
            self.profile.replace(self.workshop.puzzle(), self.workshop.track());
        }
        let gone = before.pieces().iter().filter(|&&piece| !self.workshop.track().contains(piece));
        for piece in gone.take(MOST_BURSTS).copied().collect::<Vec<_>>() {
            self.shatter(piece, tick.screen);
        }
        tick.sound_with("remove", Tone { pitch, ..Tone::default() });
        self.desk.notice = None;
        self.rewind_cursor(tick.screen);
        self.reveal_cursor(tick.screen);
    }

    pub(super) fn clear(&mut self, tick: &mut Tick) {
        // A puzzle's own pieces are always a track that it allows.
        self.travel(|workshop| workshop.clear().is_ok(), 0.6, tick);
        self.desk.say(Notice::Cleared);
    }

    pub(super) fn use_menu(&mut self, piece: Piece, anchor: Vec3, tick: &mut Tick) {
        let panel = layout::menu_panel(self, anchor, tick.screen);
        let is_outside = |gesture: &Gesture| matches!(gesture, Gesture::Release(it) if !it.crowded && !panel.contains(it.start));
        let rise = i32::from(tick.activated("raise")) - i32::from(tick.activated("lower"));
        if tick.activated("close") || tick.input.gestures().iter().any(is_outside) {
            (self.desk.popup, self.desk.has_shifted) = (None, true);
        } else if tick.activated("delete") || tick.input.pressed(Key::Delete) {
            self.delete(piece, tick);
        } else if tick.activated("above") {
            tick.sound("select");
            self.desk.cursor = Cursor { cell: piece.cell, ..Cursor::default() }.perched(piece.top());
            (self.desk.popup, self.desk.pulse_ticks) = (None, 0);
            self.reveal_cursor(tick.screen);
        } else if tick.activated("rotate") || rise != 0 {
            let moved = match rise {
                0 => fit::rotated(self.track(), piece),
                _ => Piece { level: piece.level + rise, ..piece },
            };
            match self.workshop.change(piece, Some(moved)) {
                Ok(()) => {
                    self.land(moved, tick);
                    self.desk.popup = Some(Popup::Piece(moved, anchor));
                    self.desk.cursor = Cursor { cell: moved.cell, level: moved.level, ..Cursor::default() };
                }
                Err(fault) => self.refuse(fault, tick),
            }
        }
    }
}
