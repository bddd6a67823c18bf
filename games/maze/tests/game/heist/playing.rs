//! Heist through the shell.

use isocade_maze::heist::rules::BEATS;
use isocade_shell::run::Runner;
use isocade_shell::testing::Play;
use serde_json::json;

use super::GAME;
use super::rules::staged;

/// Four people, with the first two in the clear middle row.
fn play() -> Play {
    GAME.play_from(staged(&[([1, 3], 0), ([7, 3], 0)]), "set players=4")
}

#[test]
fn a_press_stands_until_the_beat_and_the_last_one_counts() {
    play().script(
        r#"pad Left
        pad Right
        pad2 Left
        expect state.thieves.0.aim "right"
        expect state.thieves.0.cell [1,3]
        until state.beat 2 within 100
        expect state.thieves.0.cell [2,3]
        expect state.thieves.1.cell [6,3]"#,
    );
}

#[test]
fn a_held_direction_walks_on_and_letting_go_takes_no_further_step() {
    play().script(
        "rawkey D down\nuntil state.beat 2 within 100\nwait 20\nrawkey D up\nuntil state.beat 4 within 100\n\
         expect state.thieves.0.cell [3,3]",
    );
}

#[test]
fn a_held_diagonal_takes_the_way_that_is_open() {
    // Up, pressed last, meets the wall above (2, 3). Held, it gives way to Right until there is an opening.
    play().script("pad Right down\nuntil state.beat 1 within 50\nwait 1\npad Right up").script(
        "rawkey D down\nwait 1\nrawkey W down\nuntil state.beat 4 within 150\nexpect state.thieves.0.cell [3,2]",
    );
}

#[test]
fn the_button_leaps_before_or_after_the_direction() {
    play().script(
        "key Space\nkey D\nkey Left\nkey Enter\nuntil state.beat 1 within 50\n\
         expect state.thieves.0.cell [3,3]\nexpect state.thieves.1.cell [5,3]",
    );
}

#[test]
fn a_lone_player_taps_the_cell_to_step_or_leap_to() {
    for size in ["640x360", "360x780"] {
        let mut play = GAME.play(&format!("size {size}"));
        play.script("tap @up\nuntil state.beat 1 within 50\nexpect state.thieves.0.cell [0,5]");
        play.script("tap @down\nuntil state.beat 2 within 50\nwait 1");
        let leap = ["leap-up", "leap-right"].into_iter().find(|id| play.has_target(id)).unwrap();
        play.script(&format!(
            "tap @{leap}\nuntil state.beat 3 within 50\nwait 1\nexpect state.thieves.0.rest 4"
        ));
        assert!(!play.has_target("leap-up") && !play.has_target("leap-right"));
    }
}

#[test]
fn the_bot_wins_and_an_idle_player_loses() {
    assert_eq!(GAME.play("set computers=easy").bot_to_end().status(), "won");
    let mut idle = GAME.play("wait 4400");
    assert_eq!((idle.status(), idle.score(), &idle.state()["beat"]), ("lost", 0, &json!(BEATS)));
    idle.script("wait 200").assert_shows("wins!");
}

#[test]
fn the_result_names_who_has_the_crown() {
    let mut position = staged(&[([0, 3], 0)]);
    (position.beat, position.thieves[0].has_crown) = (BEATS - 1, true);
    GAME.play_from(position, "set players=4\nwait 200").assert_says("MIA gets away with the crown.");
}

#[test]
fn an_impossible_save_is_refused_with_its_cause() {
    let faults = [
        ("/vault", json!(6), "vault is 6"),
        ("/thieves/0/cell", json!([0, 0]), "thief 1 cannot be at"),
        ("/thieves/1/has_crown", json!(true), "thief 2 cannot be at"),
        ("/guards/0/next", json!([4, 3]), "a monster cannot step"),
        ("/gold/0/0", json!(3), "treasure cannot be at"),
    ];
    for (path, value, cause) in faults {
        let mut save: serde_json::Value = serde_json::from_str(&GAME.play("").save()).unwrap();
        *save["rules"].pointer_mut(path).unwrap() = value;
        let error = Runner::new(GAME.launch(&format!("state {save}")).0).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
