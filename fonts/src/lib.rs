//! Pixel typefaces and text layout.
