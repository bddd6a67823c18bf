//! Input on the grid and the bar.

use isocade_engine::input::Contact;
use isocade_engine::prelude::*;

use crate::aim::{Aim, Cursor};
use crate::desk::{Notice, Popup, Tab};
use crate::rules::{Kind, Workshop};
use crate::{Marbles, layout};

const WHEEL_SCROLL_PX: f32 = 24.0;

impl Marbles {
    pub(super) fn build(&mut self, tick: &mut Tick) {
        let popup = self.desk.popup;
        self.use_bar(tick);
        match popup {
            Some(Popup::Piece(piece, anchor)) => self.use_menu(piece, anchor, tick),
            Some(_) => {
                let input = tick.input;
                let is_pointing = matches!(input.device(), Device::Touch | Device::Mouse);
                if is_pointing || input.pressed(Action::Cancel) || wants_toolbar(input) {
                    // The release of East must not undo.
                    (self.desk.popup, self.desk.has_shifted) = (None, true);
                }
            }
            None => {
                self.use_pointers(tick);
                self.use_cursor(tick);
            }
        }
        self.use_buttons(tick);
        self.desk.aim = self.current_aim(tick);
    }

    fn use_buttons(&mut self, tick: &mut Tick) {
        if tick.activated("undo") {
            self.travel(Workshop::undo, 0.8, tick);
        } else if tick.activated("redo") {
            self.travel(Workshop::redo, 1.1, tick);
        } else if tick.activated("clear") {
            self.clear(tick);
        } else if tick.activated("play") {
            self.press_play(tick);
        } else if tick.activated("library") || tick.activated("showpieces") {
            let tab = if self.workshop.puzzle().is_some() { Tab::Puzzles } else { Tab::Showpieces };
            (self.desk.popup, self.desk.notice) = (Some(Popup::Library(tab)), None);
        }
    }

    fn use_bar(&mut self, tick: &mut Tick) {
        let (input, screen) = (tick.input, tick.screen);
        let bar = layout::bar(screen);
        let mut scroll = if input.hover().is_some_and(|point| bar.contains(point)) {
            -input.wheel() * WHEEL_SCROLL_PX
        } else {
            0.0
        };
        let mut chosen = Kind::ALL.into_iter().find(|kind| {
            input.activations().any(|activation| activation.id.strip_prefix("piece-") == Some(kind.id()))
        });
        for gesture in input.gestures() {
            match *gesture {
                Gesture::Move(contact, pixels) if contact.dragged && bar.contains(contact.start) => {
                    scroll -= pixels.x
                }
                // A tile that the frame cuts is no widget.
                Gesture::Tap(point) => {
                    let tile = layout::tiles(self, screen).find(|(_, tile)| tile.contains(point));
                    chosen = chosen.or(tile.map(|(kind, _)| kind));
                }
                _ => {}
            }
        }
        if self.desk.popup.is_none() {
            chosen = chosen.or_else(|| self.tool_by_button(input));
        }
        if scroll != 0.0 {
            let farthest = layout::bar_overflow(self, screen).max(0) as f32;
            self.desk.bar_scroll_px = (self.desk.bar_scroll_px.min(farthest) + scroll).clamp(0.0, farthest);
        }
        if let Some(kind) = chosen {
            self.take_tool(kind, screen);
            self.desk.popup = None;
            self.desk.say(Notice::Tool(kind));
            tick.sound_with("select", Tone { pitch: math::semitones(kind as u8 as f32), ..Tone::default() });
        }
    }

    fn tool_by_button(&self, input: &Input) -> Option<Kind> {
        let mut tools = layout::tools(self);
        if let Some(digit) = input.shortcuts().chars().find_map(|key| key.to_digit(10)) {
            return tools.nth((digit as usize + 9) % 10);
        }
        let (tab, is_shifted) = (input.repeated(Key::Tab), input.held(Key::Shift));
        let is_back = input.repeated(PadButton::L) || (tab && is_shifted);
        if !(is_back || tab || input.repeated(PadButton::R)) {
            return None;
        }
        let (count, place) = (tools.clone().count(), tools.clone().position(|kind| kind == self.desk.tool)?);
        tools.nth((place + if is_back { count - 1 } else { 1 }) % count)
    }

    /// Takes up `kind`, and scrolls its tile into the frame.
    pub(super) fn take_tool(&mut self, kind: Kind, screen: &Screen) {
        let (room, cursor) = (screen.safe.inset(4), self.desk.cursor);
        let tile =
            layout::tiles(self, screen).find(|&(other, _)| other == kind).map_or(room, |(_, tile)| tile);
        let hidden = (tile.right() - room.right()).max(0) + (tile.x - room.x).min(0);
        self.desk.bar_scroll_px = (self.desk.bar_scroll_px + hidden as f32).max(0.0);
        self.desk.tool = kind;
        self.desk.cursor = Cursor { turns: 0, ..cursor.moved_to(cursor.cell, self.workshop.track(), kind) };
    }

    fn use_pointers(&mut self, tick: &mut Tick) {
        for gesture in tick.input.gestures() {
            if let Gesture::Release(contact) = gesture
                && let Some(aim) = self.aim_of(contact, tick.screen)
            {
                self.act(aim, tick);
            }
        }
    }

    /// A press that has had company is a pan or a pinch, and aims at nothing. Nor does one that has left the frame.
    fn aim_of(&self, contact: &Contact, screen: &Screen) -> Option<Aim> {
        let grid = Rect { h: layout::bar(screen).y, ..screen.bounds };
        let is_on_grid = grid.contains(contact.start) && grid.contains(contact.position);
        (is_on_grid && !contact.crowded)
            .then(|| self.aim_at(contact.position, &self.desk.lens.camera(screen)))?
    }

    fn current_aim(&self, tick: &Tick) -> Option<Aim> {
        let (input, screen) = (tick.input, tick.screen);
        let hover = input.hover().filter(|point| {
            (screen.corner(Corner::TopLeft, 0).bottom()..layout::bar(screen).y).contains(&(point.y as i32))
        });
        match (input.contacts().next(), hover) {
            _ if self.desk.popup.is_some() || self.race.is_some() => None,
            (Some(contact), _) => self.aim_of(contact, screen),
            (None, Some(point)) => self.aim_at(point, &self.desk.lens.camera(screen)),
            (None, None) => {
                let has_cursor = matches!(input.device(), Device::Keyboard | Device::Pad);
                (has_cursor || self.desk.cursor.is_perched).then(|| self.aim_cursor())
            }
        }
    }

    fn use_cursor(&mut self, tick: &mut Tick) {
        let (input, before) = (tick.input, self.desk.cursor);
        let mut rise = i32::from(input.repeated(Key::PageUp) || input.shortcut('h'))
            - i32::from(input.repeated(Key::PageDown) || input.shortcut('l'));
        self.desk.has_shifted &= !input.pressed(PadButton::East);
        for direction in input.steps() {
            if input.held(PadButton::East) {
                self.desk.has_shifted = true;
                rise -= direction.step().y;
                self.desk.lens.step_zoom(direction.step().x);
            } else {
                let step = self.desk.lens.downhill().step().rotate(direction.step());
                self.desk.cursor = self.desk.cursor.moved_to(
                    self.desk.cursor.cell + step,
                    self.workshop.track(),
                    self.desk.tool,
                );
            }
        }
        if rise != 0 {
            self.desk.cursor = self.desk.cursor.perched(self.desk.cursor.level + rise);
        }
        if self.desk.cursor.center() != before.center() {
            tick.sound("ui-move");
            self.reveal_cursor(tick.screen);
        }
        if input.pressed(PadButton::West) || input.shortcut('t') {
            tick.sound("turn");
            self.desk.cursor.turns = (self.desk.cursor.turns + 1) % 12;
        }
        let undoes =
            input.pressed(Key::Backspace) || (input.released(PadButton::East) && !self.desk.has_shifted);
        if input.pressed(Action::Confirm) {
            self.act(self.aim_cursor(), tick);
        } else if undoes && self.workshop.can_undo() {
            self.travel(Workshop::undo, 0.8, tick);
        } else if let Some(Aim::Select(piece)) = self.desk.aim.filter(|_| input.pressed(Key::Delete)) {
            self.delete(piece, tick);
        } else if wants_toolbar(input) {
            self.desk.popup = Some(Popup::Toolbar);
            tick.sound("ui-select");
        }
    }

    pub(super) fn reveal_cursor(&mut self, screen: &Screen) {
        self.desk.lens.reveal(self.desk.cursor.center(), layout::clearing(screen), screen);
    }
}

fn wants_toolbar(input: &Input) -> bool {
    input.pressed(PadButton::Select)
}
