//! Several players on one device.

use isocade_shell::store::{Document, Slot};
use isocade_shell::testing::Disk;
use isocade_shell::testing::checks::assert_tidy;

use crate::ALL;

const TO_PLAYERS: &str = "tap @settings\ntap @data\ntap @players\nwait 30";
const HOME: &str = "wait 30\ntap @player-2\nwait 30";

fn leave_a_game(id: &str) -> String {
    format!("tap @game-{id}\ntap @play\nkey Up\nwait 30\ntap @pause\ntap @quit\nwait 30")
}

/// The first player has a game of Snake in progress, and Zoé, who is playing, one of Maze.
fn family() -> Disk {
    let add = format!("{TO_PLAYERS}\ntap @add-2\ntype Zoé <b>\nkey Backspace\nkey Enter\n{HOME}");
    Disk::default()
        .boot(&ALL, &format!("game menu\n{}\n{add}\n{}", leave_a_game("snake"), leave_a_game("maze")))
        .close()
}

#[test]
fn each_has_their_own_progress_and_the_first_keeps_the_old_files() {
    let disk = family();
    let names = Vec::from_iter(disk.files.keys().filter(|it| it.slot.is_play()).map(|it| it.file_name()));
    assert_eq!(names, ["player2-maze-save.json", "snake-save.json"]);

    let mut runner = disk.boot(&ALL, "game menu\nsize 480x360");
    assert!(runner.app.report().text.contains(&"Zoé".to_owned()));
    assert_tidy(&mut runner.app, "the launcher");
    let saved = |runner: &isocade_shell::run::Runner<Disk>| {
        ["snake", "maze"].map(|id| runner.app.shelf().has_save(id))
    };
    assert_eq!(saved(&runner), [false, true]);
    assert!(!runner.app.shelf().export(isocade::GAMES).contains("snake-save"));
    assert_eq!(
        saved(runner.script("tap @players\ntap @player-1\nexpect state.screen \"launcher\"")),
        [true, false]
    );
}

#[test]
fn removing_a_player_asks_first_and_takes_only_their_files() {
    let before = family();
    let asked = "game menu\ntap @players\ntap @remove-2\nwait 30";
    assert_eq!(before.clone().boot(&ALL, &format!("{asked}\nkey Enter")).close().files, before.files);

    let mut after = before.clone().boot(&ALL, &format!("{asked}\ntap @confirm")).close().files;
    let mut kept = before.files;
    kept.retain(|document, _| document.player == 0);
    let list = Document::from(Slot::Players);
    assert_ne!(after.remove(&list), kept.remove(&list));
    assert_eq!(after, kept);
}

#[test]
fn an_edited_list_of_names_opens_and_shows_only_text() {
    let list = r#"{"version": 1, "names": ["\u202e{a}\nvery long name", null, "", null], "current": 9}"#;
    let mut play = ALL.play(&format!("game menu\nstored players {list}\ntap @players"));
    assert_tidy(&mut play.assert_says("avery lo").assert_says("Player 3").runner.app, "the players");
}
