//! Advice in the scene: the tip, and the chain with its weak link marked.

use std::cmp::Ordering;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::art::icons::{Size, Subject};
use super::badges::Badge;
use super::{Scene, words};
use crate::layout::thing::{Thing, Zone};
use crate::layout::{MARKERS, button_for};
use crate::rules::{Holdup, Link, Purchase};
use crate::show::Tip;
use crate::text;

/// Tips keep below the bars at the top.
const TIP_CEILING: i32 = 100;
/// Pixels from one link of the chain to the next.
const LINK_PITCH: i32 = 36;

pub fn draw(canvas: &mut Canvas, scene: Scene) {
    // The news has the same place.
    if let Some(holdup) = scene.holdup.filter(|_| scene.show.notice.value().is_none()) {
        chain(canvas, scene, holdup);
    }
    let Some((&tip, age)) = scene.show.guide.tip.get() else { return };
    let (lang, device, age) = (canvas.lang(), canvas.screen.device, canvas.time(age.0 + 1));
    let mut room = canvas.screen.safe.inset(Screen::MARGIN);
    room.cut_top(TIP_CEILING);
    let beyond = tip.goal().and_then(|thing| Some((scene.places.marker_for(thing)?, thing)));
    let words = words::tip(tip, beyond.is_some(), scene.position, lang);
    let button = |id: &str| canvas.widgets().iter().find(|widget| widget.id == *id).map(|widget| widget.rect);
    if let Some((side, thing)) = beyond {
        let Some(marker) = button(MARKERS[side]) else { return };
        let glyphs = way_to(thing.zone(), scene.controls.selection.cursor.zone(), device);
        canvas.tip(marker, room, glyphs, words, age);
        return;
    }
    let (target, is_focused) = match (tip, tip.chore()) {
        (Tip::Save(thing), _) | (_, Some(thing)) => {
            let (bubble, is_focused) = (thing.bubble(scene.camera), canvas.state_of(&thing.id()).focused);
            // Above a near plot, a tip would hide the far one.
            if matches!(thing, Thing::Plot(plot) if plot % 2 == 0) {
                room.cut_top(bubble.y - room.y);
                (thing.rect(scene.camera), is_focused)
            } else {
                (bubble.offset(0, if is_focused { -22 } else { -2 }), is_focused)
            }
        }
        (Tip::Buy(purchase), _) => {
            let Some(rect) = button(button_for(purchase)) else { return };
            (rect.offset(0, -12), false)
        }
        _ => return,
    };
    // Only the advice to leave a plot alone can be out of view here, and it is worth no journey.
    if (0..canvas.screen.bounds.w).contains(&target.center().x) {
        canvas.tip(target, room, glyphs(tip, device, is_focused), words, age);
    }
}

/// What brings `zone` into view, with the cursor in `cursor`.
fn way_to(zone: Zone, cursor: Zone, device: Device) -> &'static [Glyph] {
    const ZONE_KEYS: [&[Glyph]; 3] = [&[Glyph::key("1")], &[Glyph::key("2")], &[Glyph::key("3")]];

    match (device, (zone as u8).cmp(&(cursor as u8))) {
        (Device::Touch, _) => &[Glyph::Tap],
        (Device::Mouse, _) => &[Glyph::Click],
        (Device::Keyboard, Ordering::Equal) => &[Glyph::ARROWS],
        (Device::Keyboard, _) => ZONE_KEYS[zone as usize],
        (Device::Pad, Ordering::Less) => &[Glyph::Button(PadButton::L)],
        (Device::Pad, Ordering::Equal) => &[Glyph::DPad],
        (Device::Pad, Ordering::Greater) => &[Glyph::Button(PadButton::R)],
    }
}

fn glyphs(tip: Tip, device: Device, is_focused: bool) -> &'static [Glyph] {
    match (tip, device) {
        (Tip::Save(_), _) => &[],
        (_, Device::Touch) => &[Glyph::Tap],
        (_, Device::Mouse) => &[Glyph::Click],
        (Tip::Buy(Purchase::Adverts), Device::Pad) => {
            &[Glyph::Button(PadButton::West), Glyph::Button(PadButton::R)]
        }
        // The button wears its own shortcut.
        (Tip::Buy(_), _) => &[],
        (_, Device::Keyboard) if is_focused => &[Glyph::SPACE],
        (_, Device::Keyboard) => &[Glyph::ARROWS],
        (_, Device::Pad) if is_focused => &[Glyph::Button(PadButton::South)],
        (_, Device::Pad) => &[Glyph::DPad],
    }
}

/// The five links, each with a bar for what it could make.
fn chain(canvas: &mut Canvas, scene: Scene, holdup: Holdup) {
    let (safe, lang) = (canvas.screen.safe, canvas.lang());
    let plate = Rect::around(ivec2(safe.center().x, safe.bottom() - 27), 5 * LINK_PITCH + 14, 46);
    canvas.fill_rimmed(plate, 8, &[INK, NIGHT[1]]);
    let capacities = Link::ALL.map(|link| scene.position.capacity(link));
    let most = capacities.into_iter().fold(1.0, f32::max);
    for (link, capacity) in Link::ALL.into_iter().zip(capacities) {
        let cell = Rect::new(plate.x + 7 + LINK_PITCH * link as i32, plate.y + 4, LINK_PITCH - 1, 24);
        let is_weak = link == holdup.link();
        if is_weak {
            canvas.fill_round_rect(cell, 5, ORANGE[1]);
        }
        Subject::from(link).paint(canvas, ivec2(cell.x + 13, cell.center().y), Size::Small);
        let (bar, height) = (Rect::new(cell.x + 26, cell.y + 2, 5, 20), (20.0 * capacity / most) as i32);
        canvas.fill_rect(bar, INK);
        let color = if is_weak { GOLD[4] } else { BLUE[4] };
        canvas.fill_rect(Rect { y: bar.bottom() - height, h: height, ..bar }, color);
        if is_weak {
            Badge::Remedy.paint(canvas, ivec2(cell.center().x, cell.y - 8));
        }
    }
    let style = TextStyle::new(Face::Text, GOLD[4]).centered();
    canvas.text(ivec2(plate.center().x, plate.bottom() - 15), style, text::holdup(holdup)[0].get(lang));
}
