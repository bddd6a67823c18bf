//! What every game is written against.
//!
//! A game is a pure, deterministic machine: inputs go in, one tick at a time, and pixels and cues come
//! out. It has no clock, file, thread or window. [`Rules`] and [`Game`] are the contract.

// The text tables name this crate as any other would.
extern crate self as isocade_engine;

mod animation;
mod bot;
mod clock;
mod context;
mod cues;
pub mod draw;
mod ending;
mod game;
mod ghost;
mod info;
mod initials;
pub mod input;
mod lang;
mod machine;
pub mod math;
mod options;
pub mod palette;
pub mod party;
mod random;
mod rules;
mod screen;
pub mod stages;
pub mod terminal;
mod text;
pub mod ui;
pub mod words;

pub use animation::{Age, Blend, Timed, Tween};
pub use bot::{Hands, Plan};
pub use clock::{FixedStep, TICK_SECONDS, TICKS_PER_SECOND, seconds};
pub use context::{Context, ReadOnly, Stored, Tips};
pub use cues::{Cue, Haptic, Share, Tick};
pub use ending::{Ending, EndingAction};
pub use game::{Activity, Game, OpenTerminal, Start};
pub use ghost::{Course, Ghosts, Run};
pub use glam;
pub use info::{Control, Extras, Gallery, GameInfo, Medal, Orientation, Rival};
pub use initials::Initials;
pub use isocade_fonts as fonts;
pub use isocade_raster as raster;
pub use isocade_sounds as sounds;
pub use lang::{Lang, minutes_and_seconds};
pub use machine::{AnyMachine, Machine, Snapshot, Transient};
pub use options::{Choice, GameOption, Mode, OptionError, Options, Values};
pub use random::Random;
pub use rules::{Invalid, Lap, Moves, Ranking, Rules, Setup, Stake, Standing, Status, Unite};
pub use screen::{Corner, FrameSize, Insets, Screen};
pub use text::{Plural, Text};

/// The names that nearly every file of a game uses.
pub mod prelude {
    pub use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
    pub use isocade_fonts::Face;
    pub use isocade_raster::{Color, Image, Rect};
    pub use isocade_sounds::Tone;

    pub use crate::draw::{Align, Canvas, Glyph, Icon, Picture, Plates, TextStyle};
    pub use crate::input::{Action, Device, Direction, Gesture, Input, Key, PadButton, Seat};
    pub use crate::ui::{Layout, Look, Widget};
    pub use crate::{
        Activity, Age, Choice, Context, Control, Corner, Ending, Extras, Game, GameInfo, GameOption, Hands,
        Haptic, Initials, Invalid, Lang, Lap, Medal, Mode, Moves, Orientation, Random, Ranking, Rival, Rules,
        Screen, Setup, Stake, Standing, Start, Status, Text, Tick, Timed, Tips, Tween, fill, math, palette,
        seconds,
    };
}

/// Changes with any of this crate's source.
pub const SOURCE_HASH: &str = env!("ISOCADE_SOURCE_HASH");
