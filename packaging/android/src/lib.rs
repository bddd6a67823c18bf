//! Isocade's android package.
