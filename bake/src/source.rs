//! Hashes a crate's source, so that a save can tell which code wrote it.

use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{fs, io};

use twox_hash::XxHash64;

/// Sets `ISOCADE_SOURCE_HASH`, for `env!`, to a hash of every file under the calling package's `folders`. It is
/// the same on every platform.
///
/// # Panics
/// If a file cannot be read, which ends the build script.
pub fn source_hash(folders: &[&str]) {
    let mut hasher = XxHash64::default();
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        hash_files(Path::new(folder), &mut hasher)
            .unwrap_or_else(|error| panic!("cannot read {folder}: {error}"));
    }
    println!("cargo::rustc-env=ISOCADE_SOURCE_HASH={:016x}", hasher.finish());
}

fn hash_files(path: &Path, hasher: &mut XxHash64) -> io::Result<()> {
    if !path.is_dir() {
        hasher.write(&fs::read(path)?);
        return Ok(());
    }
    let mut paths: Vec<PathBuf> =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| hash_files(path, hasher))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_change_to_any_file_changes_the_hash() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("show")).unwrap();
        let hash_with = |name: &str, text: &str| {
            fs::write(folder.path().join(name), text).unwrap();
            let mut hasher = XxHash64::default();
            hash_files(folder.path(), &mut hasher).unwrap();
            hasher.finish()
        };
        let first = hash_with("show/sparks.rs", "age: u32");
        assert_ne!(hash_with("show/sparks.rs", "age: u64"), first);
        assert_eq!(hash_with("show/sparks.rs", "age: u32"), first);
        assert_ne!(hash_with("lib.rs", "mod show;"), first);
    }
}
