//! Input in the library: showpieces, puzzles, named and recent tracks, and sharing.

use isocade_engine::Share;
use isocade_engine::prelude::*;

use crate::Marbles;
use crate::desk::{Notice, Popup, Tab};
use crate::layout::library::{TABS, key_character, recent_page};
use crate::profile::{NAME_LENGTH, Name};
use crate::rules::{catalogue, exchange};

impl Marbles {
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
            self.load(None, track, tick);
        } else if let Some(puzzle) = index("puzzle-").and_then(|index| catalogue::puzzles().get(index)) {
            self.go_to(Some(puzzle));
        } else if let Some(slot) = index("slot-") {
            self.turn_to(Tab::Slots(slot, false));
            tick.focus(if self.profile.card(slot).is_empty() { "save" } else { "load" });
        } else if let Some(chosen) = index("recent-") {
            self.turn_to(Tab::Recent(chosen, false));
            tick.focus("load");
        }
        match (&*id, tab) {
            ("close", _) => (self.desk.popup, self.desk.has_shifted) = (None, true),
            ("sandbox", _) => self.go_to(None),
            ("copy", _) => tick.share(Share::Copy(exchange::to_code(self.track()))),
            ("export", _) => {
                tick.share(Share::File {
                    stem: "marble-track",
                    extension: "json",
                    contents: exchange::to_json(self.track()),
                });
            }
            ("paste", _) => tick.share(Share::Paste),
            ("open-file", _) => tick.share(Share::Open),
            (_, Tab::Slots(slot, is_confirming)) => self.use_slot(&id, slot, is_confirming, tick),
            (_, Tab::Recent(chosen, is_confirming)) => self.use_recent(&id, chosen, is_confirming, tick),
            _ => {}
        }
    }

    fn use_slot(&mut self, id: &str, slot: usize, is_confirming: bool, tick: &mut Tick) {
        let held = self.profile.card(slot).clone();
        match id {
            "load" => self.load(None, &held, tick),
            "save" if !is_confirming && !held.is_empty() && held != *self.track() => {
                self.turn_to(Tab::Slots(slot, true))
            }
            "save" => {
                let has_replaced = self.profile.save(slot, self.workshop.track());
                self.turn_to(Tab::Slots(slot, false));
                self.desk.say(if has_replaced { Notice::Replaced } else { Notice::Kept });
            }
            "rename" => self.desk.popup = Some(Popup::Naming(slot, self.profile.slots()[slot].name)),
            _ => {}
        }
    }

    fn use_recent(&mut self, id: &str, chosen: usize, is_confirming: bool, tick: &mut Tick) {
        let page = recent_page(self, chosen);
        match id {
            "load" => {
                if let Some(it) = self.profile.recent().get(chosen).cloned() {
                    self.load(it.puzzle.and_then(catalogue::puzzle), &it.pieces, tick);
                }
            }
            "newer" => {
                self.turn_to(Tab::Recent(recent_page(self, page.start.saturating_sub(1)).start, false))
            }
            "older" => self.turn_to(Tab::Recent(page.end, false)),
            "delete" if !is_confirming => self.turn_to(Tab::Recent(chosen, true)),
            "delete" => {
                self.profile.delete(chosen);
                self.turn_to(Tab::Recent(chosen.min(self.profile.recent().len().saturating_sub(1)), false));
                tick.sound("remove");
            }
            "undelete" => {
                self.profile.undelete();
                self.turn_to(Tab::Recent(0, false));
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
            self.profile.rename(slot, Name::from(name.trim()).unwrap_or(name));
            tick.sound("ui-select");
        }
        if is_done || tick.activated("close") {
            self.turn_to(Tab::Slots(slot, false));
        }
    }
}
