//! Drawing above the rasterizer: text, widgets, icons, prompts, and the small effects that all games use.

mod canvas;
mod chart;
mod effects;
mod glyph;
mod icon;
mod picture;
mod plates;
mod sparks;
mod stars;
mod teaching;
mod text;
mod widgets;

pub use canvas::{Canvas, Scratch, Written};
pub use effects::{Floaters, Shake};
pub use glyph::Glyph;
pub use icon::Icon;
pub use picture::Picture;
pub use plates::Plates;
pub use sparks::Sparks;
pub use stars::{star_outline, twinkle};
pub use teaching::Prompt;
pub use text::{Align, TextStyle};
