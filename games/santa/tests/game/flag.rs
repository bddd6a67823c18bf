//! The best distance is kept however a run ends.

use isocade_shell::testing::Play;

use crate::GAME;

fn best(play: &Play) -> f64 {
    play.profile()["best_distance"].as_f64().unwrap_or(0.0)
}

#[test]
fn a_restart_keeps_the_last_metre_of_a_record_run() {
    for restarts in [1, 2] {
        let mut play = GAME.play("countdown on\nwait 90\nwait 270\ntap @pause");
        let distance = play.figure("distance");
        assert!(distance > best(&play), "the last metres are not stored yet");
        play.script("tap @restart\ntap @confirm").script(&"key R\ntap @confirm\n".repeat(restarts - 1));
        play.script(&format!("expect state.flag {distance}\nwait 95"));
        assert_eq!(best(&play), distance);
    }
}

#[test]
fn a_shorter_run_leaves_it_alone() {
    let header = r#"stored santa-profile {"version": 1, "profile": {"best_distance": 300}}"#;
    let mut play = GAME.play(&format!("{header}\nwait 250\nkey R\ntap @confirm\nexpect state.flag 300"));
    assert_eq!(best(play.script("wait 700\nexpect status \"lost\"")), 300.0);
}

#[test]
fn a_record_run_is_stored_every_three_seconds_and_at_the_fall() {
    let (mut play, mut stores) = (GAME.play(""), Vec::new());
    while play.status() == "playing" {
        let before = best(&play);
        if best(play.script("wait 1")) != before {
            stores.push(play.runner.app.report_without_drawing().tick);
        }
    }
    assert_eq!(best(&play), play.figure("distance"));
    stores.pop();
    assert!(!stores.is_empty() && (1..).zip(&stores).all(|(count, &tick)| tick == count * 180), "{stores:?}");
}
