//! Three-dimensional drawing.
