//! What the core asks of whatever runs it.

use std::path::PathBuf;

use isocade_engine::Lang;
use isocade_engine::raster::Image;

/// One input, by libretro's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A button of a pad.
    Button {
        /// From 0.
        port: u32,
        /// Which.
        id: u32,
    },
    /// An axis of a pad's left stick.
    Stick {
        /// From 0.
        port: u32,
        /// X, then Y.
        axis: u32,
    },
    /// A key.
    Key(u32),
    /// Something about a finger, or the mouse.
    Pointer {
        /// From 0.
        finger: u32,
        /// X, Y, then whether it is pressed.
        id: u32,
    },
}

/// Why a state is being saved or loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// A save slot, or rewinding.
    #[default]
    Player,
    /// To hide latency.
    RunAhead,
    /// To keep in step with other machines.
    Netplay,
}

/// What will be used of a frame. One that is run again to catch up is neither seen nor heard.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    /// Its picture.
    pub picture: bool,
    /// Its sound.
    pub sound: bool,
}

/// A libretro front end.
pub trait FrontEnd {
    /// The language of its menus, or else English.
    fn lang(&self) -> Lang;
    /// Where cores keep their data.
    fn save_folder(&self) -> Option<PathBuf>;
    /// The value of a core option.
    fn option(&self, key: &str) -> Option<String>;
    /// Whether any has changed since this was last asked.
    fn have_options_changed(&mut self) -> bool;
    /// Reads the devices for a new frame.
    fn poll(&mut self);
    /// The state of one input.
    fn input(&mut self, source: Source) -> i16;
    /// What will be used of this frame.
    fn wanted(&self) -> Wanted;
    /// Why the state in hand is being saved or loaded.
    fn purpose(&self) -> Purpose;
    /// Takes a frame.
    fn show(&mut self, frame: &Image);
    /// Shows the last frame again, which had this width and height.
    fn repeat(&mut self, size: [u32; 2]);
    /// Takes a change in the frames' width and height, or in the ratio of the two on screen.
    fn reshape(&mut self, size: [u32; 2], aspect: f32);
    /// Takes a frame's sound.
    fn play(&mut self, samples: &[[i16; 2]]);
    /// Runs a pad's motors until told otherwise.
    fn rumble(&mut self, port: u32, strength: u16);
    /// Shows the player a message.
    fn tell(&mut self, message: &str);
    /// Logs a line of English.
    fn warn(&mut self, line: &str);
    /// Closes the core.
    fn quit(&mut self);
}
