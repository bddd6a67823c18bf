//! Turns touch, mouse, keys and pad into edits, races and moves of the view.

mod building;
mod editing;
mod keeping;
mod library;
mod racing;

use isocade_engine::prelude::*;

use crate::desk::{Notice, Popup};
use crate::rules::{Fault, exchange};
use crate::{Marbles, layout};

impl Marbles {
    pub(crate) fn take_input(&mut self, tick: &mut Tick) {
        if let Some(text) = tick.input.pasted().filter(|_| !tick.screen.kiosk) {
            self.paste(text, tick);
        }
        match self.desk.popup {
            _ if self.race.is_some() => {
                self.move_view(tick);
                self.spectate(tick);
            }
            Some(Popup::Library(tab)) => self.browse(tab, tick),
            Some(Popup::Naming(slot, name)) => self.type_name(slot, name, tick),
            _ => {
                self.move_view(tick);
                self.build(tick);
            }
        }
    }

    fn paste(&mut self, text: &str, tick: &mut Tick) {
        match exchange::from_text(text) {
            Ok(track) => {
                self.load(None, &self.profile.receive(&track), tick);
                self.desk.announce_import();
            }
            Err(fault) => self.refuse(fault, tick),
        }
    }

    fn refuse(&mut self, fault: Fault, tick: &mut Tick) {
        tick.sound("ui-deny");
        self.desk.say(Notice::Fault(fault));
    }

    fn move_view(&mut self, tick: &mut Tick) {
        let (screen, track, lens) = (tick.screen, self.workshop.track(), &mut self.desk.lens);
        let is_racing = self.race.is_some();
        for gesture in tick.input.gestures() {
            let pan = match *gesture {
                Gesture::Zoom(pivot, _) if !is_racing && layout::bar(screen).contains(pivot) => continue,
                Gesture::Zoom(pivot, factor) => {
                    lens.pinch(factor, pivot, track, screen);
                    continue;
                }
                Gesture::Pan(pixels) => pixels,
                // With nothing to place, one finger pans too.
                Gesture::Move(contact, pixels) if is_racing && contact.dragged && !contact.crowded => pixels,
                _ => continue,
            };
            lens.pan(pan, track, screen);
            lens.is_following &= !is_racing;
        }
        if tick.activated("turn-view") {
            lens.turn();
        }
        let lacks_buttons = is_racing && layout::is_narrow(screen);
        for (id, letter, button, way) in
            [("zoom-in", 'i', PadButton::R, 1), ("zoom-out", 'o', PadButton::L, -1)]
        {
            if tick.activated(id)
                || (lacks_buttons && (tick.input.shortcut(letter) || tick.input.pressed(button)))
            {
                lens.step_zoom(way);
            }
        }
    }
}
