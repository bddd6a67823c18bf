//! The C boundary: libretro's interface, version 1.

mod callbacks;
mod exports;
mod types;
