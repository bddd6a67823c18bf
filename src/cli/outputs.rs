//! The files that a command is asked to write.

use std::io;
use std::path::{Path, PathBuf};

use isocade_engine::raster::Image;
use isocade_host::storage::{check_writable, regular_target, write_file};

use super::failure::Failure;
use super::start::STDIN;

/// A flag, and the file given with it.
pub type Named<'a> = (&'static str, &'a Option<PathBuf>);

/// Makes sure, before any work is done, that each output can be written and would destroy neither an input
/// nor another output. Only a save may replace the save that it carries on from.
pub fn check(inputs: &[Named], outputs: &[Named]) -> Result<(), Failure> {
    let mut taken = Vec::new();
    for (flag, path) in given(inputs) {
        // A shell may have redirected a file there.
        let path = if path == Path::new(STDIN) { Path::new("/dev/stdin") } else { path };
        taken.extend(path.canonicalize().ok().map(|file| (flag, file)));
    }
    for (flag, path) in given(outputs) {
        let name = path.display();
        if path == Path::new(STDIN) {
            return Err(Failure::BadInput(format!("{flag} needs a file; standard output is for the report")));
        }
        let refuse = |error| Failure::BadInput(format!("cannot write {name}: {error}"));
        let Some(target) = regular_target(path).map_err(refuse)? else { continue };
        let clash =
            taken.iter().find(|(other, file)| *file == target && (*other, flag) != ("--load", "--save"));
        if let Some((other, _)) = clash {
            return Err(Failure::BadInput(format!("{flag} would overwrite {name}, the file of {other}")));
        }
        check_writable(path).map_err(refuse)?;
        taken.push((flag, target));
    }
    Ok(())
}

fn given<'a>(flags: &[Named<'a>]) -> impl Iterator<Item = (&'static str, &'a Path)> {
    flags.iter().filter_map(|&(flag, path)| Some((flag, path.as_deref()?)))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_file(path, bytes).map_err(|error| not_written(path, &error))
}

pub fn write_png(path: &Path, image: &Image) -> Result<(), Failure> {
    write(path, &isocade_shell::picture::to_png(image).map_err(Failure::system)?)
}

pub fn not_written(path: &Path, error: &io::Error) -> Failure {
    Failure::System(format!("cannot write {}: {error}", path.display()))
}
