//! The vector level that the kernels run at. Every level gives the same pixels.

use std::cell::Cell;

use fearless_simd::Level;

thread_local! {
    /// Per thread, so that tests of different levels can run side by side.
    static LEVEL: Cell<Option<Level>> = const { Cell::new(None) };
}

/// The best level of this CPU, or the scalar fallback under `ISOCADE_SIMD=off`.
#[inline]
pub fn level() -> Level {
    LEVEL.get().unwrap_or_else(choose_level)
}

#[cold]
fn choose_level() -> Level {
    let off = std::env::var_os("ISOCADE_SIMD").is_some_and(|value| value == "off");
    let level = if off { Level::fallback() } else { Level::new() };
    LEVEL.set(Some(level));
    level
}

/// The level in use: `scalar`, `sse2`, `sse4.2`, `avx2`, `avx512`, `neon` or `simd128`.
pub fn name() -> &'static str {
    match level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "sse2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "avx512",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "simd128",
        _ => "scalar",
    }
}

/// Runs `work` on this thread at each level that this CPU has, scalar first, and passes it the
/// level's [`name`].
pub fn for_each_level(mut work: impl FnMut(&'static str)) {
    /// Puts the thread's level back, even when `work` panics.
    struct Restore(Level);
    impl Drop for Restore {
        fn drop(&mut self) {
            LEVEL.set(Some(self.0));
        }
    }

    let _restore = Restore(level());
    for level in [Some(Level::fallback())].into_iter().chain(vector_levels()).flatten() {
        LEVEL.set(Some(level));
        work(name());
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn vector_levels() -> [Option<Level>; 4] {
    let best = Level::new();
    [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ]
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
fn vector_levels() -> [Option<Level>; 1] {
    [Some(Level::new()).filter(|level| !level.is_fallback())]
}
