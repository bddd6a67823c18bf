//! Isocade.
