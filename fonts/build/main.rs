//! Builds the glyph art in `art/` into one TrueType file per face. The crate docs describe the art format.

mod design;
mod truetype;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=art");
    match write_faces() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn write_faces() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    for (name, design) in design::all()? {
        fs::write(folder.join(name).with_extension("ttf"), truetype::encode(&design)?)?;
    }
    Ok(())
}
