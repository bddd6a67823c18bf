//! The trophy cabinet, its statistics and the game speed, with the real games.

use isocade::GAMES;
use isocade_engine::Lang;
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::with_cup;
use serde_json::json;

use crate::ALL;

/// Snake, left to itself until it has eaten nothing and crashed.
const CRASH: &str = "key Up\nuntil status \"lost\" within 3000\nwait 200";

fn snake(header: &str) -> Play {
    ALL.play(&format!("game menu\n{header}\ntap @game-snake\ntap @play"))
}

#[test]
fn finished_games_are_counted_with_their_time_even_across_a_save() {
    let mut play = snake("");
    play.script("wait 30\ntap @pause\nwait 6000\ntap @quit\ntap @continue").script(CRASH);
    play.script("tap @restart").script(CRASH);
    let statistics = play.stored("snake-records")["statistics"].take();
    assert_eq!((&statistics["plays"], statistics["recent"].as_array().unwrap().len()), (&json!(2), 2));
    assert!((2..20).contains(&statistics["seconds"].as_u64().unwrap()), "{statistics}");
    play.script("tap @quit\ntap @trophies\ntap @shelf-snake").assert_says("Latest scores");
}

#[test]
fn it_totals_the_medals_and_leads_to_a_mode_that_has_none() {
    let stored = |id| format!("stored {id}-records {}", json!({"version": 1, "medals": [true, true, false]}));
    let mut play = ALL.play(&format!("game menu\n{}\ntap @trophies", stored("billiards")));
    play.assert_shows("2 of ").assert_shows("Fuses").script("tap @next\ntap @play");
    assert_eq!(play.runner.app.playing().unwrap().edition_id(), "billiards-fuses");
}

#[test]
fn a_score_is_starred_if_any_of_it_was_played_slowly() {
    let is_starred = |steps: &str| {
        let mut play = ALL.play(&format!("game menu\ntap @game-snake\ntap @play\n{steps}"));
        play.script("bot 400\nuntil status \"lost\" within 6000\nwait 300\ntap @quit\ntap @game-snake");
        play.assert_shows("Best ").script("tap @records");
        play.shows("Slowed or rewound")
    };
    let change =
        |times| format!("tap @pause\ntap @settings\n{}tap @back\n", "tap @slowdown\nwait 30\n".repeat(times));
    assert!(!is_starred(&format!("{}tap @resume", change(3))));
    assert!(is_starred(&format!(
        "{}tap @resume\nkey Up\nwait 5\n{}tap @quit\ntap @continue",
        change(1),
        change(2)
    )));
}

#[test]
fn every_page_is_tidy_however_much_has_been_won() {
    let recent =
        Vec::from_iter((0..40).map(|seed| json!({"seed": seed, "points": u32::MAX / (1 + seed % 7)})));
    let statistics = json!({"plays": u32::MAX, "seconds": u32::MAX, "recent": recent});
    let editions = Vec::from_iter(with_cup(GAMES).flat_map(|game| game.editions()).map(|it| it.info));
    for size in ["480x360", "800x360", "360x480", "360x800"] {
        for (lang, (index, next)) in
            Lang::ALL.into_iter().flat_map(|it| editions.iter().enumerate().map(move |e| (it, e)))
        {
            let stored = editions.iter().enumerate().map(|(other, info)| {
                let records =
                    json!({"version": 1, "medals": [true, true, other != index], "statistics": statistics});
                format!("stored {}-records {records}\n", info.edition_id())
            });
            let header = format!("game menu\nsize {size}\nlang {}\n", lang.code());
            let mut play = ALL.play(&format!("{header}{}tap @trophies", String::from_iter(stored)));
            let context = format!("{header}{}", next.edition_id());
            assert_tidy(&mut play.runner.app, &context);
            let place = editions[..index].iter().filter(|it| it.id == next.id).count();
            play.script(&format!("tap @shelf-{}\n{}", next.id, "tap @edition\nwait 30\n".repeat(place)));
            assert_tidy(&mut play.runner.app, &context);
        }
    }
}
