use std::collections::BTreeMap;
use std::time::Duration;

use isocade_engine::glam::uvec2;
use isocade_engine::input::AIMED_FINGER;
use isocade_shell::App;
use serde_json::{Value, json};

use crate::protocol::{Message, PadState, Request, Start, Window};
use crate::tab::Tab;

/// A tab in a pretend browser, which stores what it is asked to.
struct Browser {
    tab: Tab,
    documents: BTreeMap<String, String>,
    console: String,
    now: Duration,
}

impl Browser {
    fn open(documents: &[(&str, &str)]) -> Self {
        Self::start(documents.iter().map(|&(name, text)| (name.into(), text.into())).collect(), None)
    }

    fn start(documents: BTreeMap<String, String>, resume: Option<&str>) -> Self {
        let window = Window { size: uvec2(1080, 2340), insets: [0; 4] };
        let resume = resume.map(str::to_owned);
        let start = Start { window, documents: documents.clone(), resume, ..Start::default() };
        let mut browser =
            Self { tab: Tab::new(start).unwrap(), documents, console: String::new(), now: Duration::ZERO };
        browser.run(1);
        browser
    }

    fn playing(game: &str) -> Self {
        let mut browser = Self::open(&[]);
        [&format!("game-{game}"), "play"].into_iter().for_each(|id| browser.tap(id));
        if game == "snake" {
            browser.press("ArrowRight");
        }
        browser.run(if game == "snake" { 20 } else { 150 });
        browser
    }

    fn app(&mut self) -> &mut App {
        &mut self.tab.main_loop.driver.app
    }

    fn run(&mut self, ticks: u32) {
        (1..ticks).for_each(|_| self.tab.main_loop.tick());
        self.now += Duration::from_millis(17);
        self.tab.frame(self.now, self.now);
        self.store();
    }

    fn send(&mut self, message: Value) {
        self.tab.receive(serde_json::from_value(message).unwrap());
        self.store();
    }

    /// Touches the widget `id`, in a window of three times the frame.
    fn tap(&mut self, id: &str) {
        let targets = self.app().targets();
        let at = targets.iter().find(|target| target.id == *id).unwrap().rect.middle() * 3.0;
        for phase in ["Down", "Up"] {
            self.send(json!({"touch": {"id": 0, "phase": phase, "at": at}}));
        }
        // Any sooner, the next tap would be half of a double tap.
        self.run(22);
    }

    fn press(&mut self, code: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.send(json!({kind: {"code": code, "symbol": "", "text": "", "isCommand": false}}));
            self.run(1);
        }
    }

    fn pad(&mut self, is_standard: bool, held: Option<usize>) {
        let buttons: Vec<_> = (0..17).map(|button| held == Some(button)).collect();
        let state = PadState { device: 3, model: "pad".into(), is_standard, buttons, axes: vec![0.0; 4] };
        self.tab.receive(Message::Pad(state));
        self.run(1);
    }

    fn store(&mut self) {
        for request in self.tab.main_loop.host.requests.drain(..) {
            match request {
                Request::Store { name, text } => self.documents.insert(name, text),
                Request::Remove { name } => self.documents.remove(&name),
                Request::Rename { name, to } => {
                    self.documents.remove(&name).and_then(|text| self.documents.insert(to, text))
                }
                Request::Warn { text } => {
                    self.console += &text;
                    None
                }
                _ => None,
            };
        }
    }
}

#[test]
fn hiding_saves_without_a_frame_and_a_reload_resumes_paused() {
    let mut browser = Browser::playing("snake");
    browser.send(json!({"focus": {"held": false}}));
    let (before, after) =
        (browser.app().report(), Browser::start(browser.documents, Some("snake")).app().report());
    assert_eq!((after.status, after.state), ("paused", before.state));
}

#[test]
fn with_nothing_to_resume_the_launcher_opens() {
    for game in ["snake", "no such game"] {
        assert!(Browser::start(BTreeMap::new(), Some(game)).app().is_at_launcher());
    }
}

#[test]
fn back_pauses_then_saves_and_quits() {
    let mut browser = Browser::playing("snake");
    let back = |browser: &mut Browser| browser.send(json!("back"));
    back(&mut browser);
    assert!(browser.app().is_paused());
    browser.tap("settings");
    back(&mut browser);
    assert!(browser.app().is_paused());
    back(&mut browser);
    assert!(browser.app().is_at_launcher() && browser.documents.contains_key("snake-save.json"));
    for id in ["settings", "game-snake"] {
        browser.tap(id);
        assert!(!browser.app().is_at_launcher());
        back(&mut browser);
        assert!(browser.app().is_at_launcher());
    }
}

#[test]
fn a_newer_document_is_set_aside_beside_earlier_ones() {
    let newer = r#"{"version": 2}"#;
    let mut browser = Browser::open(&[("settings.json", newer), ("settings.json.aside-1", "old")]);
    let expected = [("settings.json.aside-1", "old"), ("settings.json.aside-2", newer)];
    assert!(browser.documents.iter().map(|(name, text)| (name.as_str(), text.as_str())).eq(expected));
    assert!(browser.app().report().text.join(" ").contains("from a newer Isocade"));
    assert!(browser.console.contains("settings.json: it has format version 2"), "{}", browser.console);
}

#[test]
fn the_frame_follows_the_window_and_outlasts_one_with_no_area() {
    let mut browser = Browser::playing("maze");
    for (size, frame) in [([2340, 1080], "780x360"), ([0, 0], "780x360"), ([720, 1280], "360x640")] {
        browser.send(json!({"window": {"size": size, "insets": [0, 0, 0, 0]}}));
        browser.run(1);
        assert_eq!(browser.app().size().to_string(), frame);
    }
}

#[test]
fn a_remapped_key_has_its_new_meaning() {
    let mut browser =
        Browser::open(&[("controls.json", r#"{"version": 1, "keys": {"KeyI": {"key": "Enter"}}}"#)]);
    browser.press("KeyI");
    assert_eq!(browser.app().report().state["screen"], "title");
}

#[test]
fn a_standard_pad_works_at_once_and_another_through_its_bindings() {
    let controls = r#"{"version": 1, "pads": {"pad": {"button 11": "South"}}}"#;
    for (is_standard, button, documents) in [(true, 0, &[][..]), (false, 11, &[("controls.json", controls)])]
    {
        let mut browser = Browser::open(documents);
        [None, Some(button), None].into_iter().for_each(|held| browser.pad(is_standard, held));
        assert_eq!(browser.app().report().state["screen"], "title");
        assert_eq!(browser.tab.main_loop.pads.seated().collect::<Vec<_>>(), [3]);
        browser.send(json!({"unplug": {"device": 3}}));
        assert!(browser.tab.main_loop.pads.seated().next().is_none());
    }
}

#[test]
fn a_cause_goes_to_the_console_and_not_to_the_screen() {
    let cause = "The operation is insecure";
    for message in [
        json!({"notice": {"notice": "storageFull", "cause": cause}}),
        json!({"unreadable": {"name": "track.json", "cause": cause}}),
    ] {
        let mut browser = Browser::open(&[]);
        let before = browser.app().report().text;
        browser.send(message);
        let after = browser.app().report().text;
        assert!(after != before && !after.join(" ").contains(cause) && browser.console.contains(cause));
    }
}

#[test]
fn a_suspend_pauses_a_real_time_game() {
    let mut browser = Browser::playing("santa");
    (0..40).for_each(|_| browser.run(1));
    assert!(!browser.app().is_paused());
    // A suspend, which the clock of animation frames does not see.
    browser.tab.frame(browser.now + Duration::from_millis(17), browser.now + Duration::from_secs(60));
    assert!(browser.app().is_paused());
}

#[test]
fn the_browsers_hundredth_touch_is_no_scripts() {
    let mut browser = Browser::playing("santa");
    for phase in ["Down", "Up"] {
        browser.send(json!({"touch": {"id": AIMED_FINGER, "phase": phase, "at": [500, 1000]}}));
        browser.run(1);
    }
    let script = browser.app().clip().unwrap().script;
    assert!(script.contains("touch 0 down") && !script.contains("touch 99"), "{script}");
}
