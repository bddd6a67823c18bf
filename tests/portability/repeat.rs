//! Repeats the trial files that are its arguments. `scripts/cross` builds this for aarch64.

use std::process::ExitCode;
use std::{env, fs};

use isocade_engine::raster::simd;
use isocade_registry::GAMES;
use isocade_shell::trial::Trial;

fn main() -> ExitCode {
    let (mut passed, mut failed) = (0, 0);
    for path in env::args().skip(1) {
        let json = fs::read(&path).map_err(|error| error.to_string());
        match json.and_then(|json| Trial::repeat(&json, GAMES)) {
            Ok(()) => passed += 1,
            Err(complaint) => {
                println!("{path}: {complaint}");
                failed += 1;
            }
        }
    }
    println!("{}/{}: {passed} passed, {failed} failed", env::consts::ARCH, simd::name());
    ExitCode::from(u8::from(failed > 0 || passed == 0))
}
