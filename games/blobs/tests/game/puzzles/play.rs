//! Puzzles by touch, keys and pad: tries, stars, hints, the map and saves.

use isocade_blobs::puzzles::rules::{Profile, Stage};
use isocade_blobs::rules::Ply;
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::{Value, json};

use super::GAME;

fn taps(ply: Ply) -> String {
    let (from, to) = ply.ends().unwrap();
    format!("tap @{from}\ntap @{to}\nwait 120")
}

fn solve_first() -> String {
    taps(Stage::FIRST.puzzle().key)
}

fn fail_first() -> String {
    let puzzle = Stage::FIRST.puzzle();
    taps(puzzle.board.legal_moves().find(|&ply| ply != puzzle.key).unwrap())
}

/// A player who has solved the first `count`, with one star each.
fn veteran(count: u32, header: &str) -> Play {
    let stars: Value = (1..=count).map(|stage| (stage.to_string(), json!(1))).collect();
    let profile = json!({"version": 1, "profile": {"stars": stars, "tries": {}}});
    GAME.play(&format!("stored blobs-puzzles-profile {profile}\n{header}"))
}

#[test]
fn each_failed_try_costs_a_star_down_to_one() {
    for (failures, stars) in [(0, 3), (1, 2), (2, 1), (3, 1)] {
        let mut play = GAME.play(&format!("{}\ntap @retry\nwait 20\n", fail_first()).repeat(failures));
        play.script(&solve_first()).script(&format!("expect state.total_stars {stars}"));
        assert_eq!(play.score(), 10 * stars);
        play.script("expect state.fate \"solved\"\ntap @next\nexpect state.stage 2");
    }
}

#[test]
fn no_way_out_of_a_try_forgives_it() {
    let begun = fail_first().replace("wait 120", "wait 1");
    for way_out in ["tap @retry", "tap @map\nwait 20\ntap @puzzle-1"] {
        GAME.play(&format!("{begun}\n{way_out}\nexpect state.moves_left 1\nexpect state.stars 2"));
    }
    let profile = json!({"version": 1, "profile": GAME.play(&begun).profile()});
    let (stored, old_save) = (format!("stored blobs-puzzles-profile {profile}"), GAME.play("").save());
    GAME.play(&format!("{stored}\nexpect state.stars 2"));
    let old_rules = serde_json::from_str::<Value>(&old_save).unwrap()["rules"].take();
    GAME.play_from(old_rules, &format!("{stored}\nexpect state.stars 2"));
}

#[test]
fn a_known_solution_earns_no_more_until_all_are_solved() {
    veteran(5, "set stage=1")
        .assert_shows("Already solved")
        .script(&solve_first())
        .script("expect state.stars 1");
    veteran(120, "set stage=1").script(&solve_first()).script("expect state.stars 3");
}

#[test]
fn hints_solve_the_deepest_by_pad_for_one_star() {
    let mut play = GAME.play("set stage=120\nexpect state.depth 7");
    play.script("pad North\nwait 20").script(&"pad North\nwait 60\npad South\nwait 60\n".repeat(7));
    play.script(
        "wait 60\nexpect state.fate \"solved\"\nexpect state.total_stars 1\npad South\nexpect status \"won\"",
    );
}

#[test]
fn a_hint_that_costs_stars_takes_two_deliberate_presses() {
    let unhinted = "expect state.stars 3\nexpect state.hint null";
    let mut play = GAME.play("tap @hint\nwait 4\ntap @hint\nwait 60");
    play.assert_shows("Press again").script(unhinted);
    play.script("wait 300\ntap @hint\nwait 60").script(unhinted);
    play.script("tap @hint\nwait 20\nexpect state.stars 1\nexpect state.hint != null");
    play.script("tap @retry\ntap @hint\nwait 20\nexpect state.hint != null");
}

#[test]
fn a_lead_on_an_unfilled_island_is_explained() {
    let mut play =
        GAME.play("set stage=4\ntap @c2\ntap @b1\nwait 150\nexpect state.red 13\nexpect state.blue 10");
    play.assert_shows("The island is not full");
}

#[test]
fn a_hint_says_when_a_try_cannot_win() {
    let puzzle = Stage::all().last().unwrap().puzzle();
    let wrong = puzzle.board.legal_moves().find(|&ply| ply != puzzle.key).unwrap();
    let mut play = GAME.play(&format!("set stage=120\n{}\nkey H\nwait 20\nkey H\nwait 60", taps(wrong)));
    play.assert_says("No win from here").script("key R\nexpect state.moves_left 7\nexpect state.stars 2");
}

#[test]
fn the_cursor_reaches_every_cell_and_never_the_sky() {
    for stage in Stage::all().step_by(17) {
        let (mut play, floor) =
            (GAME.play(&format!("set stage={}", stage.number())), stage.puzzle().board.floor);
        let (mut random, mut unseen) = (isocade_engine::Random::new(1, "walk"), floor);
        for _ in 0..2000 {
            let key = random.pick(&["Up", "Down", "Left", "Right"]).unwrap();
            let cursor =
                play.script(&format!("key {key}")).state()["cursor"].as_str().unwrap().parse().unwrap();
            assert!(floor.contains(cursor), "{stage:?}");
            unseen = unseen - [cursor].into_iter().collect();
            if unseen.is_empty() {
                break;
            }
        }
        assert!(unseen.is_empty(), "{stage:?}");
    }
}

#[test]
fn the_map_opens_two_puzzles_ahead() {
    let mut play = veteran(15, "expect state.page \"map\"\nexpect state.chapter \"leap\"");
    play.script(
        "tap @puzzle-18\nexpect state.page \"map\"\nwait 20\ntap @puzzle-17\nexpect state.page \"board\"",
    );
    play.script("key M\npad L\nexpect state.chapter \"bite\"\nwait 20\ntap @puzzle-3\nexpect state.stage 3");
}

#[test]
fn a_chapter_ends_in_a_result_that_leads_to_the_next() {
    let mut play = GAME.play("");
    play.bot_to_end()
        .script("expect state.total_stars 45\nwait 90\ntap @onward\nwait 2\nexpect state.stage 16");
}

#[test]
fn every_chapter_is_tidy_on_the_smallest_frames() {
    for header in ["size 360x480\nlang fr", "size 480x360\nlang fr", "size 360x480\nlang en"] {
        for stage in [2, 3, 4, 5, 15, 30, 45, 60, 75, 90, 105, 120] {
            let mut play = GAME.play(&format!("{header}\nset stage={stage}"));
            assert_tidy(&mut play.runner.app, header);
            assert_tidy(&mut play.script("tap @map\nwait 20").runner.app, header);
        }
        assert_tidy(&mut GAME.play(&format!("{header}\n{}", fail_first())).runner.app, header);
    }
}

#[test]
fn bad_saves_and_profiles_are_refused_with_their_cause() {
    let cases = [
        ("/stage", json!(121), "the puzzle is 121"),
        ("/stage", json!(2), "does not start from its puzzle"),
        ("/is_over", json!(true), "not solved"),
        ("/attempt/match/moves", json!(["a1a1"]), "move 1 (a1a1) is illegal"),
        ("/outing", json!({"1": 4}), "stars is 4"),
        ("/records/tries", json!({"0": 1}), "the puzzle is 0"),
    ];
    GAME.assert_refuses_damage(&GAME.play("").save(), &cases);
    let refusal = serde_json::from_value::<Profile>(json!({"stars": {"7": 0}, "tries": {}})).unwrap_err();
    assert!(refusal.to_string().contains("stars is 0"));
}
