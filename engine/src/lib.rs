//! What every game is written against.
//!
//! A game is a pure, deterministic machine: inputs go in, one tick at a time, and pixels and cues come
//! out. It has no clock, file, thread or window. [`Game`] is the contract.

// The text tables name this crate as any other would.
extern crate self as isocade_engine;

mod bot;
mod clock;
mod cues;
pub mod draw;
mod game;
mod info;
pub mod input;
mod lang;
pub mod math;
mod options;
pub mod palette;
mod random;
mod screen;
pub mod terminal;
mod text;
pub mod ui;
pub mod words;

pub use bot::{Hands, Plan};
pub use clock::{FixedStep, TICK_SECONDS, TICKS_PER_SECOND, seconds};
pub use cues::{Cue, Haptic, Share, Tick};
pub use game::{Ending, EndingAction, Game, Invalid, Ranking, Rival, Setup, Stake, Status};
pub use glam;
pub use info::{Control, Gallery, GameInfo, Medal, Orientation};
pub use isocade_fonts as fonts;
pub use isocade_raster as raster;
pub use isocade_sounds as sounds;
pub use lang::{Lang, minutes_and_seconds};
pub use options::{Choice, GameOption, OptionError, Options, Values};
pub use random::Random;
pub use screen::{Corner, FrameSize, Insets, Screen};
pub use text::{Plural, Text};

/// The names that nearly every file of a game uses.
pub mod prelude {
    pub use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
    pub use isocade_fonts::Face;
    pub use isocade_raster::{Color, Image, Rect};
    pub use isocade_sounds::Tone;

    pub use crate::draw::{Align, Canvas, Glyph, Icon, Picture, TextStyle};
    pub use crate::input::{Action, Device, Direction, Gesture, Input, Key, PadButton, Seat};
    pub use crate::ui::{Layout, Look, Widget};
    pub use crate::{
        Choice, Control, Corner, Ending, Game, GameInfo, GameOption, Hands, Haptic, Invalid, Lang, Medal,
        Orientation, Random, Ranking, Rival, Screen, Setup, Stake, Status, Text, Tick, fill, math, palette,
        seconds,
    };
}

/// Changes with any of this crate's source.
pub const SOURCE_HASH: &str = env!("ISOCADE_SOURCE_HASH");
