//! The sounds and sparks of stamps, and the clock's last seconds.

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::palette::{BLUE, GOLD, GREEN, PINK, RED};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};

use super::{HURRIED_SECONDS, Show};
use crate::lexicon::{Category, Letter};
use crate::rules::{Contest, Sheet, Verdict};
use crate::stage::Stage;

impl Show {
    pub fn thump(&mut self, sheet: &Sheet, category: Category, at: Vec2, tick: &mut Tick) {
        let is_valid = |verdict: &Verdict| *verdict == Verdict::Valid;
        let color = match sheet.mark_of(category).map(|mark| mark.verdict) {
            Some(Verdict::Valid) => {
                // Each valid answer rings a step higher.
                let earlier = sheet.verdicts().take(category.index()).filter(is_valid).count();
                let pitch = math::semitones([0.0, 2.0, 4.0, 5.0, 7.0, 9.0][earlier]);
                tick.sound_with("valid", Tone { pitch, ..Tone::default() });
                self.sparks.burst(star(at), 6, 3.6);
                GREEN[2]
            }
            Some(Verdict::Waived) => {
                tick.sound("field");
                BLUE[2]
            }
            _ => {
                tick.sound("invalid");
                RED[2]
            }
        };
        self.sparks.burst(Particle { color, ..spark(at, 22) }, 12, 4.6);
        self.shake.kick(2.2);
        tick.haptic(Haptic::SHORT);
    }

    pub fn celebrate(&mut self, stage: &Stage, letter: Letter, tick: &mut Tick) {
        let slip =
            Particle { shape: Shape::Confetti, size: 7.0, drag: 0.04, ..spark(stage.footer.middle(), 120) };
        let thrown = Particle { velocity: vec2(0.0, -6.5), gravity: 0.09, growth: Growth::Steady, ..slip };
        self.sparks.burst_in(&[GOLD[3], PINK[3], BLUE[3], GREEN[3]], thrown, 88, 7.0);
        if self.news.is_some() {
            self.sparks.burst(star(stage.ruler_letter(letter).middle()), 10, 3.6);
        }
        self.shake.kick(4.5);
        tick.sound("bonus");
        tick.haptic(Haptic::LONG);
    }
}

fn spark(position: Vec2, life_ticks: u32) -> Particle {
    Particle { position, life_ticks, size: 4.0, drag: 0.1, growth: Growth::Shrink, ..Particle::default() }
}

fn star(position: Vec2) -> Particle {
    Particle { shape: Shape::Star, size: 9.0, color: GOLD[3], ..spark(position, 38) }
}

/// In the last seconds, the clock ticks higher and higher and the tune hurries.
pub fn sound_clock(contest: &Contest, tick: &mut Tick) {
    let seconds_left = contest.seconds_left();
    if seconds_left > HURRIED_SECONDS {
        return;
    }
    tick.music(1.2, 0.0, 0.8);
    if contest.ticks_left().is_multiple_of(TICKS_PER_SECOND) {
        let pitch = math::semitones((HURRIED_SECONDS - seconds_left) as f32 / 2.0);
        tick.sound_with("tick", Tone { pitch, ..Tone::default() });
    }
}
