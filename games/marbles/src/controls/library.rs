//! Input in the library: showpieces, puzzles, named tracks and sharing.

use isocade_engine::Share;
use isocade_engine::prelude::*;

use crate::Marbles;
use crate::desk::{Notice, Popup, Tab};
use crate::layout::library::{TABS, key_character};
use crate::profile::{NAME_LENGTH, Name};
use crate::rules::catalogue::{self, Puzzle};
use crate::rules::{Track, Workshop, exchange};

impl Marbles {
    /// Swaps the sandbox's track for `track`. Undo brings the old one back.
    pub(super) fn load(&mut self, track: &Track, tick: &mut Tick) {
        self.stop_race();
        self.leave_puzzle();
        match self.workshop.load(track) {
            Ok(()) => {
                tick.sound("place");
                self.desk.open(&self.workshop);
            }
            Err(fault) => self.refuse(fault, tick),
        }
    }

    pub(super) fn enter_puzzle(&mut self, puzzle: &'static Puzzle) {
        self.stop_race();
        if self.workshop.puzzle().is_none() {
            self.shelved = self.track().clone();
        }
        self.workshop = Workshop::for_puzzle(puzzle);
        self.desk.open(&self.workshop);
    }

    fn leave_puzzle(&mut self) {
        if self.workshop.puzzle().is_some() {
            self.workshop = Workshop::sandbox(std::mem::take(&mut self.shelved));
            self.desk.open(&self.workshop);
        }
    }

    fn turn_to(&mut self, tab: Tab) {
        self.desk.popup = Some(Popup::Library(tab));
    }

    pub(super) fn browse(&mut self, tab: Tab, tick: &mut Tick) {
        let Some(id) = tick.input.activations().next().map(|activation| activation.id) else { return };
        let index = |prefix| id.number_after(prefix)?.checked_sub(1);
        self.desk.notice = None;
        if let Some((_, tab, _)) = TABS.into_iter().find(|&(own, ..)| id == *own) {
            self.turn_to(tab);
        } else if let Some(track) = index("track-").and_then(|index| catalogue::showpieces().get(index)) {
            self.load(track, tick);
        } else if let Some(puzzle) = index("puzzle-").and_then(|index| catalogue::puzzles().get(index)) {
            self.enter_puzzle(puzzle);
        } else if let Some(slot) = index("slot-") {
            self.turn_to(Tab::Slots(slot, false));
            tick.focus(if self.profile.track(slot).is_empty() { "save" } else { "load" });
        }
        match (&*id, tab) {
            ("close", _) => (self.desk.popup, self.desk.has_shifted) = (None, true),
            ("sandbox", _) => self.leave_puzzle(),
            ("copy", _) => tick.share(Share::Copy(exchange::to_code(self.track()))),
            ("export", _) => {
                tick.share(Share::File {
                    stem: "marble-track",
                    extension: "json",
                    contents: exchange::to_json(self.track()),
                });
            }
            ("paste", _) => tick.share(Share::Paste),
            ("load", Tab::Slots(slot, _)) => self.load(&self.profile.track(slot).clone(), tick),
            ("save", Tab::Slots(slot, false)) if !self.profile.track(slot).is_empty() => {
                self.turn_to(Tab::Slots(slot, true))
            }
            ("save", Tab::Slots(slot, _)) => {
                self.profile.slots[slot].pieces = self.track().clone();
                tick.store_profile(&self.profile);
                self.turn_to(Tab::Slots(slot, false));
                self.desk.say(Notice::Kept);
            }
            ("rename", Tab::Slots(slot, _)) => {
                self.desk.popup = Some(Popup::Naming(slot, self.profile.slots[slot].name))
            }
            _ => {}
        }
    }

    pub(super) fn type_name(&mut self, slot: usize, before: Name, tick: &mut Tick) {
        let (input, mut name) = (tick.input, before);
        let keys = input.activations().filter_map(|key| match &*key.id {
            "space" => Some(' '),
            _ => key_character(key.id.number_after("key-")?),
        });
        for letter in input.typed().chars().chain(keys).filter(|&letter| Face::Bold.has_glyph(letter)) {
            if name.chars().count() < NAME_LENGTH && name.try_push(letter).is_err() {
                break;
            }
        }
        if tick.activated("erase") || input.repeated(Key::Backspace) {
            name.pop();
        }
        if name != before {
            tick.sound("turn");
        }
        self.desk.popup = Some(Popup::Naming(slot, name));
        let is_done = tick.activated("done") || input.pressed(Key::Enter);
        if is_done {
            self.profile.slots[slot].name = Name::from(name.trim()).unwrap_or(name);
            tick.store_profile(&self.profile);
            tick.sound("ui-select");
        }
        if is_done || tick.activated("close") {
            self.turn_to(Tab::Slots(slot, false));
        }
    }
}
