//! A software rasterizer that gives the same pixels on every CPU.
//!
//! Everything is drawn into an [`Image`]: [`flat`] holds the 2D work and [`solid`] the 3D.

mod color;
pub mod flat;
mod image;
mod rect;
pub mod reference;
pub mod simd;
pub mod solid;

pub use color::Color;
pub use image::Image;
pub use rect::Rect;

/// Changes with any of this crate's source.
pub const SOURCE_HASH: &str = env!("ISOCADE_SOURCE_HASH");
