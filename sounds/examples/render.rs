//! Writes a sound file's song, effects and loops as WAV files, and prints their levels and the audit.
//!
//! `cargo run -p isocade-sounds --example render -- FILE.song OUT_DIR [--stems]`

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use isocade_sounds::{Bank, Take, wav};

/// The song's recording runs this far into its second pass, so that it holds the seam.
const SEAM_SECONDS: f32 = 4.0;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [file, folder] => render(file.as_ref(), folder.as_ref(), false),
        [file, folder, flag] if flag == "--stems" => render(file.as_ref(), folder.as_ref(), true),
        _ => Err("usage: render FILE.song OUT_DIR [--stems]".into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn render(file: &Path, folder: &Path, with_stems: bool) -> Result<(), String> {
    let text =
        fs::read_to_string(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let bank = Bank::parse(&text).map_err(|error| format!("{}: {error}", file.display()))?;
    fs::create_dir_all(folder).map_err(|error| format!("cannot create {}: {error}", folder.display()))?;

    println!("{:<24}{:>9}{:>11}{:>12}{:>9}", "file", "seconds", "mean LUFS", "burst LUFS", "peak dB");
    save(folder, "", bank.song_take(SEAM_SECONDS))?;
    if with_stems {
        bank.stem_takes().try_for_each(|take| save(folder, "stem-", take))?;
    }
    bank.effect_takes().try_for_each(|take| save(folder, "effect-", take))?;
    bank.loop_takes().try_for_each(|take| save(folder, "loop-", take))?;

    println!(
        "The song repeats every {:.1} s; song.wav runs {SEAM_SECONDS} s past the seam.",
        bank.song_seconds()
    );
    bank.audit().map_err(|faults| format!("Audit failed:\n{faults}"))?;
    println!("Audit passed.");
    Ok(())
}

fn save(folder: &Path, prefix: &str, take: Take) -> Result<(), String> {
    let (name, seconds, level) = (format!("{prefix}{}.wav", take.name), take.seconds(), take.level());
    println!(
        "{name:<24}{seconds:>9.2}{:>11.1}{:>12.1}{:>9.1}",
        level.mean_lufs, level.burst_lufs, level.peak_db
    );
    let path = folder.join(name);
    fs::write(&path, wav(&take.frames)).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
