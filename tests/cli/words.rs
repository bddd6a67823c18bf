//! `isocade words`.

use std::fs::File;

use crate::sandbox::{Outcome, Sandbox};

#[test]
fn each_line_gets_yes_or_no_in_the_chosen_language() {
    let input = "animal\tles Chevaux\nanimal\thorses\ncountry\tchat\njob\t\n";
    assert_eq!(Sandbox::new().feed("words --lang fr", input).text(), "yes\nno\nno\nno\n");
    assert_eq!(Sandbox::new().feed("words", input).text(), "no\nyes\nno\nno\n");
}

#[test]
fn untidy_files_are_read() {
    let sandbox = Sandbox::new();
    let long = format!("animal\tcat{}x\n", " ".repeat(100_000));
    let lines: [&[u8]; 4] =
        [b"\xef\xbb\xbfANIMAL\tcat\r\n\r\n", b"animal\tcat\xff\n", long.as_bytes(), b"animal\tdog"];
    sandbox.write("answers.tsv", lines.concat());
    let input = File::open(sandbox.path("answers.tsv")).unwrap();
    assert_eq!(Outcome::of(sandbox.command("words").stdin(input)).text(), "yes\nno\nno\nyes\n");
}

#[test]
fn a_bad_line_is_named() {
    Sandbox::new()
        .feed("words", "animal\tcat\ncolour\tred\n")
        .fails(2, "line 2: unknown category \"colour\"");
    Sandbox::new().feed("words", "animal cat\n").fails(2, "line 1: expected a category, a tab and an answer");
}
