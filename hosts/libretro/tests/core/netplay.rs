//! Two cores kept in step as a front end keeps them: one state at the start, then the same inputs.

use isocade_engine::Random;
use isocade_libretro::{Purpose, options};

use crate::console::*;

/// Someone who has played Snake to `points`, and is now at the launcher.
fn veteran(seed: u32, points: u32) -> Console {
    let mut console = Console::in_play(&format!("game snake\nseed {seed}"));
    console.score(points);
    console.wait(300);
    console.tap("quit");
    Console::in_folder(&format!("game menu\nseed {seed}"), console.close())
}

fn connect(host: &mut Console, guest: &mut Console) {
    (host.front_end.purpose, guest.front_end.purpose) = (Purpose::Netplay, Purpose::Netplay);
    guest.load(&host.save()).unwrap();
}

fn text(state: &[u8]) -> String {
    String::from_utf8_lossy(&state[40..]).trim_end_matches('\0').to_owned()
}

#[test]
fn two_sides_with_different_progress_stay_in_step_through_menus_and_play() {
    for seed in 0..4 {
        let (mut host, mut guest) = (veteran(1, 200), veteran(2, 20));
        guest.front_end.options.extend([(options::LANGUAGE, "fr"), (options::SHAPE, "4:3")]);
        guest.front_end.has_new_options = true;
        guest.wait(5);
        let before = [stored(&host.folder), stored(&guest.folder)];
        connect(&mut host, &mut guest);
        let mut random = Random::new(seed, "netplay");
        for round in 0..150 {
            // The guest guesses wrong, and is rolled back.
            let buttons = [SOUTH, EAST, START, UP, DOWN, DOWN, LEFT, RIGHT, RIGHT];
            let state = guest.save();
            guest.skip(&mashing(&mut random, &buttons, 4));
            guest.load(&state).unwrap();
            let inputs = mashing(&mut random, &buttons, 12);
            [&mut host, &mut guest].into_iter().for_each(|side| side.skip(&inputs));
            assert_eq!(text(&host.save()), text(&guest.save()), "seed {seed}, round {round}");
        }
        assert_eq!(host.frame(&[]), guest.frame(&[]));
        let after = [stored(&host.close()), stored(&guest.close())];
        assert_eq!(after[1], before[1]);
        let best = |side: &[_; 2]| {
            let documents: &std::collections::BTreeMap<String, serde_json::Value> = &side[0];
            (documents["snake-records"]["scores"][0].clone(), documents["settings"].clone())
        };
        assert_eq!(best(&after), best(&before));
    }
}

#[test]
fn a_host_keeps_what_is_won_and_a_guest_gets_their_own_progress_back() {
    let (mut host, mut guest) = (Console::in_play("game snake\nseed 3"), veteran(2, 20));
    let own = guest.core.app().shelf().records("snake").cloned();
    connect(&mut host, &mut guest);
    // Each goes on saving, as netplay does, while the snake is steered for it.
    host.score_with(30, |host| {
        host.save();
        guest.skip(std::slice::from_ref(&host.front_end.held));
        guest.save();
    });
    assert_ne!(guest.core.app().shelf().records("snake").cloned(), own);
    guest.front_end.purpose = Purpose::Player;
    guest.wait(300);
    guest.tap("quit");
    assert_eq!(guest.core.app().shelf().records("snake").cloned(), own);
    assert!(stored(&host.close())["snake-records"]["scores"][0]["points"].as_u64() >= Some(30));
}
