//! Turns SVG art into pixels at build time.
