//! Plays haptic cues on pads.

use std::collections::BTreeMap;

use gilrs::ff::{self, BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{GamepadId, Gilrs};
use isocade_engine::Haptic;

use super::PadNews;
use crate::host::pads::{Change, Pads, Report};

/// The motors of every pad that has any.
#[derive(Default)]
pub struct Motors(BTreeMap<usize, Motor>);

impl Motors {
    /// Follows `news`, and passes on the report in it.
    pub fn follow(&mut self, news: PadNews) -> Option<Report> {
        match news {
            PadNews::Motor(device, motor) => {
                self.0.insert(device, motor);
                None
            }
            PadNews::Report(report) => {
                if let Change::Unplugged = report.change {
                    self.0.remove(&report.device);
                }
                Some(report)
            }
        }
    }

    /// Shakes the players' pads.
    pub fn rumble(&self, pads: &Pads, haptic: Haptic) {
        pads.seated().filter_map(|device| self.0.get(&device)).for_each(|motor| motor.play(haptic));
    }
}

/// The motors of one pad, which any thread can run.
pub struct Motor(Effect);

impl Motor {
    pub(super) fn of(id: GamepadId, gilrs: &mut Gilrs) -> Option<Self> {
        let mut builder = EffectBuilder::new();
        for kind in
            [BaseEffectType::Strong { magnitude: u16::MAX }, BaseEffectType::Weak { magnitude: u16::MAX }]
        {
            builder.add_effect(BaseEffect { kind, ..BaseEffect::default() });
        }
        builder.gamepads(&[id]).finish(gilrs).ok().map(Self)
    }

    /// A pad that will not shake is no reason to stop a game.
    fn play(&self, haptic: Haptic) {
        self.try_play(haptic).ok();
    }

    fn try_play(&self, haptic: Haptic) -> Result<(), ff::Error> {
        self.0.set_gain(haptic.strength.clamp(0.0, 1.0))?;
        self.0.set_repeat(Repeat::For(Ticks::from_ms(haptic.milliseconds.into())))?;
        self.0.play()
    }
}
