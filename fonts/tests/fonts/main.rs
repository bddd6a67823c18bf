//! The faces and text layout, through their public calls.

mod art;
mod faces;
mod wrap;
