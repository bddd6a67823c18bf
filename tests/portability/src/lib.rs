//! Repeats the trials that the golden tests leave. `scripts/cross` builds this for aarch64 and for wasm.

#[cfg(target_family = "wasm")]
mod exports;

use isocade_shell::testing::Trial;

/// Repeats the trial that `json` holds, and says what went wrong.
pub fn repeat(json: &[u8]) -> Result<(), String> {
    serde_json::from_slice::<Trial>(json).map_err(|error| error.to_string())?.repeat(isocade::GAMES)
}
