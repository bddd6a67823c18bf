//! Blob Wars.
