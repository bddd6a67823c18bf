//! Through the shell and the terminal.

use isocade_maze::depths::rules::Relic;
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::{Value, json};

use super::{GAME, floor};

fn position(picture: &str, relics: &[Relic]) -> Value {
    json!({"depth": relics.len() + 1, "floor": floor(picture, relics), "bonus": 0})
}

fn play(picture: &str, script: &str) -> Play {
    GAME.play_from(position(picture, &[]), script)
}

fn insist(key: &str) -> String {
    format!("key {key}\nwait 20\nkey {key}\n")
}

#[test]
fn a_blunder_is_made_only_on_second_thoughts_unless_nothing_is_safe() {
    let mut slip = play("@T", "key Right\nkey Right\nkey Right\nexpect state.turns 0");
    slip.assert_shows("would cost a heart").script("wait 20\nkey Right\nexpect state.hearts 2");
    play("@T", "key Right\nwait 20\nkey Down\nkey Up\nkey Right\nexpect state.hearts 3");
    play("@w/#", "key Space\nexpect state.hearts 2");
}

#[test]
fn keys_and_pad_ask_about_each_monster_and_back_closes_the_guide() {
    let mut asking = play("@...r//k", "type i");
    asking.assert_shows("Skeleton").script("pad L").assert_shows("Ram");
    asking.script("type h\nwait 30\nkey Escape\nwait 30\nkey Right\nexpect state.turns 1");
}

#[test]
fn the_guide_opens_over_the_offer_and_a_second_press_on_a_relic_takes_no_turn() {
    let mut play = play("@>", "key Right\nwait 90\ntype h\nwait 20");
    assert!(!play.has_target("relic-1"));
    while !play.has_target("relic-1") {
        play.script("pad South\nwait 8");
    }
    play.script(
        "pad South\nexpect state.relics []\nwait 30\npad Left\npad South\nwait 5\npad South\nwait 60",
    );
    play.script("expect state.level 2\nexpect state.turns 0");
}

#[test]
fn each_device_shoves_bombs_and_takes_a_relic() {
    let routes = [
        ["tap @right", "tap @bomb", "tap @down", "tap @relic-2"],
        ["key Right", "type b", "key Down", "key Right\nkey Enter"],
        ["pad Right", "pad West", "pad Down", "pad Right\npad South"],
    ];
    for [shove, bomb, down, choose] in routes {
        let mut play = play(
            "@kT/>",
            &format!("{shove}\nwait 20\n{bomb}\nexpect state.bombs 1\nwait 20\n{down}\nwait 80"),
        );
        let second = play.state()["offer"][1].clone();
        play.script(&format!(
            "{choose}\nwait 30\nexpect state.level 2\nexpect state.bombs 2\nexpect score 154"
        ));
        assert_eq!(play.state()["relics"], json!([second]));
    }
}

#[test]
fn a_hurried_press_on_the_stairs_chooses_nothing() {
    play(
        "@>",
        "pad Right\npad South\nwait 45\npad South\nkey Enter\nwait 80\nexpect state.phase \"choosing\"",
    );
}

#[test]
fn a_held_key_and_a_walk_stop_short_of_harm() {
    play("@....T", "key Right down\nwait 200\nexpect state.player [5,1]\nexpect state.hearts 3");
    let mut walk = play("@///........k", "");
    let [here, next] = ["down", "right"].map(|id| walk.middle_of(id));
    let far =
        next + (next - here) * isocade_engine::glam::vec2(4.0, 0.0) + isocade_engine::glam::vec2(0.0, 20.0);
    walk.script(&format!("tap {} {}\nwait 200\nexpect state.hearts 3\nexpect state.turns 4", far.x, far.y));
}

#[test]
fn a_fall_ends_the_play_and_is_recorded_apart_from_the_classic_game() {
    let mut play =
        play("@$/.k", &format!("{}expect status \"lost\"", ["Right", "Space", "Space"].map(insist).concat()));
    play.script("wait 120").assert_says("The last blow: Skeleton.");
    assert_eq!(play.stored("maze-depths-records")["scores"][0]["points"], 20);
    assert_eq!(play.stored("maze-records"), Value::Null);
}

#[test]
fn a_tip_that_has_been_read_gives_way() {
    let mut play = play("@", "key Space");
    play.assert_shows("Reach the stairs").script("key Space\nwait 200").assert_shows("Reach the stairs");
    assert!(!play.script("key Space").shows("Reach the stairs"));
}

#[test]
fn every_relic_and_monster_is_explained_in_the_room_that_it_has() {
    for frame in ["size 480x360", "size 360x480"] {
        for lang in ["en", "fr"] {
            let header = format!("{frame}\nlang {lang}");
            for relics in Relic::ALL.chunks(8) {
                let mut play =
                    GAME.play_from(position("@/////skbafrpni/wm", relics), &format!("{header}\ntype h"));
                for page in 0..5 {
                    assert_tidy(&mut play.runner.app, &format!("{header}, page {page}"));
                    play.script("key Right");
                }
            }
            for relic in Relic::ALL {
                assert_tidy(&mut GAME.play_from(position("@", &[relic]), &header).runner.app, &header);
            }
            for seed in 0..30 {
                let script = format!("seed {seed}\n{header}\nkey Right\nwait 80");
                assert_tidy(&mut GAME.play_from(position("@>", &[Relic::Pole]), &script).runner.app, &script);
            }
        }
    }
}

#[test]
fn the_terminal_shows_each_intent_and_goes_down_the_stairs() {
    let save = json!({"version": 1, "game": "maze", "options": {"mode": "depths"}, "rules": position("@>//..k", &[])});
    let talk = |commands| GAME.talk(&format!("state {save}"), commands).text.text().to_owned();
    assert!(talk(&[]).contains("k 3,3 Skeleton moves to "), "{}", talk(&[]));
    assert!(talk(&["z"]).contains("Unknown command") && talk(&["?"]).contains("Skeleton: It keeps pace"));
    assert!(talk(&["d", "4"]).contains("Type 1, 2 or 3."));
    assert!(talk(&["d", "1"]).contains("Floor 2/10"));
}

#[test]
fn the_terminal_guide_fits_24_lines_and_closes_without_a_turn() {
    for (lang, relics) in
        ["en", "fr"].into_iter().flat_map(|lang| Relic::ALL.chunks(8).map(move |it| (lang, it)))
    {
        let rules = position("@/////skbafrpni/wm", relics);
        let save = json!({"version": 1, "game": "maze", "options": {"mode": "depths"}, "rules": rules});
        let talk = |commands: &[&str]| {
            GAME.talk(&format!("lang {lang}\nstate {save}"), commands).text.text().to_owned()
        };
        for pages in 1..=3 {
            let page = talk(&["?"; 3][..pages]);
            assert!(page.contains(&format!("Page {pages}/3")) && page.lines().count() <= 24, "{page}");
        }
        assert_eq!([talk(&["?"; 4]), talk(&["?", "d"])], [talk(&[]), talk(&[])]);
    }
}

#[test]
fn a_bomb_is_explained_even_as_the_first_move() {
    play("@", "type b\nwait 5").assert_shows("Dropping a bomb takes no turn");
}

#[test]
fn a_room_that_was_carved_ahead_or_for_another_size_looks_the_same() {
    let start = || GAME.play_from(position("@>", &Relic::ALL[..2]), "");
    let (mut warm, mut script) = (start(), String::new());
    let steps = [
        "size 480x360",
        "size 800x360",
        "key Right\nwait 90",
        "tap @relic-1",
        "size 360x780",
        "size 360x610",
    ];
    for step in steps {
        warm.script(step);
        for _ in 0..60 {
            warm.script("wait 1").runner.app.draw(1.0);
        }
        script += &format!("{step}\nwait 60\n");
        assert_eq!(warm.report().frame_hash, start().script(&script).report().frame_hash, "after {step}");
    }
    warm.script("expect state.level 4");
}
