//! Isocade's web package.
