//! What a win or a loss leaves behind.

use isocade_shell::testing::Play;
use serde_json::json;

use crate::{GAME, HIT_THE_MOLE};

/// Just after the last red bomb of `table` has dropped, for a player who had cleared `cleared` in timed play.
fn won(table: u32, mode: &str, cleared: &[u32]) -> Play {
    let header = format!("set table={table}\nset mode={mode}");
    let mut position = GAME.play(&header).position();
    let balls = position["round"]["balls"].as_array_mut().unwrap();
    balls[2..].iter_mut().for_each(|ball| ball["pocketed"] = json!(true));
    (balls[1]["position"], balls[1]["velocity"]) = (json!([17.5, 7.5]), json!([20, 20]));
    let profile = json!({"version": 1, "profile": {"timed": cleared}});
    let header = format!("{header}\nstored billiards-profile {profile}");
    GAME.play_from(position, &format!("{header}\nwait 30\nexpect status \"won\""))
}

#[test]
fn a_win_moves_the_title_card_to_the_next_table_still_to_clear() {
    let all = Vec::from_iter(1..=12);
    for (table, mode, cleared, offered) in [
        (1, "timed", &[][..], "2"),
        (2, "timed", &all[..7], "8"),
        (1, "timed", &[12], "2"),
        (2, "timed", &all, "3"),
        (12, "timed", &all[..11], "12"),
        (2, "practice", &all[..7], "3"),
    ] {
        let mut play = won(table, mode, cleared);
        let records = play.script("tap @pause\ntap @quit").stored("billiards-records");
        assert_eq!(records["options"]["table"], offered, "{table} after {cleared:?}");
        let kept = play.profile();
        assert!(kept[mode].as_array().unwrap().contains(&json!(table)), "{kept}");
    }
}

#[test]
fn a_restart_asks_until_a_win_has_been_shown() {
    assert!(won(1, "timed", &[]).script("tap @restart").has_target("confirm"));
    won(1, "timed", &[]).script("wait 120\ntap @restart\nexpect status \"playing\"");
}

fn blown_up(mode: &str) -> Play {
    GAME.play(&format!("set mode={mode}\nset table=3\n{HIT_THE_MOLE}\nexpect status \"lost\""))
}

#[test]
fn a_restart_asks_after_a_loss_only_if_the_shot_can_be_undone() {
    for wait in ["wait 0", "wait 200"] {
        assert!(blown_up("practice").script(wait).script("tap @restart").has_target("confirm"));
        assert_eq!(blown_up("timed").script(wait).script("tap @restart").status(), "playing");
    }
}

#[test]
fn a_fatal_shot_in_practice_can_be_undone_from_the_result_screen_even_after_leaving() {
    for detour in ["", "tap @quit\ntap @game-billiards\nwait 30\ntap @continue\nwait 200"] {
        let mut play = blown_up("practice");
        play.script("wait 200").script(detour).script("tap @undo\nexpect status \"playing\"");
        play.script("expect state.table 3\nexpect state.shots 0");
        play.script(HIT_THE_MOLE).script("expect status \"lost\"");
    }
}

#[test]
fn a_decided_table_reaches_its_result_from_the_rules_alone() {
    for play in [won(1, "timed", &[]), blown_up("timed")] {
        assert!(play.reopened().script("wait 200").has_target("quit"));
    }
}
