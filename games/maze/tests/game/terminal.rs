//! The game in text.

use isocade_engine::terminal::Page;

use crate::{GAME, at_the_exit, header};

#[test]
fn it_prints_the_board_that_the_window_reports_after_the_same_moves() {
    let page = GAME.talk("seed 0", &["d", "d\r", "s", ".", "b"]);
    let state = GAME.play("key D\nkey D\nkey S\nkey Period\nkey B").state();
    let board: Vec<String> = serde_json::from_value(state["board"].clone()).unwrap();
    let text = page.text.text();
    assert!(text.is_ascii() && text.contains(&board.join("\n")), "{text}");
    assert!(text.starts_with("Level 1/3  Turns 5 ") && text.contains("@ you  > exit"), "{text}");
}

#[test]
fn unknown_commands_capitals_empty_lines_and_walls_take_no_turn() {
    let long = "d".repeat(100_000);
    for command in ["x", "D", "B", "", "  ", "dd", "\u{fffd}", "y", "n", "w", &long] {
        let page = GAME.talk("seed 0", &[command]);
        assert!(page.text.text().contains("Turns 0 ") && !page.quits, "{command}");
    }
}

#[test]
fn the_three_prompts_are_exact() {
    let last_line = |page: &Page| page.text.text().lines().last().unwrap().trim_end().to_owned();
    assert_eq!(last_line(&GAME.talk(&header("", ".E"), &["d", "what?"])), "Game Over! Retry? (y/n)");
    assert_eq!(last_line(&GAME.talk(&at_the_exit("", 1), &["d"])), "Level Complete! Next? (y/n)");
    let victory = GAME.talk(&at_the_exit("", 3), &["d"]);
    assert_eq!((last_line(&victory).as_str(), victory.quits), ("You won in 101 turns!", true));
}

#[test]
fn yes_carries_on_and_no_quits() {
    assert!(GAME.talk(&header("", ".E"), &["d", "y"]).text.text().contains("#@E"));
    for yes in ["y", "o"] {
        let page = GAME.talk(&format!("{}\nlang fr", at_the_exit("", 1)), &["d", yes]);
        assert!(page.text.text().starts_with("Niveau 2/3"));
    }
    for start in [header("", ".E"), at_the_exit("", 1)] {
        assert!(GAME.talk(&start, &["d", "n"]).quits);
    }
}

#[test]
fn french_moves_with_zqsd_and_quits_with_x() {
    let french = format!("{}\nlang fr", header("", ""));
    let page = GAME.talk(&french, &["d", "q", "s", "z", "d", "a"]);
    assert!(!page.quits && page.text.text().contains("Tours 6 "), "{}", page.text.text());
    assert!(GAME.talk(&french, &["x"]).quits && GAME.talk("seed 0", &["q"]).quits);
}
