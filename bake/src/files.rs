//! Finding what to bake, and naming the file that fails.

use std::fs;
use std::path::{Path, PathBuf};

use resvg::usvg::{self, roxmltree};

/// The longest side that `isocade-raster` accepts.
pub const MAX_SIDE: u32 = 4096;

#[derive(Debug, thiserror::Error)]
#[error("cannot bake {}: {cause}", path.display())]
pub struct Failure {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Xml(#[from] roxmltree::Error),
    #[error(transparent)]
    Svg(#[from] usvg::Error),
    #[error("<{0}> is not rendered; draw it with shapes")]
    Unsupported(String),
    #[error("its size, {0}x{1}, is over {MAX_SIDE} pixels on a side")]
    TooLarge(u32, u32),
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("{0} {1}")]
    Text(String, String),
}

pub fn blame<E: Into<Cause>>(path: &Path) -> impl FnOnce(E) -> Failure {
    |cause| Failure { path: path.to_owned(), cause: cause.into() }
}

pub fn files_with_extension(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Failure> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(blame(folder))?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}
