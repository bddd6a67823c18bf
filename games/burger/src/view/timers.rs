//! Plates under the top right corner, each with the time left: a rush hour or a setback, and a bus party.

use std::fmt::Display;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art::icons::{Size, Subject};
use crate::rules::tuning::*;
use crate::rules::{Position, Rush, Trouble};
use crate::text::timer;

const HEIGHT: i32 = 32;

pub fn draw(canvas: &mut Canvas, position: &Position) {
    let (mut room, lang) = (canvas.screen.safe.inset(Screen::MARGIN), canvas.lang());
    room.cut_top(BUTTON_SIDE + 4);
    let mut plate = |subject: Subject, ramp: &'static Ramp, words: &dyn Display, share_left: f32| {
        let plate = room.cut_top(HEIGHT).cut_right(canvas.width_of(Face::Bold, words) + 40);
        canvas.panel(plate, ramp);
        subject.paint(canvas, plate.origin() + ivec2(17, 16), Size::Small);
        canvas.text(plate.origin() + ivec2(31, 6), TextStyle::new(Face::Bold, PAPER), words);
        canvas.gauge(Rect::new(plate.x + 31, plate.y + 20, plate.w - 39, 6), share_left, &GOLD);
    };
    if let Some(phase) = position.rush() {
        let [announced, start, end] = RUSH_TICKS.map(|ticks| ticks as f32);
        let (name, from, to) = if phase == Rush::On {
            (timer::RUSH_ON, start, end)
        } else {
            (timer::RUSH_COMING, announced, start)
        };
        let left = math::progress((position.clock % DAY_TICKS) as f32, to, from);
        plate(Subject::Customer, &ORANGE, &name.get(lang), left);
    } else if let Some(setback) = position.setback {
        let (subject, name) = match setback.trouble {
            Trouble::Crows(_) => (Subject::Crow, timer::CROWS),
            Trouble::Jam => (Subject::Cog, timer::JAM),
            Trouble::Drought => (Subject::Wheat, timer::DROUGHT),
        };
        let left = setback.ticks_left as f32 / SETBACK_TICKS as f32;
        plate(subject, &RED, &name.get(lang), left);
    }
    if let Some(party) = position.party.filter(|party| party.is_parked()) {
        let left = |whole: u32| party.ticks_left as f32 / whole as f32;
        if party.is_accepted {
            let words = fill!(timer::BUS_SERVED, lang, served = party.served, wanted = party.wanted);
            plate(Subject::Bus, &TEAL, &words, left(PARTY_SERVICE_TICKS));
        } else {
            plate(Subject::Bus, &TEAL, &timer::BUS_WAITS.get(lang), left(PARTY_OFFER_TICKS));
        }
    }
}
