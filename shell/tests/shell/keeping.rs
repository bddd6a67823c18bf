//! Nothing that a player made or earned is lost: results not yet seen, games put away, and modes.

use isocade_engine::input::{Event, Key};
use isocade_shell::store::Slot;
use isocade_shell::testing::Disk;
use isocade_shell::{Entry, Launch, Output};

use crate::{BOTH, GAME, boot};

const RECORDS: Slot = Slot::Records("ripe");

/// Steps that start a game from its card, over any other, and leave it with `fruit` picked.
fn leave_with(fruit: usize, is_first: bool) -> String {
    let confirm = if is_first { "" } else { "tap @confirm\n" };
    format!("tap @play\n{confirm}{}tap @pause\ntap @quit\ntap @game-ripe\n", "tap @fruit\n".repeat(fruit))
}

/// The scores of Ripe's stored plays: the one in progress, then those put away.
fn scores(disk: &Disk) -> Vec<u32> {
    let plays = disk.launch(&BOTH, "").0.shelf.plays_of(GAME.info());
    plays.iter().map(|play| play.score.unwrap()).collect()
}

/// Plays as `isocade run --data-dir` does.
fn run(disk: Disk, script: &str, bot_ticks: u32) -> Disk {
    let (launch, script) = disk.launch(&BOTH, script);
    let mut runner = disk.run(Launch { entry: Entry::Play, ..launch }, script);
    runner.play_bot(bot_ticks);
    runner.close()
}

fn five_games() -> Disk {
    boot(Disk::default(), &(1..=5).map(|fruit| leave_with(fruit, fruit == 1)).collect::<String>()).close()
}

#[test]
fn the_last_three_games_replaced_are_put_away_and_can_be_taken_back() {
    let disk = five_games();
    assert_eq!(scores(&disk), [50, 40, 30, 20]);
    let disk = boot(disk, "tap @put-away\ntap @take-3\nexpect score 20\nexpect status \"playing\"").close();
    assert_eq!(scores(&disk), [20, 50, 40, 30]);
}

#[test]
fn a_restart_puts_the_game_away() {
    let steps = "tap @play\ntap @fruit\ntap @fruit\ntap @pause\ntap @restart\ntap @confirm\ntap @fruit";
    assert_eq!(scores(&boot(Disk::default(), steps).close()), [10, 20]);
}

#[test]
fn a_stop_between_any_two_writes_loses_no_game() {
    let disk = five_games();
    let mut runner = boot(disk.clone(), "tap @put-away\nkey Down");
    runner.app.tick(&[Event::Key { key: Key::Enter, down: true }]);
    let outputs: Vec<Output> = runner.app.outputs().collect();
    assert!(outputs.iter().any(|output| matches!(output, Output::Remove(_))));
    let mut torn = disk;
    for output in outputs {
        torn.apply(output);
        let held: Vec<_> = torn.files.values().map(String::as_str).collect();
        for score in [20, 30, 40, 50] {
            assert!(held.iter().any(|text| text.contains(&format!("\"score\":{score}"))), "{score}");
        }
    }
}

#[test]
fn idle_runs_and_bots_never_push_a_persons_game_out() {
    let mut disk = run(Disk::default(), "tap @fruit\ntap @fruit", 0);
    let before = disk.clone();
    assert_eq!(run(disk.clone(), "", 0), before, "a run with no tick stores nothing");
    for _ in 0..4 {
        disk = run(run(disk, "wait 5", 0), "", 70);
    }
    assert_eq!(scores(&disk).last(), Some(&20));
}

#[test]
fn each_mode_has_its_own_game_in_progress() {
    let disk = boot(Disk::default(), "game brittle\ntap @play\nkey Enter\nkey Enter").close();
    let disk = boot(disk, "game brittle\ntap @option-mode\ntap @play\nkey Enter").close();
    assert!(disk.slots().contains(&Slot::OtherMode("brittle", "classic")));
    boot(disk.clone(), "game menu\ntap @continue\nexpect score 1");
    let disk = boot(disk, "game brittle\ntap @option-mode\ntap @continue\nexpect score 2").close();
    let plays: Vec<_> = disk.slots().iter().filter(|slot| slot.is_play()).map(Slot::to_string).collect();
    assert_eq!(plays, ["brittle-other-save", "brittle-save"]);
}

#[test]
fn a_decided_game_is_kept_until_its_record_has_been_seen_and_signed() {
    let disk = boot(
        Disk::default(),
        "tap @play\ntap @fruit\nwait 122\nexpect status \"lost\"\ntap @pause\ntap @quit",
    );
    let disk = boot(disk.close(), "tap @continue\nwait 300\nexpect status \"lost\"").close();
    // As after an upgrade, which drops all but the rules.
    let mut upgraded = disk.clone();
    upgraded.files.values_mut().for_each(|text| *text = text.replace("\"seal\":\"", "\"seal\":\"old"));
    for disk in [disk, upgraded] {
        let disk = boot(disk, "tap @continue\nwait 120\ntap @initials\ntype zoe\nkey Enter").close();
        assert!(disk.text(RECORDS).contains("ZOE"));
        assert!(scores(&disk).is_empty());
        let records = disk.launch(&BOTH, "").0.shelf.records("ripe").cloned().unwrap();
        assert_eq!((records.scores.len(), records.scores[0].initials.to_string()), (1, "ZOE".to_owned()));
    }
}

#[test]
fn leaving_or_restarting_from_the_result_ends_the_game_for_good() {
    for way_out in ["tap @quit", "tap @restart"] {
        let runner = boot(Disk::default(), &format!("tap @play\ntap @fruit\nwait 200\n{way_out}"));
        assert!(scores(&runner.observer).is_empty(), "{way_out}");
    }
}

#[test]
fn a_play_that_a_bot_has_touched_earns_nothing_for_good() {
    let picking = "tap @fruit\n".repeat(19);
    let disk = run(Disk::default(), "", 70);
    let loaded = run(disk.clone(), &format!("state {}{picking}wait 200", disk.text(Slot::Save("ripe"))), 0);
    assert!(!loaded.slots().contains(&RECORDS));

    let disk = boot(disk, "tap @continue\ntap @pause\ntap @quit").close();
    let mut runner = boot(disk, &format!("tap @continue\n{picking}wait 90\nexpect status \"won\""));
    assert!(runner.app.report().text.iter().any(|text| text.contains("earns nothing")));
    runner.script("expect sounds.ui-medal 0");
    assert!(!runner.observer.slots().contains(&RECORDS));
    runner.script("tap @restart\ntap @fruit\nwait 200");
    assert!(runner.observer.text(RECORDS).contains("\"points\": 10"), "the next play is the person's own");
}

#[test]
fn a_bot_that_takes_over_a_stored_game_leaves_the_persons_put_away() {
    let disk = run(Disk::default(), "tap @fruit", 0);
    let state = format!("state {}", disk.text(Slot::Save("ripe")));
    assert_eq!(scores(&run(disk, &state, 70)), [20, 10]);
}

#[test]
fn continue_says_what_it_continues() {
    let disk = boot(Disk::default(), "tap @option-goal\ntap @play\ntap @fruit\nwait 60").close();
    let says = |script: &str, words: &str| {
        let text = boot(disk.clone(), script).app.report().text;
        assert!(text.windows(2).any(|pair| pair == ["Continue", words]), "{text:?}");
    };
    says("game menu", "Ripe");
    says("", "0:01");
    says("set goal=5", "Fruit to pick 50");
    boot(disk.clone(), "pad Start\nexpect score 10");
    boot(disk, "tap @option-goal\npad Start\ntap @confirm\nexpect score 0");
}
