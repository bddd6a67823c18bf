//! The vector level that the kernels run at. Every level gives the same pixels.

use std::sync::OnceLock;

use fearless_simd::Level;

/// The best level of this CPU, or the scalar fallback under `ISOCADE_SIMD=off`.
pub(crate) fn level() -> Level {
    static LEVEL: OnceLock<Level> = OnceLock::new();
    *LEVEL.get_or_init(Level::new)
}
