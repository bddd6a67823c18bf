use std::collections::BTreeMap;

use isocade_engine::glam::uvec2;
use serde_json::{Value, json};

use super::*;
use crate::protocol::PadState;

/// A host, and a page that stores what it is asked to.
struct Page {
    host: Host,
    documents: BTreeMap<String, String>,
    console: String,
    now: Duration,
}

impl Page {
    fn open(documents: &[(&str, &str)]) -> Self {
        Self::start(documents.iter().map(|&(name, text)| (name.into(), text.into())).collect(), None)
    }

    fn start(documents: BTreeMap<String, String>, resume: Option<&str>) -> Self {
        let window = Window { size: uvec2(1080, 2340), insets: [0; 4] };
        let resume = resume.map(str::to_owned);
        let start = Start { window, documents: documents.clone(), resume, ..Start::default() };
        let mut page =
            Self { host: Host::new(start).unwrap(), documents, console: String::new(), now: Duration::ZERO };
        page.run(1);
        page
    }

    fn playing(game: &str) -> Self {
        let mut page = Self::open(&[]);
        assert!(page.host.choose(&format!("game-{game}")) && page.host.choose("play"));
        if game == "snake" {
            page.press("ArrowRight");
        }
        page.run(if game == "snake" { 20 } else { 150 });
        page
    }

    fn run(&mut self, ticks: u32) {
        (1..ticks).for_each(|_| self.host.tick());
        self.now += Duration::from_millis(17);
        self.host.frame(self.now, self.now);
        self.store();
    }

    fn send(&mut self, message: Value) {
        self.host.receive(serde_json::from_value(message).unwrap());
        self.store();
    }

    fn press(&mut self, code: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.send(json!({"type": kind, "code": code, "symbol": "", "text": "", "isCommand": false}));
            self.run(1);
        }
    }

    fn pad(&mut self, is_standard: bool, held: Option<usize>) {
        let buttons: Vec<_> = (0..17).map(|button| held == Some(button)).collect();
        let state = PadState { device: 3, model: "pad".into(), is_standard, buttons, axes: vec![0.0; 4] };
        self.host.receive(Message::Pad(state));
        self.run(1);
    }

    fn store(&mut self) {
        for request in self.host.requests.drain(..) {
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
fn the_first_language_that_we_have_is_taken() {
    let best = |tags: &[&str]| best_lang(&tags.iter().map(|&tag| tag.to_owned()).collect::<Vec<_>>());
    assert_eq!(
        [best(&["br", "fr-CA", "en"]), best(&["en-GB", "fr"]), best(&[])],
        [Lang::Fr, Lang::En, Lang::En]
    );
}

#[test]
fn hiding_saves_without_a_frame_and_a_reload_resumes_paused() {
    let mut page = Page::playing("snake");
    page.send(json!({"type": "focus", "held": false}));
    let (before, after) = (page.host.report(), Page::start(page.documents, Some("snake")).host.report());
    assert_eq!((after.status, after.state), ("paused", before.state));
}

#[test]
fn with_nothing_to_resume_the_launcher_opens() {
    for game in ["snake", "no such game"] {
        assert!(Page::start(BTreeMap::new(), Some(game)).host.driver.app.is_at_launcher());
    }
}

#[test]
fn back_pauses_and_then_saves_and_leaves() {
    let mut page = Page::playing("snake");
    page.send(json!({"type": "back"}));
    assert!(page.host.driver.app.is_paused());
    page.send(json!({"type": "back"}));
    assert!(page.host.driver.app.is_at_launcher() && page.documents.contains_key("snake-save.json"));
}

#[test]
fn a_newer_document_is_set_aside_beside_earlier_ones() {
    let newer = r#"{"version": 2}"#;
    let mut page = Page::open(&[("settings.json", newer), ("settings.json.aside-1", "old")]);
    let expected = [("settings.json.aside-1", "old"), ("settings.json.aside-2", newer)];
    assert!(page.documents.iter().map(|(name, text)| (name.as_str(), text.as_str())).eq(expected));
    assert!(page.host.report().text.join(" ").contains("from a newer Isocade"));
    assert!(page.console.contains("settings.json: it has format version 2"), "{}", page.console);
}

#[test]
fn the_frame_follows_the_window_and_outlasts_one_with_no_area() {
    let mut page = Page::playing("maze");
    for (size, frame) in [([2340, 1080], "780x360"), ([0, 0], "780x360"), ([720, 1280], "360x640")] {
        page.send(json!({"type": "window", "size": size, "insets": [0, 0, 0, 0]}));
        page.run(1);
        assert_eq!(page.host.driver.app.size().to_string(), frame);
    }
}

#[test]
fn a_remapped_key_has_its_new_meaning() {
    let mut page = Page::open(&[("controls.json", r#"{"version": 1, "keys": {"KeyI": {"key": "Enter"}}}"#)]);
    page.press("KeyI");
    assert_eq!(page.host.report().state["screen"], "title");
}

#[test]
fn a_standard_pad_works_at_once_and_another_through_its_bindings() {
    let controls = r#"{"version": 1, "pads": {"pad": {"button 11": "South"}}}"#;
    for (is_standard, button, documents) in [(true, 0, &[][..]), (false, 11, &[("controls.json", controls)])]
    {
        let mut page = Page::open(documents);
        [None, Some(button), None].into_iter().for_each(|held| page.pad(is_standard, held));
        assert_eq!(page.host.report().state["screen"], "title");
        assert_eq!(page.host.pads.seated(), [3]);
        page.send(json!({"type": "unplug", "device": 3}));
        assert!(page.host.pads.seated().is_empty());
    }
}

#[test]
fn a_cause_goes_to_the_console_and_not_to_the_screen() {
    let cause = "The operation is insecure";
    for message in [
        json!({"type": "news", "news": "storageFull", "cause": cause}),
        json!({"type": "unreadable", "name": "track.json", "cause": cause}),
    ] {
        let mut page = Page::open(&[]);
        let before = page.host.report().text;
        page.send(message);
        let after = page.host.report().text;
        assert!(after != before && !after.join(" ").contains(cause) && page.console.contains(cause));
    }
}

#[test]
fn a_suspend_pauses_a_real_time_game() {
    let mut page = Page::playing("santa");
    (0..40).for_each(|_| page.run(1));
    assert!(!page.host.driver.app.is_paused());
    // A suspend, which the clock of animation frames does not see.
    page.host.frame(page.now + Duration::from_millis(17), page.now + Duration::from_secs(60));
    assert!(page.host.driver.app.is_paused());
}

#[test]
fn the_browsers_hundredth_touch_is_no_scripts() {
    let mut page = Page::playing("santa");
    for phase in ["Down", "Up"] {
        page.send(json!({"type": "touch", "id": AIMED_FINGER, "phase": phase, "at": [500, 1000]}));
        page.run(1);
    }
    let script = page.host.driver.app.clip().unwrap().script;
    assert!(script.contains("touch 0 down") && !script.contains("touch 99"), "{script}");
}
