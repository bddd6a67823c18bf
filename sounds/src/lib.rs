//! Isocade's sound: a synthesiser, a text notation for songs and effects, and a mixer.
//!
//! A game's sound file is parsed into a [`Bank`]. A [`Mixer`] takes [`Command`]s that refer to banks
//! and turns them into samples; it knows no device and no clock. `docs/sound.md` is the notation's manual.
//!
//! Everything runs in blocks of 80 frames. Envelopes, pitches and gains are worked out once a block and
//! gains ramp across it, so nothing clicks and the loops over samples are simple enough to vectorise.
//! Those loops use only IEEE arithmetic in a fixed order, so every platform gives the same bits.
//!
//! ```
//! use isocade_sounds::{Bank, Command, Mixer, Tone};
//!
//! let bank: &'static Bank = Box::leak(Box::new(Bank::parse("effect coin\n bell: b5 e6:4")?));
//! let mut mixer = Mixer::new();
//! mixer.apply(Command::Effect(bank, bank.effect("coin").unwrap(), Tone::default()));
//! let mut frames = [[0; 2]; 800];
//! mixer.render(&mut frames);
//! assert!(frames.iter().any(|frame| frame[0] != 0));
//! # Ok::<(), isocade_sounds::ParseError>(())
//! ```

mod bank;
mod block;
mod command;
mod instrument;
mod math;
mod mix;
mod notation;
mod review;
mod score;
mod synth;
mod wav;

pub use bank::{Bank, EffectId, LoopId};
pub use block::{FRAMES_PER_TICK, SAMPLE_RATE};
pub use command::{Command, Tone};
pub use mix::Mixer;
pub use notation::ParseError;
pub use review::{Level, Take};
pub use wav::{MAX_WAV_FRAMES, WAV_SPEC, wav};
