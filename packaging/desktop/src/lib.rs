//! Isocade's desktop package.
