//! `isocade doctor`. It changes no stored file, and a problem that it reports is not a failure of its own.

use std::path::Path;

use isocade_engine::raster::simd;
use isocade_host::finding::Finding;
use isocade_host::storage::{check_writable, platform_folder, read_stored};
use isocade_registry::GAMES;
use isocade_shell::store::{Document, Shelf};
#[cfg(feature = "window")]
use isocade_window::examine as devices;

use super::console;
use super::failure::Failure;
use super::shared::Shared;

pub fn execute(shared: &Shared) -> Result<(), Failure> {
    let mut findings = devices();
    findings.push(match std::env::var_os("ISOCADE_SIMD").is_some_and(|value| value == "off") {
        true => Finding::problem("vector level", simd::name(), "unset ISOCADE_SIMD to draw faster"),
        false => Finding::good("vector level", simd::name()),
    });
    match shared.data_dir.clone().or_else(platform_folder) {
        Some(folder) => findings.extend([data_folder(&folder)].into_iter().chain(unusable_files(&folder))),
        None => findings.push(Finding::problem("data folder", "none", "set HOME, or give --data-dir")),
    }
    findings.iter().try_for_each(console::print)
}

#[cfg(not(feature = "window"))]
fn devices() -> Vec<Finding> {
    let absent = |part| Finding::problem(part, "not in this build", "build with the `window` feature");
    ["display", "presenter", "audio", "pads"].map(absent).into()
}

fn data_folder(folder: &Path) -> Finding {
    let nearest = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    match check_writable(&nearest.join("isocade-doctor")) {
        Ok(()) if nearest == folder => Finding::good("data folder", folder.display()),
        Ok(()) => Finding::good("data folder", format_args!("{} (made on first use)", folder.display())),
        Err(error) => Finding::problem(
            "data folder",
            format_args!("{} cannot be written to: {error}", folder.display()),
            "correct its permissions, free some space, or give --data-dir",
        ),
    }
}

fn unusable_files(folder: &Path) -> impl Iterator<Item = Finding> {
    Document::all(GAMES).filter_map(move |document| {
        let name = document.file_name();
        let cause = match read_stored(&folder.join(&name)) {
            Ok(bytes) => Shelf::default().load(GAMES, document, &bytes?).err()?.to_string(),
            Err(error) => error.to_string(),
        };
        let fix = "correct it, or let the next start set it aside and use its backup";
        Some(Finding::problem("stored file", format_args!("{name}: {cause}"), fix))
    })
}
