//! The project's own golden frames and sounds.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

use isocade::GAMES;
use isocade_engine::Orientation;
use isocade_shell::picture::from_png;

use crate::sandbox::Outcome;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn folder(game: &str) -> String {
    format!("games/{game}/tests/goldens")
}

#[test]
fn every_golden_matches() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isocade"));
    command
        .current_dir(ROOT)
        .args(["test", "tests/goldens"])
        .args(GAMES.iter().map(|game| folder(game.info.id)));
    let Outcome { status, stdout, stderr } = Outcome::of(&mut command);
    let failures: Vec<_> = stdout.lines().filter(|line| !line.starts_with("ok ")).collect();
    assert!(status == Some(0), "{}\n{stderr}`scripts/goldens` runs them again.", failures.join("\n"));
}

#[test]
fn every_game_has_a_golden_for_each_orientation_and_for_its_sound_and_motion() {
    for game in GAMES.iter().map(|game| game.info) {
        let files = fs::read_dir(Path::new(ROOT).join(folder(game.id))).unwrap();
        let files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        let with =
            |extension: &'static str| files.iter().filter(move |file| file.extension().unwrap() == extension);
        let size = |file| from_png(BufReader::new(File::open(file).unwrap())).unwrap().size();
        let sizes: Vec<_> = with("png").map(size).collect();
        assert!(sizes.iter().any(|size| size.x > size.y), "{} has no landscape golden", game.id);
        let is_upright = sizes.iter().any(|size| size.x < size.y);
        assert!(
            is_upright || game.orientation == Orientation::Landscape,
            "{} has no portrait golden",
            game.id
        );
        assert!(
            with("audio").count() > 0 && with("frames").count() > 0,
            "{} needs `hear` and `watch`",
            game.id
        );
    }
}
