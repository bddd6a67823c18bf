//! Plays effects, which run to their end, and loops, which last while they are refreshed.

use std::ptr;

use arrayvec::ArrayVec;

use super::bus::{Bus, GLIDE};
use super::echo::Echo;
use crate::bank::Sound;
use crate::block::{Stereo, blocks};
use crate::math::{Noise, approach, ratio};
use crate::score::{Note, Playhead};
use crate::synth::Tag;
use crate::{Bank, EffectId, LoopId, Tone};

const MAX_EFFECTS: usize = 24;
const MAX_LOOPS: usize = 8;

/// How long a loop outlives its last refresh before it starts to fade.
const LOOP_LEASE_BLOCKS: u32 = blocks(0.1);

const ECHO_SECONDS: f32 = 0.11;
const ECHO_FEEDBACK: f32 = 0.45;

/// An effect or a loop that is under way.
struct Playing<'a> {
    bank: &'a Bank,
    sound: &'a Sound,
    playhead: Playhead<'a>,
    tone: Tone,
    /// This play's random offset of pitch, as a ratio.
    variation: f32,
}

impl<'a> Playing<'a> {
    fn new(bank: &'a Bank, sound: &'a Sound, tone: Tone, chance: &mut Noise) -> Self {
        let variation = ratio(0.01 * sound.vary_cents * chance.sample());
        Self { bank, sound, playhead: Playhead::new(&sound.score), tone, variation }
    }

    fn varied_tone(&self) -> Tone {
        Tone { pitch: self.tone.pitch * self.variation, ..self.tone }
    }

    fn advance(&mut self, bus: &mut Bus<'a>, tag: Option<Tag>) {
        let tone = self.varied_tone();
        self.playhead.advance(1.0, |note| {
            let note = Note { velocity: note.velocity * self.sound.gain, ..*note };
            bus.pool.play(&self.bank.instruments[usize::from(note.instrument)], note, tone, tag);
        });
    }
}

struct Loop<'a> {
    playing: Playing<'a>,
    tag: Tag,
    target: Tone,
    lease_blocks: u32,
}

impl<'a> Loop<'a> {
    /// Steers the loop's voices for one block, and returns whether it goes on.
    fn advance(&mut self, bus: &mut Bus<'a>) -> bool {
        self.lease_blocks = self.lease_blocks.saturating_sub(1);
        let has_lapsed = self.lease_blocks == 0;
        let tone = &mut self.playing.tone;
        tone.gain = approach(tone.gain, if has_lapsed { 0.0 } else { self.target.gain }, GLIDE);
        tone.pitch = approach(tone.pitch, self.target.pitch, GLIDE);
        tone.pan = approach(tone.pan, self.target.pan, GLIDE);
        let is_over = has_lapsed && tone.gain == 0.0;

        self.playing.advance(bus, Some(self.tag));
        for voice in bus.pool.tagged(self.tag) {
            voice.tone = self.playing.varied_tone();
            if is_over {
                voice.cut();
            }
        }
        !is_over
    }
}

pub struct Effects<'a> {
    pub bus: Bus<'a>,
    effects: ArrayVec<Playing<'a>, MAX_EFFECTS>,
    loops: ArrayVec<Loop<'a>, MAX_LOOPS>,
    last_tag: Tag,
    chance: Noise,
}

impl<'a> Effects<'a> {
    pub fn new() -> Self {
        Self {
            bus: Bus::new(2, Echo::new(ECHO_SECONDS, ECHO_FEEDBACK)),
            effects: ArrayVec::new(),
            loops: ArrayVec::new(),
            last_tag: Tag(0),
            chance: Noise::new(0x5EED_0002),
        }
    }

    pub fn play(&mut self, bank: &'a Bank, id: EffectId, tone: Tone) {
        let tone = tone.tamed();
        let Some(sound) = bank.effects.get(id.0) else { return };
        if tone.gain == 0.0 || self.bus.is_muted() {
            return;
        }
        // Copies that start together would only add up to one very loud one, so the loudest stands for all.
        let twin = self.effects.iter_mut().find(|other| {
            ptr::eq(other.sound, sound) && other.playhead.seconds() == 0.0 && other.tone.pitch == tone.pitch
        });
        match twin {
            Some(twin) if tone.gain > twin.tone.gain => twin.tone = tone,
            Some(_) => {}
            None => {
                self.make_room();
                self.effects.push(Playing::new(bank, sound, tone, &mut self.chance));
            }
        }
    }

    pub fn sustain(&mut self, bank: &'a Bank, id: LoopId, tone: Tone) {
        let target = tone.tamed();
        let Some(sound) = bank.loops.get(id.0) else { return };
        if self.bus.is_muted() {
            return;
        }
        if let Some(running) = self.loops.iter_mut().find(|other| ptr::eq(other.playing.sound, sound)) {
            (running.target, running.lease_blocks) = (target, LOOP_LEASE_BLOCKS);
        } else if !self.loops.is_full() && target.gain > 0.0 {
            self.last_tag = Tag(self.last_tag.0.wrapping_add(1));
            let playing = Playing::new(bank, sound, Tone { gain: 0.0, ..target }, &mut self.chance);
            self.loops.push(Loop { playing, tag: self.last_tag, target, lease_blocks: LOOP_LEASE_BLOCKS });
        }
    }

    pub fn is_idle(&self) -> bool {
        self.effects.is_empty() && self.loops.is_empty() && self.bus.is_idle()
    }

    /// The share of the music's amplitude to take away.
    pub fn duck(&self) -> f32 {
        let all = self.effects.iter().chain(self.loops.iter().map(|running| &running.playing));
        all.map(|playing| playing.sound.duck * playing.tone.gain.min(1.0)).fold(0.0, f32::max)
    }

    /// Adds one block to `sum`.
    pub fn render(&mut self, sum: &mut Stereo) {
        self.effects.retain(|effect| {
            effect.advance(&mut self.bus, None);
            !effect.playhead.is_past_end()
        });
        self.loops.retain(|running| running.advance(&mut self.bus));
        self.bus.render(1.0, sum);
    }

    /// Drops the effect nearest to its end, if need be. The notes that it has started play on.
    fn make_room(&mut self) {
        let seconds_left = |index: &usize| {
            let effect = &self.effects[*index];
            effect.sound.score.seconds - effect.playhead.seconds()
        };
        if self.effects.is_full()
            && let Some(index) = (0..MAX_EFFECTS).min_by(|a, b| seconds_left(a).total_cmp(&seconds_left(b)))
        {
            self.effects.remove(index);
        }
    }
}
