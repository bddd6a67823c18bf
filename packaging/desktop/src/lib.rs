//! Writes the files of a package that derive from the source. `scripts/package` runs it, as `package-files`.

mod completions;
mod logo;
mod macos;
mod manual;
mod notices;
mod shared_file;
mod windows;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use self::logo::Logo;

/// Writes the files of a package that derive from the source.
#[derive(Parser)]
#[expect(missing_docs, reason = "each variant's line describes its fields")]
pub enum Request {
    /// The manual, shell completions and icons, laid out as in /usr/share
    Share { logo: PathBuf, folder: PathBuf },
    /// The icon and manifest as a .res file, which the linker takes as it is
    WindowsResources { logo: PathBuf, file: PathBuf },
    /// The icon as an .icns file
    MacosIcon { logo: PathBuf, file: PathBuf },
    /// The licences of what a package of the current workspace links in for a target
    Notices { package: String, target: String, file: PathBuf },
}

impl Request {
    /// Writes what is asked for, making any folder that it needs.
    pub fn carry_out(self) -> Result<()> {
        match self {
            Self::Share { logo, folder } => {
                let files = [manual::pages()?, completions::scripts(), Logo::read(&logo)?.theme_icons()?];
                files.iter().flatten().try_for_each(|file| write(&folder.join(&file.path), &file.bytes))
            }
            Self::WindowsResources { logo, file } => write(&file, &windows::resources(&Logo::read(&logo)?)?),
            Self::MacosIcon { logo, file } => write(&file, &macos::icon(&Logo::read(&logo)?)?),
            Self::Notices { package, target, file } => {
                write(&file, notices::of_linked_crates(&package, &target)?.as_bytes())
            }
        }
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, bytes)).with_context(|| format!("cannot write {}", path.display()))
}
