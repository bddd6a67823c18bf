//! `play --terminal`, on a pipe.

use std::fs::File;

use crate::sandbox::Sandbox;

const PLAY: &str = "play cafe --terminal --data-dir data";
const SAVE_AND_QUIT: &str = "4\n";

#[test]
fn a_game_is_said_to_be_saved_only_if_it_was() {
    let sandbox = Sandbox::new();
    assert!(sandbox.feed(PLAY, SAVE_AND_QUIT).text().contains("Game saved"));
    let before = sandbox.read("data/cafe-save.json");

    let first_copy = File::open(sandbox.path("data/isocade.lock")).unwrap();
    first_copy.lock().unwrap();
    let outcome = sandbox.feed(PLAY, format!("2\n{SAVE_AND_QUIT}"));
    let shown = &outcome.fails(1, "could not be saved").stdout;
    assert!(shown.contains("already running") && !shown.contains("Game saved"), "{shown}");
    assert_eq!(sandbox.read("data/cafe-save.json"), before);
    assert_eq!(sandbox.feed(PLAY, "3\n").status, Some(0));
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_named_in_the_players_language() {
    let sandbox = Sandbox::new();
    sandbox.write("moves.txt", SAVE_AND_QUIT);
    let outcome = sandbox.run_on_full_disk(&format!("{PLAY} --lang fr < moves.txt"));
    let shown = &outcome.fails(1, "data/cafe-save.json: File too large").stdout;
    assert!(shown.contains("le disque est plein") && !shown.contains("sauvegardée"), "{shown}");
}

#[test]
fn commands_are_decoded_as_files_are() {
    let sandbox = Sandbox::new();
    let play = "play cafe --terminal --data-dir data --seed 1";
    let utf16: Vec<u8> = "\u{feff}3\r2\r".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(sandbox.feed(play, utf16).text(), sandbox.feed(play, "3\n2\n").text());
    sandbox.feed(play, b"3\ncaf\xe9\n").fails(2, "line 2 is not UTF-8 text");
}
