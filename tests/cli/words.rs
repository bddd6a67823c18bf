//! `isocade words`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::sandbox::Sandbox;

#[test]
fn each_line_gets_yes_or_no_in_the_chosen_language() {
    let input = "animal\tles Chevaux\nanimal\thorses\ncountry\tchat\njob\t\n";
    assert_eq!(Sandbox::new().feed("words --lang fr", input).text(), "yes\nno\nno\nno\n");
    assert_eq!(Sandbox::new().feed("words", input).text(), "no\nyes\nno\nno\n");
}

#[test]
fn untidy_files_are_read() {
    let padding = " ".repeat(100_000);
    let input = format!("\u{feff}ANIMAL\tcat\r\n\r\nanimal\tcat{padding}x\n\"animal\"\t\"dog\"");
    assert_eq!(Sandbox::new().feed("words", input).text(), "yes\nno\nyes\n");
}

#[test]
fn further_columns_are_ignored() {
    let input =
        format!("animal\tcat\tnote\nanimal\tdog\t\t\nanimal\t\tcat\nanimal\tcat\t{}\n", "x".repeat(9000));
    assert_eq!(Sandbox::new().feed("words", input).text(), "yes\nyes\nno\nyes\n");
}

#[test]
fn utf_16_and_any_line_ending_are_read() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "\u{feff}animal\téléphant|country\tCôte d’Ivoire|job\tbœuf|".replace('|', end);
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &little] {
            assert_eq!(Sandbox::new().feed("words --lang fr", bytes).text(), "yes\nyes\nno\n");
        }
    }
}

#[test]
fn windows_1252_stops_at_its_first_accent() {
    let outcome =
        Sandbox::new().feed("words --lang fr", b"animal\tchat\nanimal\t\xe9l\xe9phant\nanimal\tchien\n");
    assert_eq!(outcome.fails(2, "line 2 is not UTF-8 text; save the file as UTF-8").stdout, "yes\n");
}

#[test]
fn a_line_is_answered_before_the_next_is_sent() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("words").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("animal\tcat\n", "yes"), ("job\tcat\r", "no"), ("\nanimal\tdog\r\n", "yes")] {
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_is_named() {
    Sandbox::new()
        .feed("words", "animal\tcat\ncolour\tred\n")
        .fails(2, "line 2: unknown category \"colour\"");
    Sandbox::new().feed("words", "animal cat\n").fails(2, "line 1: expected a category, a tab and an answer");
}
