//! What the shell asks its host to store, and what it makes of it on the next start.

use isocade_engine::{Game, GameInfo};
use isocade_shell::store::Slot;
use isocade_shell::testing::{Disk, Harness};
use isocade_shell::{Cartridge, Conversation, Launch, Output, Reader};

use crate::Ripe;
use crate::{BOTH, GAME, boot};

const SAVE: Slot = Slot::Save("ripe");
const RECORDS: Slot = Slot::Records("ripe");

fn with_a_game_underway() -> Disk {
    boot(Disk::default(), "tap @play\ntap @fruit\ntap @fruit\ntap @pause").observer
}

#[test]
fn play_is_saved_periodically_and_forgotten_once_its_result_has_been_seen() {
    let signed = "stored ripe-records {\"version\": 1, \"initials\": \"ZOE\"}";
    let mut runner = boot(Disk::default(), &format!("{signed}\ntap @play\nwait 100\ntap @fruit\nwait 90"));
    assert!(runner.observer.slots().contains(&SAVE));
    assert!(runner.script("wait 70\nexpect status \"lost\"").observer.slots().contains(&SAVE));
    assert!(!runner.script("wait 60").observer.slots().contains(&SAVE));
}

#[test]
fn continue_takes_up_the_game_unpaused() {
    boot(with_a_game_underway(), "game menu\ntap @continue\nexpect score 20\nexpect status \"playing\"");
}

#[test]
fn a_new_game_asks_before_it_replaces_one_in_progress() {
    let disk =
        boot(with_a_game_underway(), "tap @play\ntap @cancel\ntap @continue\nexpect score 20").observer;
    boot(disk, "tap @play\ntap @confirm\nexpect state.picked 0");
}

#[test]
fn a_loaded_file_asks_too() {
    let save = GAME.play("tap @fruit").save();
    boot(
        with_a_game_underway(),
        &format!("state {save}expect state.screen \"title\"\ntap @confirm\nexpect score 10"),
    );
}

#[test]
fn a_save_that_breaks_the_rules_is_refused_as_it_is_read() {
    let edited = with_a_game_underway().text(SAVE).replace("\"picked\":2", "\"picked\":200");
    let (mut launch, _) = GAME.launch("");
    let refusal = launch.shelf.load(launch.games, SAVE.into(), edited.as_bytes()).unwrap_err();
    assert_eq!(refusal.to_string(), "picked is 200, outside 0 to 20");
}

#[test]
fn a_score_its_initials_and_medals_outlast_the_run() {
    let steps =
        "key Enter\nkey Enter\nkey Enter\nkey Enter\nwait 200\ntap @initials\ntype zd\npad Up\nkey Enter";
    let mut runner = boot(boot(Disk::default(), steps).observer, "tap @records");
    let text = runner.app.report().text;
    assert!(text.contains(&"ZDA".to_owned()) && text.contains(&"30".to_owned()), "{text:?}");
    assert!(runner.observer.text(RECORDS).replace([' ', '\n'], "").contains("\"medals\":[true,false,false]"));
}

#[test]
fn a_bot_never_enters_the_records() {
    let mut runner = boot(Disk::default(), "tap @play");
    runner.play_bot(10_000);
    runner.wait(60);
    assert_eq!((runner.app.report().status, runner.observer.files.get(&RECORDS.into())), ("won", None));
}

#[test]
fn a_continued_play_is_recorded_with_all_that_it_depends_on() {
    let disk =
        boot(Disk::default(), "tap @play\ntap @fruit\nwait 200\nkey R\ntap @fruit\ntap @pause").observer;
    let mut runner = boot(disk, "countdown on\nsize 360x780\ntap @continue\nwait 100\ntap @fruit\nwait 300");
    let expected = runner.app.report();
    runner.app.close();
    runner.tick();
    let replayed = GAME.play(&runner.observer.replay).report();
    assert_eq!((replayed.score, replayed.frame_hash), (20, expected.frame_hash));
}

#[test]
fn a_recording_never_overwrites_the_players_own_records() {
    let script = "stored ripe-records {\"version\": 1}\ntap @play\ntap @fruit\nwait 200";
    assert!(!boot(Disk::default(), script).observer.slots().contains(&RECORDS));
}

#[test]
fn settings_are_stored_and_take_effect_at_once() {
    let mut runner = boot(Disk::default(), "game menu\ntap @settings\nkey Right\nkey Down\nkey Left");
    assert!(runner.app.report().text.contains(&"Réglages".to_owned()));
    let runner = boot(runner.observer, "game menu");
    assert_eq!(
        (runner.app.settings().music, runner.app.settings().lang),
        (9, Some(isocade_engine::Lang::Fr))
    );
}

#[test]
fn the_language_button_works_when_a_flag_overrides_the_stored_language() {
    let french = boot(Disk::default(), "game menu\ntap @settings\ntap @language").observer;
    assert_eq!(boot(french, "game menu\nlang en\ntap @settings\ntap @language").app.lang().code(), "fr");
}

#[test]
fn a_sealed_save_that_its_game_cannot_restore_is_set_aside() {
    let disk = boot(Disk::default(), "game brittle\ntap @play\nkey U\ntap @pause").observer;
    let (launch, _) = disk.launch(&BOTH, "game brittle");
    let game = launch.game().unwrap().unwrap();
    let (mut conversation, page) = Conversation::open(launch, game, Reader::Pipe, 200).unwrap();
    assert!(page.text.text().contains("set aside: brittle-save.json: it cannot be restored"));
    assert!(
        matches!(conversation.outputs().next(), Some(Output::SetAside(it)) if it == Slot::Save("brittle").into())
    );

    let mut runner = boot(disk.clone(), "game brittle\ntap @continue\nexpect state.screen \"title\"");
    assert!(runner.app.report().text.iter().any(|line| line.contains("it cannot be restored")));
    assert_eq!(runner.observer.set_aside, [Slot::Save("brittle").into()]);
    assert_eq!(runner.observer.files, disk.files);

    let french = boot(disk, "game brittle\nlang fr\ntap @continue").app.report().text;
    assert!(french.contains(&"brittle-save.json".to_owned()) && !french.concat().contains("restored"));
}

#[test]
fn a_recording_of_the_whole_visit_goes_through_the_menus_and_every_play() {
    let visit = "tap @continue\ntap @fruit\ntap @pause\ntap @quit\nwait 40\ntap @continue\ntap @fruit
        tap @pause\ntap @quit\ntap @game-ripe\ntap @play\ntap @confirm\ntap @fruit\nwait 30";
    let disk = with_a_game_underway();
    let (launch, script) = disk.launch(&BOTH, &format!("seed 77\n{visit}"));
    let mut runner = disk.run(Launch { records_whole_visit: true, ..launch }, script);
    let live = runner.app.report();
    let replayed = BOTH.play(&runner.close().replay).report();
    assert_eq!(
        (replayed.seed, replayed.haptics["short"], replayed.frame_hash),
        (live.seed, 3, live.frame_hash)
    );
}

#[test]
fn the_systems_reduced_motion_holds_until_the_player_sets_it_and_is_recorded() {
    let visit = |steps: &str| {
        let (launch, script) = Disk::default().launch(&BOTH, steps);
        Disk::default().run(Launch { system_reduced_motion: true, ..launch }, script)
    };
    let mut runner = visit("game menu\ntap @settings");
    assert!(runner.app.report().text.windows(2).any(|pair| pair == ["Reduced motion", "On"]));
    assert_eq!(runner.script("tap @reduced-motion").app.settings().reduced_motion, Some(false));
    assert!(visit("tap @play\nwait 1").close().replay.contains("\"reduced_motion\":true"));
}

#[test]
fn a_build_from_other_source_keeps_only_the_rules_of_a_save() {
    const REBUILT: &[Cartridge] = &[{
        let mut ripe = Cartridge::of::<Ripe>();
        ripe.info = &const { GameInfo { source_hash: "other", ..*Ripe::INFO } };
        ripe
    }];
    let state = format!("state {}", GAME.play("tap @fruit\ntap @pause").save());
    GAME.play(&format!("{state}expect status \"paused\""));
    Harness::new(REBUILT).play(&format!("{state}expect status \"playing\"\nexpect score 10"));
}

#[test]
fn a_tip_that_has_been_seen_stays_seen_in_later_plays() {
    const NEW_PLAY: &str = "game brittle\ntap @play";
    let mut first = boot(Disk::default(), NEW_PLAY);
    first.script("expect state.has_learnt false\nkey L\nkey R\ntap @confirm\nexpect state.has_learnt true");
    let mut disk = first.close();
    disk.files.retain(|slot, _| !slot.slot.is_play());
    boot(disk, NEW_PLAY).script("expect state.has_learnt true");
}
