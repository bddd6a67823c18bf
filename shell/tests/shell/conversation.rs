//! Games played in text.

use isocade_shell::store::Slot;
use isocade_shell::testing::Disk;
use isocade_shell::{Conversation, Reader};

use crate::BOTH;

/// Plays `commands` and returns the pages, joined by bars.
fn talk(disk: &mut Disk, header: &str, reader: Reader, commands: &[&str]) -> String {
    let (launch, _) = disk.launch(&BOTH, &format!("game brittle\n{header}"));
    let game = launch.game().unwrap().unwrap();
    let (mut conversation, first) = Conversation::open(launch, game, reader, 200).unwrap();
    let mut pages = vec![first.text.text().to_owned()];
    for command in commands {
        pages.push(conversation.answer(command, 200).text.text().to_owned());
        conversation.outputs().for_each(|output| disk.apply(output));
    }
    pages.join("|")
}

#[test]
fn a_pipe_stores_only_a_save_that_it_asks_for() {
    let disk = &mut Disk::default();
    assert_eq!(talk(disk, "seed 4", Reader::Pipe, &["+", "+", "+"]), "0|1|2|3");
    assert_eq!(talk(disk, "seed 4", Reader::Pipe, &["+", " save\r"]), "0|1|1");
    for header in ["", "seed 4"] {
        assert_eq!(talk(disk, header, Reader::Pipe, &[]), "Continuing your saved game.\n1");
    }
}

#[test]
fn a_pipe_that_names_another_start_leaves_the_save_alone() {
    let disk = &mut Disk::default();
    talk(disk, "", Reader::Person, &["+"]);
    let save = disk.text(Slot::Save("brittle")).clone();
    assert_eq!(talk(disk, "seed 9", Reader::Pipe, &["+", "+", "+"]), "0|1|2|3");
    assert_eq!(disk.text(Slot::Save("brittle")), &save);
    assert!(talk(disk, "seed 9", Reader::Pipe, &["save"]).contains("replaces the game that was in progress"));
}

#[test]
fn a_person_is_asked_about_a_game_in_progress_and_enters_the_records() {
    let disk = &mut Disk::default();
    talk(disk, "", Reader::Person, &["+"]);
    assert!(talk(disk, "", Reader::Person, &["what?", "N"]).ends_with("(y/n) |0"));
    assert!(talk(disk, "", Reader::Person, &["y", "+", "+", "+"]).ends_with("1|2|3|4"));
    assert_eq!(disk.slots(), [Slot::Records("brittle")]);
}
