//! The protocol, through the same function as `isocade uai`.

use std::io::{self, BufRead, BufReader, Cursor, Write};
use std::thread;

use isocade_blobs::uai::{Line, serve};

fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    input.lines().map(|line| line.map(|text| Line { text, fault: None }))
}

fn answers(script: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    serve(lines(Cursor::new(script.into())), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn best_moves(script: &str) -> Vec<String> {
    answers(script).iter().filter_map(|line| Some(line.strip_prefix("bestmove ")?.to_owned())).collect()
}

#[test]
fn the_handshake_is_answered_and_nothing_after_quit() {
    let lines = answers("uai\r\n\n\tisready \nquit\nisready\n");
    assert!(lines[0].starts_with("id name Isocade"));
    assert_eq!(lines[2..], ["uaiok", "readyok"]);
}

#[test]
fn positions_take_clones_jumps_and_passes() {
    let played = answers("position startpos moves b6 a1c3 b6b5\nperft 3");
    assert_eq!(played, answers("position fen x5o/1x5/1x5/7/2o4/7/6x o 0 2\nperft 3"));
    let passed =
        "position fen 7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1 moves 0000\nperft 1\nuainewgame\nperft 5\nquit";
    assert_eq!(answers(passed), ["nodes 75", "nodes 4752668"]);
}

#[test]
fn best_moves_use_the_protocols_notation() {
    for (fen, best) in [
        ("x1o4/7/o6/7/7/7/7 x", "b6"),
        ("x6/3o3/7/1o5/7/7/7 x", "a7c5"),
        ("7/7/7/7/ooooooo/ooooooo/xxxxxxx x", "0000"),
        ("x5o/7/7/7/7/7/o5x x 100 1", "0000"),
    ] {
        assert_eq!(best_moves(&format!("position fen {fen}\ngo depth 3")), [best]);
    }
}

#[test]
fn the_end_of_input_lets_a_bounded_search_finish() {
    assert!(answers("go depth 7").iter().any(|line| line.starts_with("info depth 7 score cp ")));
    assert!(answers("go nodes 54321").iter().any(|line| line.contains(" nodes 54321 ")));
}

#[test]
fn every_kind_of_go_is_answered() {
    let script = "go depth 0\ngo nodes 0\ngo movetime 5\ngo btime 90 wtime -1 binc 1 winc 1\ngo wtime 0\ngo\ngo infinite";
    let moves = best_moves(script);
    assert_eq!(moves.len(), 7);
    for best in moves {
        assert_eq!(answers(format!("position startpos moves {best}")), [""; 0]);
    }
}

#[test]
fn a_word_that_is_not_known_is_skipped() {
    let lines = answers("position startpos\ngo nodes 800 simulations 800");
    assert!(lines[0].starts_with("info string ignoring \"simulations\""), "{lines:?}");
    assert!(lines.iter().any(|line| line.contains(" nodes 800 ")));
    assert_eq!(best_moves("go nodes 800 simulations 800"), best_moves("go nodes 800"));
}

/// The input stays open, as a match runner's does: its end would stop a search that waited for ever.
#[test]
fn every_go_gets_a_move_without_a_stop() {
    let ((input, mut commands), (replies, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let server = thread::spawn(move || serve(lines(BufReader::new(input)), output));
    let mut replies = BufReader::new(replies).lines().map(Result::unwrap);
    let mut next_move = || replies.find_map(|line| Some(line.strip_prefix("bestmove ")?.to_owned())).unwrap();
    for script in [
        "go simulations 800",
        "go depth",
        "go depth -1 nodes many",
        "go movetime 1.5",
        "go binc 100",
        "go depth 1 nodes 999999999999999999999999999999999999999999",
        "position fen nonsense\ngo depth 1",
    ] {
        writeln!(commands, "{script}").unwrap();
        assert_eq!(answers(format!("position startpos moves {}", next_move())), [""; 0], "{script}");
    }
    writeln!(commands, "position fen x6/7/7/7/7/7/7 o\ngo infinite\ngo fast").unwrap();
    assert_eq!([next_move(), next_move()], ["0000", "0000"]);
    drop(commands);
    server.join().unwrap().unwrap();
}

#[test]
fn a_flood_of_lines_ends_an_infinite_search_and_is_all_answered() {
    let lines = answers(format!("go infinite\n{}stop", "perft 0\n".repeat(30_000)));
    assert_eq!(lines.iter().filter(|line| *line == "nodes 1").count(), 30_000);
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 1);
}

#[test]
fn stop_and_quit_end_long_jobs() {
    assert_eq!(best_moves("go depth 999\ngo movetime 18446744073709551615\nstop").len(), 2);
    assert_eq!(best_moves("go depth 60\nquit").len(), 1);
    assert_eq!(answers("perft 12\nstop"), ["info string perft stopped"]);
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let ((input, mut commands), (replies, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let server = thread::spawn(move || serve(lines(BufReader::new(input)), output));
    let mut replies =
        BufReader::new(replies).lines().map(Result::unwrap).filter(|line| !line.starts_with("info"));
    // The second position is solved at once, and must still wait.
    for setup in ["startpos", "fen x1o4/7/7/7/7/7/7 x"] {
        writeln!(commands, "position {setup}\ngo infinite\nisready").unwrap();
        assert_eq!(replies.next().unwrap(), "readyok");
        writeln!(commands, "stop").unwrap();
        assert!(replies.next().unwrap().starts_with("bestmove "));
    }
    writeln!(commands, "go infinite\nquit").unwrap();
    server.join().unwrap().unwrap();
}

#[test]
fn a_bad_line_is_explained_and_changes_nothing() {
    for (line, fault) in [
        ("dance", "unknown command"),
        ("setoption name Hash value 1", "no options"),
        ("position", "expected: position"),
        ("position fen 7/7 x", "bad FEN"),
        ("position fen x4o/6/6/6/6/o4x x", "must be 7x7"),
        ("position startpos moves b6 d4", "illegal move d4"),
        ("position startpos moves 0000", "may not pass"),
        ("position startpos moves z9", "not a move"),
        ("perft 200", "from 0 to 12"),
    ] {
        let lines = answers(format!("position fen 7/7/7/2x1o2/7/7/7 o\n{line}\nperft 1"));
        assert!(lines[0].starts_with("info string ") && lines[0].contains(fault), "{lines:?}");
        assert_eq!(lines[1..], ["nodes 23"]);
    }
}

#[test]
fn a_closed_output_quits_cleanly() {
    let (reader, output) = io::pipe().unwrap();
    drop(reader);
    assert!(serve(lines(Cursor::new("go depth 60")), output).is_ok());
}

#[test]
fn a_failing_input_is_reported() {
    let input = std::iter::once(Err(io::Error::other("unplugged")));
    assert_eq!(serve(input, io::sink()).unwrap_err().to_string(), "unplugged");
}
