//! Two copies of the program, and a folder that does not stay put.

use std::fs;

use isocade_engine::Lang;
use isocade_registry::GAMES;
use isocade_shell::Launch;
use isocade_shell::run::Runner;
use isocade_shell::script::{Header, Playback};
use serde_json::{Value, json};
use tempfile::TempDir;

use isocade_shell::store::Slot;

use super::*;

const RECORDS: Document = Document { slot: Slot::Records("snake"), player: 0 };
const PROFILE: Document = Document { slot: Slot::Profile("snake"), player: 0 };
const SAVE: Document = Document { slot: Slot::Save("snake"), player: 0 };
const START: &str = "tap @game-snake\nwait 30\ntap @play\nwait 20\n";
const SAVE_AND_QUIT: &str = "key Escape\nwait 30\ntap @quit\nwait 5\n";

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    fn start(&self, lang: Lang) -> Program {
        let (storage, shelf) = Storage::open(Some(&self.data()), GAMES);
        let header = Header { lang: Some(lang), ..Header::default() };
        let app = App::new(Launch { shelf, ..Launch::new(GAMES, header) }).unwrap();
        Program { storage, app, logged: Vec::new() }
    }

    fn json(&self, name: impl std::fmt::Display) -> Value {
        let text =
            fs::read(self.data().join(name.to_string())).unwrap_or_else(|error| panic!("{name}: {error}"));
        serde_json::from_slice(&text).unwrap()
    }

    fn stored(&self, slot: Document) -> Value {
        self.json(slot.file_name())
    }
}

/// A host, as far as storage goes.
struct Program {
    storage: Storage,
    app: App,
    logged: Vec<Notice>,
}

impl Program {
    fn play(&mut self, script: &str) {
        let (mut playback, mut events) = (Playback::new(script.parse().unwrap()), Vec::new());
        while playback.next_tick(&mut self.app, &mut events).unwrap() {
            self.app.tick(&std::mem::take(&mut events));
            self.serve();
        }
    }

    fn serve(&mut self) {
        self.app.outputs().for_each(|output| self.storage.apply(&output));
        self.logged.extend(self.storage.serve(&mut self.app));
        self.storage.settle(Duration::from_secs(60));
    }

    /// Long enough to claim the folder, merge, write and say so.
    fn idle(&mut self) {
        self.storage.settle(Duration::from_secs(60));
        (0..3).for_each(|_| self.serve());
    }

    /// Changes a slot as play would.
    fn change(&mut self, slot: Document, document: &Value) {
        assert!(self.app.reload(slot, &document.to_string()));
        self.storage.apply(&Output::Store(slot, document.to_string()));
        self.storage.settle(Duration::from_secs(60));
    }

    fn has_folder(&self) -> bool {
        self.storage.writer.as_ref().is_some_and(|writer| writer.keeper().has_folder())
    }

    fn shows(&mut self, words: &str) -> bool {
        self.app.report().text.iter().any(|text| text.contains(words))
    }

    fn has_logged(&self, words: &str) -> bool {
        self.logged.iter().any(|notice| notice.to_string().contains(words))
    }

    fn quit(self) -> Result<(), Notice> {
        let receipt = self.storage.receipt();
        drop(self);
        receipt.check()
    }
}

fn records(points: u32, medals: [bool; 3]) -> Value {
    json!({"version": 1, "scores": [{"points": points, "seed": points}], "medals": medals})
}

fn save(seed: u64) -> Value {
    let header = Header { game: Some("snake".to_owned()), seed: Some(seed), ..Header::default() };
    serde_json::from_str(&Runner::new(Launch::new(GAMES, header)).unwrap().app.save().unwrap()).unwrap()
}

#[test]
fn a_second_copy_stores_once_the_first_has_gone_and_both_keep_their_scores() {
    for quits_at_once in [false, true] {
        let disk = Disk::new();
        let (mut first, mut second) = (disk.start(Lang::En), disk.start(Lang::En));
        second.change(RECORDS, &records(20, [false, true, false]));
        first.change(RECORDS, &records(70, [true, false, false]));
        second.idle();
        assert_eq!(disk.stored(RECORDS), records(70, [true, false, false]));

        first.quit().unwrap();
        if !quits_at_once {
            second.idle();
            assert!(second.has_logged("being saved again"));
            assert!(!disk.start(Lang::En).has_folder());
        }
        second.quit().unwrap();
        let stored = disk.stored(RECORDS);
        assert_eq!([&stored["scores"][0]["points"], &stored["scores"][1]["points"]], [70, 20]);
        assert_eq!(stored["medals"], json!([true, true, false]));
    }
}

#[test]
fn a_changed_file_is_not_touched_until_it_has_been_merged() {
    let disk = Disk::new();
    let (mut first, mut second) = (disk.start(Lang::En), disk.start(Lang::En));
    first.change(RECORDS, &records(70, [false; 3]));
    first.quit().unwrap();
    second.change(RECORDS, &records(20, [false; 3]));
    assert!(second.has_folder());
    assert_eq!(disk.stored(RECORDS), records(70, [false; 3]));
}

#[test]
fn each_copy_keeps_the_settings_that_it_changed() {
    let disk = Disk::new();
    let (mut first, mut second) = (disk.start(Lang::En), disk.start(Lang::En));
    first.app.edit_settings(|settings| (settings.music, settings.effects) = (3, 3));
    second.app.edit_settings(|settings| (settings.scanlines, settings.effects) = (true, 7));
    first.idle();
    second.idle();
    first.quit().unwrap();
    second.idle();
    let stored = disk.stored(Slot::Settings.into());
    assert_eq!(json!([stored["music"], stored["effects"], stored["scanlines"]]), json!([3, 7, true]));
    assert_eq!(second.app.settings().music, 3);
}

#[test]
fn a_profile_or_a_game_that_both_copies_changed_is_kept_twice() {
    let disk = Disk::new();
    let (mut first, mut second) = (disk.start(Lang::En), disk.start(Lang::En));
    for (program, number) in [(&mut first, 111), (&mut second, 222)] {
        program.change(PROFILE, &json!({"version": 1, "profile": {"best": number}}));
        program.change(SAVE, &save(number));
    }
    first.quit().unwrap();
    second.idle();
    assert!(second.has_logged("snake-profile.json.aside-1"));
    assert_eq!(disk.json("snake-profile.json.aside-1")["profile"]["best"], 111);
    assert_eq!(disk.stored(PROFILE)["profile"]["best"], 222);
    second.quit().unwrap();
    for (choice, seed) in [("tap @continue", 222), ("tap @put-away\ntap @take-1", 111)] {
        disk.start(Lang::En).play(&format!("tap @game-snake\n{choice}\nexpect seed {seed}"));
    }
}

#[test]
fn a_game_that_only_the_first_copy_changed_is_taken_up_and_never_removed() {
    let disk = Disk::new();
    disk.start(Lang::En).change(SAVE, &save(1));
    let (mut first, mut second) = (disk.start(Lang::En), disk.start(Lang::En));
    second.storage.apply(&Output::Remove(SAVE));
    first.change(SAVE, &save(2));
    first.quit().unwrap();
    second.idle();
    assert_eq!(disk.stored(SAVE), save(2));
    second.play("tap @game-snake\nwait 30\ntap @continue\nexpect seed 2");
}

#[test]
fn a_folder_that_vanishes_is_made_again_with_all_that_it_held() {
    let disk = Disk::new();
    disk.start(Lang::En).change(RECORDS, &records(70, [true; 3]));
    let mut program = disk.start(Lang::En);
    program.change(SAVE, &save(5));
    fs::remove_dir_all(disk.data()).unwrap();
    program.app.edit_settings(|settings| settings.music = 3);
    program.idle();
    assert_eq!((disk.stored(RECORDS), disk.stored(SAVE)), (records(70, [true; 3]), save(5)));
    assert_eq!(disk.stored(Slot::Settings.into())["music"], 3);
    assert!(program.shows("The data folder had gone"));
    assert!(!disk.start(Lang::En).has_folder());
    program.quit().unwrap();
}

#[test]
fn a_file_that_is_deleted_to_reset_it_stays_deleted() {
    let disk = Disk::new();
    let mut program = disk.start(Lang::En);
    program.change(RECORDS, &records(70, [true; 3]));
    fs::remove_file(disk.data().join(RECORDS.file_name())).unwrap();
    program.change(SAVE, &save(5));
    assert!(!program.storage.holds(RECORDS));
}

#[test]
fn a_folder_made_again_by_another_copy_is_left_to_it() {
    let disk = Disk::new();
    let mut first = disk.start(Lang::En);
    first.change(RECORDS, &records(70, [true; 3]));
    fs::remove_dir_all(disk.data()).unwrap();
    let second = disk.start(Lang::En);
    first.change(SAVE, &save(5));
    assert!(!first.storage.holds(SAVE));
    second.quit().unwrap();
    first.quit().unwrap();
    assert_eq!((disk.stored(RECORDS), disk.stored(SAVE)), (records(70, [true; 3]), save(5)));
}

#[test]
fn leaving_a_game_that_cannot_be_saved_says_so_and_autosaves_do_not() {
    const NOT_SAVED: &str = "could not be saved";
    let disk = Disk::new();
    let (_first, mut second) = (disk.start(Lang::En), disk.start(Lang::En));
    second.change(RECORDS, &json!({"version": 1, "options": {"arena": "wrap"}}));
    second.play(&format!("wait 900\n{START}"));
    for _ in 0..10 {
        second.play("wait 100");
        assert!(second.app.is_undecided() && !second.shows(NOT_SAVED));
    }
    second.play(SAVE_AND_QUIT);
    assert!(second.shows(NOT_SAVED) && second.shows("already running"));
    assert_eq!(second.logged.len(), 1);
    assert!(second.quit().unwrap_err().to_string().contains("already running"));
}

#[test]
fn the_screen_gets_the_cause_in_its_language_and_the_log_gets_the_particulars() {
    let disk = Disk::new();
    fs::create_dir(disk.data()).unwrap();
    fs::write(disk.data().join("settings.json"), "{\"version\": ").unwrap();
    let mut program = disk.start(Lang::Fr);
    program.idle();
    assert!(program.shows("settings.json\u{a0}: le fichier est abîmé. Il a été mis de côté sous le nom"));
    assert!(!program.shows("JSON") && program.has_logged("not valid JSON: EOF"));
}
