//! Two-dimensional drawing.
