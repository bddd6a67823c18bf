//! Scripts, pausing, restarting and the countdown.

use isocade_shell::run::Runner;

use crate::{BOTH, GAME};

#[test]
fn each_step_takes_the_ticks_that_the_manual_says() {
    GAME.play(
        "key A\nexpect tick 2
         key A down\nstick 1 0\ntouch 1 down 1 1\nwheel 1\nmouse move 2 2\nexpect tick 2
         type hé!\nexpect tick 5
         drag 1 1 50 50 4\nexpect tick 10
         drag 1 1 50 50 0\nexpect tick 11
         tap @fruit\npad2 North\nwait 3\nexpect tick 18.0",
    );
}

#[test]
fn a_failed_expectation_differs_from_a_missing_target() {
    let error = |steps| {
        let (launch, script) = GAME.launch(steps);
        let error = Runner::new(launch).unwrap().play(script).unwrap_err();
        (error.unmet.is_some(), error.to_string())
    };
    let wrong = "line 2: expected state.picked to be 1, but it is 0";
    assert_eq!(error("expect sounds.never 0\nexpect state.picked 1"), (true, wrong.into()));
    let missing = "line 1: there is no target \"@pear\" now; there are @fruit @pause";
    assert_eq!(error("tap @pear"), (false, missing.into()));
}

#[test]
fn pausing_stops_the_clock() {
    for pause in ["key Escape down", "pad Start down", "focus off", "pad North down\nwait 0\nunplug"] {
        let mut play =
            GAME.play(&format!("device pad\nwait 10\n{pause}\nwait 500\nexpect status \"paused\""));
        play.script("tap @resume\nwait 5\nexpect status \"playing\"\nexpect state.ticks_left 105");
    }
}

#[test]
fn the_press_that_resumes_does_not_reach_the_game() {
    GAME.play("key Escape\nkey Enter down\nwait 60\nexpect status \"playing\"\nexpect state.picked 0");
}

#[test]
fn restarting_asks_first_only_in_mid_game() {
    let mut play = GAME.play("tap @fruit\nkey R\nexpect status \"paused\"\nkey Enter\nexpect score 10");
    play.script("key R\nkey Y\nexpect score 0\nexpect status \"playing\"");
    play.script("tap @fruit\nwait 120\nexpect status \"lost\"\ntap @restart\nexpect score 0");
    play.script("wait 200\nkey R\nexpect status \"playing\"");
    assert_ne!(play.report().seed, 0, "a restart deals a new seed");
}

#[test]
fn a_countdown_holds_the_game_at_the_start_and_after_a_pause() {
    let mut play = GAME.play("countdown on\nwait 90\nexpect state.ticks_left 120\nexpect sounds.ui-count 3");
    play.script("wait 1\nkey Escape\nkey Escape\nwait 80\nexpect state.ticks_left 119");
}

#[test]
fn the_restart_prompt_follows_the_device_and_the_language() {
    let prompts = [
        ("lang en", "Press R to restart"),
        ("lang fr", "Appuyez sur R pour redémarrer"),
        ("device pad", "Press Start to restart"),
        ("device touch", "Tap Restart to play again"),
    ];
    for (header, prompt) in prompts {
        assert!(
            GAME.play(&format!("{header}\nwait 200")).report().text.contains(&prompt.to_owned()),
            "{prompt}"
        );
    }
}

#[test]
fn menus_and_a_paused_game_fall_still() {
    for script in ["game menu\nkey Right", "game menu\nkey Enter", "key Escape"] {
        let mut play = GAME.play(script);
        assert!(!play.runner.app.is_still(), "{script}");
        assert!(play.script("wait 240").runner.app.is_still(), "{script}");
    }
}

#[test]
fn the_title_card_suggests_by_device_and_remembers_a_choice() {
    let mut play = GAME.title_card("device touch");
    assert!(play.report().text.contains(&"50".to_owned()));
    play.script("tap @option-goal\ntap @back\ntap @game-ripe\ntap @play");
    play.bot_to_end().script("expect score 50");
}

#[test]
fn only_a_pad_in_use_pauses_when_unplugged() {
    GAME.play("pad2 North\nkey W\nunplug2\nwait 1\nexpect status \"paused\"");
    GAME.play("pad North\nunplug2\nwait 1\nexpect status \"playing\"");
}

#[test]
fn a_late_press_does_not_dismiss_the_result() {
    let mut play = GAME.play("countdown on\nwait 245\npad South\nexpect status \"lost\"");
    assert!(play.report().targets.iter().any(|target| target.id == *"quit"));
    play.script("wait 20\npad South\nexpect status \"playing\"");
}

#[test]
fn a_target_is_tapped_where_a_resize_has_just_put_it() {
    GAME.play("wait 1\nsize 360x640\ninsets 0 60 0 0\ntap @pause\nexpect status \"paused\"");
}

#[test]
fn cancelling_a_restart_never_returns_to_a_running_game() {
    for ask in ["tap @pause\ntap @restart", "key R"] {
        GAME.play(&format!("{ask}\ntap @cancel\nwait 300\nexpect status \"paused\"\ntap @resume"));
    }
}

#[test]
fn a_decided_game_that_can_go_on_asks_too_and_cancel_returns_to_its_result() {
    let mut play = BOTH.play("game brittle\nkey Enter\nkey Enter\nkey Enter\ntap @restart\ntap @cancel");
    assert!(play.has_target("initials"));
    play.script("expect score 3\ntap @restart\ntap @confirm\nexpect score 0");
}

#[test]
fn a_defeat_gets_confetti_only_if_it_beats_a_record() {
    let has_confetti = |best: u32| {
        let scores = if best > 0 { format!("{{\"points\": {best}}}") } else { String::new() };
        let header = format!("stored ripe-records {{\"version\": 1, \"scores\": [{scores}]}}");
        let mut play = GAME.play(&format!("{header}\ntap @fruit\nwait 200"));
        play.report().frame_hash != play.script("wait 5").report().frame_hash
    };
    assert_eq!([0, 5, 50].map(has_confetti), [false, true, false]);
}

#[test]
fn the_records_explain_their_star_when_they_show_one() {
    for marked in [false, true] {
        let records = format!("{{\"version\": 1, \"scores\": [{{\"points\": 5, \"marked\": {marked}}}]}}");
        let steps = "tap @game-brittle\ntap @records";
        let text = BOTH.play(&format!("game menu\nstored brittle-records {records}\n{steps}")).report().text;
        assert_eq!(text.iter().any(|line| line.starts_with("★ With help")), marked);
    }
}
