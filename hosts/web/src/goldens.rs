//! Plays a test's script, for `tests/goldens.js` to compare with the references.

use std::error::Error;

use isocade_registry::GAMES;
use isocade_shell::Launch;
use isocade_shell::golden::{Moment, Take, Variant};
use isocade_shell::script::Script;

/// Each reference's name, with a frame's size or a hash. The frames' red, green and blue are added to `pixels`.
pub fn samples(script: &[u8], pixels: &mut Vec<u8>) -> Result<Vec<[String; 2]>, String> {
    play(script, pixels).map_err(|error| error.to_string())
}

fn play(script: &[u8], pixels: &mut Vec<u8>) -> Result<Vec<[String; 2]>, Box<dyn Error>> {
    let script: Script = str::from_utf8(script)?.parse()?;
    let mut samples = Vec::new();
    for variant in Variant::all(&script) {
        let mut take = Take::new(Launch::new(GAMES, script.header.clone()), &script, variant)?;
        while let Some(moment) = take.next() {
            match moment {
                Moment::Tick => {}
                Moment::Shot(check) => {
                    pixels.extend(take.app().draw(1.0).to_rgb());
                    samples.push([variant.reference(&check), take.app().size().to_string()]);
                }
                Moment::Hash(check, hash) => {
                    samples.push([variant.reference(&check), format!("{hash:016x}")])
                }
                Moment::Failure(error) => return Err(error.into()),
            }
        }
    }
    Ok(samples)
}
