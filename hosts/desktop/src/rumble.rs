//! Plays haptic cues on pads.

use gilrs::ff::{self, BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{GamepadId, Gilrs};
use isocade_engine::Haptic;

/// The motors of one pad, which any thread can run.
pub struct Motor(Effect);

impl Motor {
    pub fn of(id: GamepadId, gilrs: &mut Gilrs) -> Option<Self> {
        let mut builder = EffectBuilder::new();
        for kind in
            [BaseEffectType::Strong { magnitude: u16::MAX }, BaseEffectType::Weak { magnitude: u16::MAX }]
        {
            builder.add_effect(BaseEffect { kind, ..BaseEffect::default() });
        }
        builder.gamepads(&[id]).finish(gilrs).ok().map(Self)
    }

    pub fn play(&self, haptic: Haptic) -> Result<(), ff::Error> {
        self.0.set_gain(haptic.strength.clamp(0.0, 1.0))?;
        self.0.set_repeat(Repeat::For(Ticks::from_ms(haptic.milliseconds.into())))?;
        self.0.play()
    }
}
