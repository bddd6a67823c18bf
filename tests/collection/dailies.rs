//! The daily challenges, the tables of records and the page of the player's data, with the real games.

use std::collections::BTreeSet;

use isocade::GAMES;
use isocade_engine::Lang;
use isocade_shell::Date;
use isocade_shell::daily::{self, Challenge, FIRST_DAY, LIMIT_TICKS};
use isocade_shell::run::Runner;
use isocade_shell::store::Slot;
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::testing::{Disk, rounds};
use serde_json::{Value, json};

use crate::ALL;

/// Its first challenge is in Maze, which waits for its player, so only the challenge's clock can end it.
const MAZE_DAY: &str = "2027-01-06";

fn days() -> impl Iterator<Item = Date> {
    std::iter::successors(Some(FIRST_DAY), |day| day.tomorrow().ok())
}

fn open(disk: Disk, date: &str, steps: &str) -> Runner<Disk> {
    disk.boot(&ALL, &format!("game menu\ndate {date}\ntap @dailies\n{steps}"))
}

fn stored(disk: &Disk) -> Value {
    serde_json::from_str::<Value>(disk.text(Slot::Dailies)).unwrap()["days"].take()
}

fn shows(runner: &mut Runner<Disk>, words: &str) -> bool {
    runner.app.report().text.iter().any(|text| text.contains(words))
}

#[test]
fn every_line_reads_and_any_week_has_all_ten_games() {
    for game in GAMES {
        assert!(
            game.info.extras.dailies.lines().all(|line| Challenge::parse(game, line).is_some()),
            "{}",
            game.info.id
        );
    }
    let games = Vec::from_iter(
        days().take(400).flat_map(|day| daily::challenges(GAMES, day)).map(|it| it.game.info.id),
    );
    assert_eq!(games.len(), 1200);
    assert!(games.windows(21).all(|week| BTreeSet::from_iter(week).len() == 10));
    assert!([Date::MIN, Date::MAX].into_iter().all(|day| daily::challenges(GAMES, day).len() == 3));
}

#[test]
fn the_bots_meet_every_goal_in_time() {
    for (index, day) in days().take(rounds(4, 365) as usize).enumerate() {
        for number in 1..=3 {
            let lang = Lang::ALL[(index + number) % 2].code();
            let mut play = ALL
                .play(&format!("game menu\nlang {lang}\ndate {day}\ntap @dailies\ntap @challenge-{number}"));
            assert_eq!(play.bot(LIMIT_TICKS + 1).status(), "won", "{day}, {number}: {}", play.score());
        }
    }
}

#[test]
fn the_first_attempt_counts_and_outlasts_quitting_and_later_ones_are_practice() {
    let mut runner = open(
        Disk::default(),
        MAZE_DAY,
        "tap @challenge-1\nexpect game \"maze\"\nkey Right\nkey Down\nwait 600",
    );
    let (position, attempt) = (runner.app.report().state, runner.app.report().daily);
    let disk = runner.close();
    assert_eq!(disk.slots(), [Slot::Dailies]);

    let mut runner = open(disk, MAZE_DAY, "tap @challenge-1");
    assert_eq!((runner.app.report().state, runner.app.report().daily), (position, attempt));
    runner.script("expect daily.is_first true\nuntil status \"lost\" within 10200\nwait 60");
    assert!(shows(&mut runner, "Goal missed"));
    let first = stored(&runner.observer);
    assert_eq!(first[MAZE_DAY][0]["save"], Value::Null);

    runner.script(
        "tap @restart\nexpect daily.is_first false\nbot 10300\nexpect status \"won\"\nwait 200\ntap @quit",
    );
    runner.script("expect state.screen \"dailies\"\ntap @challenge-1\nexpect daily.is_first false");
    assert_eq!(stored(&runner.close()), first);
}

#[test]
fn a_challenge_leaves_the_game_in_progress_alone_and_asks_before_a_restart() {
    let disk =
        Disk::default().boot(&ALL, "game menu\ntap @game-maze\ntap @play\nkey Right\nkey Down").close();
    let mut runner =
        open(disk.clone(), MAZE_DAY, "tap @challenge-1\nkey Right\ntype r\nexpect daily.is_first true");
    runner.script("tap @confirm\nexpect daily.is_first false\nkey Right\ntap @pause\ntap @quit");
    let mut after = runner.close();
    assert!(after.files.remove(&Slot::Dailies.into()).is_some());
    assert_eq!(after.files, disk.files);
}

#[test]
fn a_wrong_clock_loses_no_streak_and_past_days_can_be_played() {
    let met = json!([{"score": 9, "goal": 9}, {"score": 1, "goal": 9}, null]);
    let days = json!({"version": 1, "days": {"2027-02-27": met, "2027-02-28": met, "2027-03-01": met}});
    let disk = Disk { files: [(Slot::Dailies.into(), days.to_string())].into(), ..Disk::default() };
    let mut runner = open(disk, "1970-01-01", "");
    assert!(shows(&mut runner, "0 days in a row"));
    let disk = runner.script("tap @challenge-1\nwait 200").clone().close();

    let mut runner = open(disk, "2027-03-02", "");
    assert!(
        shows(&mut runner, "3 days in a row") && !runner.app.targets().iter().any(|it| it.id == *"day-3")
    );
    runner.script("tap @month-before\ntap @day-26\ntap @challenge-2\nexpect daily.date \"2027-02-26\"");
}

#[test]
fn scores_of_the_first_release_are_in_the_tables_of_their_options() {
    let scores = json!([{"points": 70, "options": {"speed": "fast"}}, {"points": 30, "date": "2027-01-04"}]);
    let records = json!({"version": 1, "scores": scores, "options": {"field": "40x30"}});
    let mut play = ALL.play(&format!("game menu\nstored snake-records {records}\ntap @game-snake"));
    play.assert_says("Best 30").script("tap @records").assert_says("4 Jan 2027");
    assert!(!play.says("70") && play.script("tap @table").says("70") && !play.says("30"));
    play.script("tap @back\ntap @option-speed").assert_says("Best 70");
}

#[test]
fn the_calendar_and_the_page_of_data_are_tidy() {
    for (size, lang) in ["480x360", "800x360", "360x480", "360x800"]
        .into_iter()
        .flat_map(|it| Lang::ALL.map(|lang| (it, lang)))
    {
        let header = format!("game menu\nsize {size}\nlang {}\ndate 2027-05-31\ndevice pad", lang.code());
        let mut play = ALL.play(&header);
        let visit = ["tap @settings", "tap @data", "tap @back\ntap @back\ntap @dailies"].map(str::to_owned);
        let days = (1..=8).map(|day| format!("tap @day-{day}"));
        let attempt = [
            "tap @challenge-1\nwait 60",
            "tap @pause\ntap @restart",
            "tap @confirm\nbot 10300\nwait 300",
            "tap @quit",
        ];
        for steps in visit.into_iter().chain(days).chain(attempt.map(str::to_owned)) {
            assert_tidy(&mut play.script(&steps).runner.app, &format!("{header} {steps}"));
        }
    }
}

/// The first challenge in `game`, just begun.
fn first_in(game: &str) -> (Runner<Disk>, String, usize) {
    let place =
        |day| Some((day, daily::challenges(GAMES, day).iter().position(|it| it.game.info.id == game)?));
    let (day, number) = days().find_map(place).unwrap();
    let steps = format!("tap @challenge-{}\nwait 200", number + 1);
    (open(Disk::default(), &day.to_string(), &steps), day.to_string(), number)
}

#[test]
fn a_run_that_misses_does_not_end_the_attempt() {
    let (mut runner, day, number) = first_in("marbles");
    runner.script("tap @play\nuntil status \"lost\" within 1500\nwait 300");
    let steps = format!("tap @challenge-{}\nexpect daily.is_first true", number + 1);
    let mut runner = open(runner.close(), &day, &steps);
    runner.script("until daily.ticks_left 0 within 10500\nwait 100");
    assert!(shows(&mut runner, "Goal missed"));
    assert_eq!(stored(&runner.close())[day][number]["save"], Value::Null);
}

#[test]
fn a_word_that_is_vouched_for_counts() {
    let (mut runner, day, number) = first_in("bac");
    let letter = runner.app.report().state["letter"].as_str().unwrap().to_owned();
    runner.script(&format!("type {letter}azoulique\ntap @submit\nwait 600"));
    let vouch = runner.app.targets().into_iter().find(|it| it.id.starts_with("vouch-")).unwrap();
    runner.script(&format!("tap @{}\nwait 60\ntap @continue\nwait 100", vouch.id));
    let score = runner.app.report().score;
    assert!(score > 0);
    assert_eq!(stored(&runner.close())[day][number]["score"], score);
}

#[test]
fn nothing_leads_away_from_a_challenge() {
    let ways_out = [
        ("marbles", "set mode=machines\nset stage=1", "library"),
        ("burger", "set mode=franchise\nset stage=1", "map"),
        ("bac", "", "new-letter"),
        ("blobs", "", "hint"),
    ];
    for (game, header, way_out) in ways_out {
        let offers = |app: &isocade_shell::App| app.targets().iter().any(|it| it.id == *way_out);
        assert!(offers(&ALL.play(&format!("game {game}\n{header}\nwait 200")).runner.app), "{game}");
        assert!(!offers(&first_in(game).0.app), "{game}");
    }
}
