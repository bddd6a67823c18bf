//! Input that pans, zooms and turns the view.

use isocade_engine::prelude::*;

use super::io::Io;
use crate::layout::lens::Lens;

pub fn read(lens: &mut Lens, Io { position, places, tick, .. }: &Io) {
    let (input, screen, track, is_racing) =
        (tick.input, tick.screen, position.track(), position.race.is_some());
    for gesture in input.gestures() {
        let pan = match *gesture {
            Gesture::Zoom(pivot, _) if !is_racing && places.bar.contains(pivot) => continue,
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
    let lacks_buttons = is_racing && places.is_narrow;
    for (id, letter, button, way) in [("zoom-in", 'i', PadButton::R, 1), ("zoom-out", 'o', PadButton::L, -1)]
    {
        if tick.activated(id) || (lacks_buttons && (input.shortcut(letter) || input.pressed(button))) {
            lens.step_zoom(way);
        }
    }
}
