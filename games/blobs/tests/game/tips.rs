//! What a newcomer is told, and when it stops.

use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;

use crate::{GAME, play_from};

fn starts_a_line(play: &mut Play, words: &str) -> bool {
    play.script("wait 12").report().text.iter().any(|line| line.starts_with(words))
}

#[test]
fn picking_the_tiles_and_converting_are_taught_in_turn() {
    for frame in ["480x360", "360x480"] {
        let mut play = GAME.play(&format!("size {frame}\nlang fr"));
        for (steps, words) in
            [("wait 1", "Choisissez"), ("tap @a8", "Saut"), ("tap @b7\nwait 90", "Posez-vous")]
        {
            assert!(starts_a_line(play.script(steps), words), "{words} at {frame}");
            assert_tidy(&mut play.runner.app, words);
        }
    }
}

#[test]
fn converting_is_taught_until_the_first_catch() {
    let mut play = GAME.play("set players=2\nset size=6");
    assert!(starts_a_line(play.script("tap @a6\ntap @a5\ntap @a1\ntap @a2\nwait 30"), "Land next"));
    play.script("tap @a5\ntap @a3\ntap @f6\ntap @f5\nwait 60\nexpect state.red 4");
    assert!(!starts_a_line(&mut play, "Land next"));
}

#[test]
fn a_tip_that_has_run_its_course_stays_away_from_later_plays() {
    const RESTART: &str = "tap @restart\ntap @confirm\nwait 30";
    const OPENING: &str = "tap @a6\ntap @a5\ntap @a1\ntap @a2\nwait 30";
    let mut play = GAME.play("set players=2\nset size=6");
    assert!(starts_a_line(play.script(RESTART), "Pick"), "nothing was picked");
    assert!(!starts_a_line(play.script(OPENING).script(RESTART), "Pick"));
    assert!(starts_a_line(play.script(OPENING), "Land next"), "nothing was caught");
    assert!(starts_a_line(play.script("tap @a5"), "Jump:"), "only one move was made");
    play.script("tap @a3\ntap @f6\ntap @f5\ntap @a3\ntap @a4").script(RESTART);
    assert!(!starts_a_line(play.script(OPENING), "Land next"));
    assert!(!starts_a_line(play.script("tap @a5"), "Jump:"));
}

#[test]
fn nothing_is_taught_against_a_strong_opponent() {
    let mut play = GAME.play("set level=hard");
    assert!(!starts_a_line(&mut play, "Pick") && !starts_a_line(play.script("tap @a8"), "Jump:"));
}

#[test]
fn the_bar_counts_the_free_cells() {
    let mut play = GAME.play("size 480x360\nlang fr\nset players=2\nset holes=pillars");
    assert!(starts_a_line(&mut play, "56 cases libres"));
    assert!(starts_a_line(play.script("tap @a8\ntap @a7"), "55 cases libres"));
    let mut play = play_from("oooooo/oooooo/oooooo/xxxxxx/xxxxxx/1xxxxx x 0 1", "");
    assert!(starts_a_line(&mut play, "1 free cell"));
    assert!(starts_a_line(play.script("tap @b1\ntap @a1"), "Island full"));
}

#[test]
fn no_tip_covers_a_cell() {
    for (frame, lang) in
        ["480x360", "640x360", "360x480", "360x780"].into_iter().flat_map(|it| [(it, "en"), (it, "fr")])
    {
        let mut play = GAME.play(&format!("size {frame}\nlang {lang}"));
        for (steps, starts) in
            [("wait 20", ["Pick", "Choisissez"]), ("tap @a8\ntap @b7\nwait 110", ["Land", "Posez"])]
        {
            let app = &mut play.script(steps).runner.app;
            let written = app.transcribe().1;
            let tip =
                written.iter().find(|it| starts.iter().any(|start| it.text.starts_with(start))).expect(steps);
            let covered = app.targets().into_iter().find(|target| target.rect.overlaps(tip.rect.inset(-3)));
            assert_eq!(covered, None, "{frame} in {lang}");
        }
    }
}

#[test]
fn the_scores_name_the_colours_against_the_computer_too() {
    for frame in ["480x360", "360x480"] {
        let mut play = GAME.play(&format!("size {frame}"));
        assert!(play.says("Red") && play.says("Blue"), "{frame}");
    }
    GAME.play("set level=hard").assert_says("Hard");
}
