//! Plays haptic cues on pads.

use gilrs::ff::{self, BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{GamepadId, Gilrs};
use isocade_engine::Haptic;
use isocade_engine::input::Pad;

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

    fn play(&self, haptic: Haptic) -> Result<(), ff::Error> {
        self.0.set_gain(haptic.strength.clamp(0.0, 1.0))?;
        self.0.set_repeat(Repeat::For(Ticks::from_ms(haptic.milliseconds.into())))?;
        self.0.play()
    }
}

/// The motors of the seated pads.
#[derive(Default)]
pub struct Rumble([Option<Motor>; 2]);

impl Rumble {
    /// Gives a seat its motor, or takes it away.
    pub fn set(&mut self, pad: Pad, motor: Option<Motor>) {
        self.0[pad as usize] = motor;
    }

    /// Shakes every seated pad that can be shaken.
    pub fn play(&self, haptic: Haptic) {
        for motor in self.0.iter().flatten() {
            motor.play(haptic).ok();
        }
    }
}
