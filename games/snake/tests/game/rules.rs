//! The rules for one snake.

use isocade_shell::run::{Runner, Tape};
use serde_json::{Value, json};

use crate::GAME;
use crate::position::{self, EASTWARD, STEP};

/// `save`, with its snake on a streak of `meals`.
fn on_streak(mut save: Value, meals: u32) -> Value {
    let snake = &mut save["rules"]["snakes"][0];
    (snake["streak"], snake["best_streak"]) = (json!(meals), json!(meals));
    save
}

#[test]
fn it_starts_at_the_centre_heading_right() {
    GAME.play("expect state.head [20, 15]\nexpect state.length 3\nexpect state.direction \"right\"");
    GAME.play("set field=20x15\nexpect state.head [10, 7]");
}

#[test]
fn each_speed_is_exact_over_a_minute() {
    for (option, cells_per_second) in [("", 8), ("set speed=slow", 5), ("set speed=fast", 12)] {
        let mut play = position::play(&format!("set arena=wrap\n{option}"), &[EASTWARD], [0, 0]);
        for second in 1..=60 {
            play.script(&format!("wait 60\nexpect state.head.0 {}", (10 + second * cells_per_second) % 40));
        }
    }
}

#[test]
fn a_meal_adds_a_segment_and_ten_points_and_brings_new_food() {
    let mut play = position::play("", &[EASTWARD], [11, 10]);
    play.script(STEP).script("expect score 10\nexpect state.length 4\nexpect sounds.eat 1");
    assert_ne!(play.state()["food"], json!([11, 10]));
}

#[test]
fn a_streak_raises_the_pitch_of_a_meal() {
    let crossings = |streak| {
        let save = on_streak(position::crowded(20, 15, 9), streak);
        let (launch, script) = GAME.launch(&format!("state {save}\nwait 20"));
        let mut runner = Runner::new(launch).unwrap().observed_by(Tape::default());
        runner.play(script).unwrap();
        runner.observer.frames.windows(2).filter(|pair| (pair[0][0] < 0) != (pair[1][0] < 0)).count()
    };
    assert!(crossings(5) > crossings(0));
}

#[test]
fn a_streak_lapses_after_thirty_steps() {
    let body = [[10, 10], [9, 10], [8, 10], [7, 10]];
    let save = on_streak(position::save("set arena=wrap", &[("right", &body)], [0, 0]), 1);
    GAME.play(&format!("state {save}\nwait 224\nexpect state.streak 1\nwait 1\nexpect state.streak 0"));
}

#[test]
fn the_hedge_ends_the_game_and_the_screen_says_so_from_then_on() {
    for (lang, prompt) in [("en", "Press R to restart"), ("fr", "Appuyez sur R pour redémarrer")] {
        let mut play = GAME.play(&format!("lang {lang}\nwait 149\nexpect status \"playing\"\nwait 1"));
        play.script("expect status \"lost\"\nexpect state.head [39, 15]\nexpect sounds.crash 1");
        for _ in 0..40 {
            play.assert_says("Game Over").assert_says(prompt).script("wait 3");
        }
        play.script("key R\nexpect status \"playing\"\nexpect state.head [20, 15]");
    }
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_safe_and_the_next_is_not() {
    let ring = [[5, 5], [5, 6], [6, 6], [6, 5], [7, 5]];
    position::play("", &[("right", &ring[..4])], [0, 0]).script(STEP).script("expect state.head [6, 5]");
    let mut play = position::play("", &[("right", &ring)], [0, 0]);
    play.script(STEP).script("expect status \"lost\"\nwait 120").assert_says("You bit your own tail.");
}

#[test]
fn wrapping_leads_to_the_opposite_edge() {
    let mut play = GAME.play("set arena=wrap\nwait 150\nexpect state.head [0, 15]");
    play.script("key Up\nwait 118\nexpect state.head [0, 29]");
}

#[test]
fn a_wall_ends_the_game() {
    let mut play = position::play("set arena=walls", &[("right", &[[5, 6], [4, 6], [3, 6]])], [0, 0]);
    play.script(STEP).script("expect status \"lost\"\nwait 120").assert_says("You ran into a wall.");
}

#[test]
fn the_last_free_cell_gets_the_food_and_filling_it_wins() {
    let mut play = GAME.play(&format!("state {}", position::crowded(40, 30, 2)));
    play.script(STEP).script("expect state.food [0, 0]\nexpect status \"playing\"");
    play.script(STEP).script("expect status \"won\"\nexpect score 11970\nexpect state.food null");
    play.script("expect sounds.win 1\nwait 120").assert_says("You win!");
}

#[test]
fn food_appears_on_every_free_cell_and_no_other() {
    let mut save = position::crowded(20, 15, 5);
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..40 {
        save["rules"]["random"] = json!(isocade_engine::Random::new(seed, "test"));
        seen.insert(GAME.play(&format!("state {save}\n{STEP}")).state()["food"].to_string());
    }
    assert_eq!(Vec::from_iter(seen), ["[0,0]", "[1,0]", "[2,0]", "[3,0]"]);
}
