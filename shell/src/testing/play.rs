//! Scripted plays for tests. Everything here panics on failure.

use std::collections::BTreeMap;

use isocade_engine::GameInfo;
use isocade_engine::glam::Vec2;
use isocade_engine::terminal::Page;
use serde::Serialize;
use serde_json::{Value, json};

use crate::run::{BOT_TICKS, Runner};
use crate::script::{Recorder, Script};
use crate::{Conversation, Games, Launch, Reader, Report};

/// A game under test. Make one with [`contract_tests!`](crate::contract_tests).
#[derive(Clone, Copy, Debug)]
pub struct Harness {
    pub(super) games: Games,
    /// The edition under test.
    info: &'static GameInfo,
}

impl Harness {
    /// Scripts play the first of `games` unless they name another.
    pub const fn new(games: Games) -> Self {
        Self { games, info: games[0].info }
    }

    /// Scripts play the edition that has this `info`, unless they name another mode.
    pub const fn of_edition(self, info: &'static GameInfo) -> Self {
        Self { info, ..self }
    }

    /// The game under test.
    pub fn info(&self) -> &'static GameInfo {
        self.info
    }

    fn mode_option(&self) -> Option<(String, String)> {
        self.info.extras.edition.map(|_| ("mode".to_owned(), self.info.first_mode().to_owned()))
    }

    /// How many steps turn a fresh title card to the edition under test.
    pub(super) fn place_of_mode(&self) -> usize {
        self.info.modes().iter().position(|mode| mode.id == self.info.first_mode()).unwrap_or(0)
    }

    /// What a script's header starts, and the script.
    #[track_caller]
    pub fn launch(&self, script: &str) -> (Launch, Script) {
        let script = parse(script);
        let mut header = script.header.clone();
        if header.game.is_none() && header.state.is_none() {
            header.options.splice(..0, self.mode_option());
        }
        header.game.get_or_insert_with(|| self.info().id.to_owned());
        (Launch::new(self.games, header), script)
    }

    /// Starts as `isocade run` does and plays `script`, header and all.
    #[track_caller]
    pub fn play(&self, script: &str) -> Play {
        let (launch, script) = self.launch(script);
        let runner = Runner::new(launch).unwrap_or_else(|error| panic!("{error}"));
        let recorder = runner.app.begin_recording();
        let mut play = Play { runner: runner.observed_by(recorder), harness: *self };
        play.run(script);
        play
    }

    /// Plays `script`, header and all, from a save with `position`. The header's seed and options are the save's.
    #[track_caller]
    pub fn play_from(&self, position: impl Serialize, script: &str) -> Play {
        let header = parse(script).header;
        let options: BTreeMap<_, _> = self.mode_option().into_iter().chain(header.options).collect();
        let seed = header.seed.unwrap_or(0);
        let save = json!({"version": 1, "game": self.info().id, "seed": seed, "options": options, "rules": position});
        self.play(&format!("state {save}\n{script}"))
    }

    /// Fails unless each case spoils `save`. A case is a JSON pointer into its `rules`, the value to put there, and
    /// words that the refusal must have.
    #[track_caller]
    pub fn assert_refuses_damage(&self, save: &str, cases: &[(&str, Value, &str)]) {
        for (path, value, cause) in cases {
            let mut save: Value = serde_json::from_str(save).unwrap();
            *save["rules"].pointer_mut(path).expect(path) = value.clone();
            let refusal = Runner::new(self.launch(&format!("state {save}")).0).err().expect(path).to_string();
            assert!(refusal.contains(cause), "{path}: {refusal}");
        }
    }

    /// Opens the game in text, on a pipe 80 columns wide, and returns its first page too.
    #[track_caller]
    pub fn conversation(&self, header: &str) -> (Conversation, Page) {
        Conversation::open(self.launch(header).0, &self.games[0], Reader::Pipe, 80).unwrap()
    }

    /// The last page of a [`conversation`](Self::conversation) of `commands`.
    #[track_caller]
    pub fn talk(&self, header: &str, commands: &[&str]) -> Page {
        let (mut conversation, first) = self.conversation(header);
        commands.iter().fold(first, |_, command| conversation.answer(command, 80))
    }

    /// Opens the game's title card from the launcher. `header` may set `size`, `lang` and `device`.
    #[track_caller]
    pub fn title_card(&self, header: &str) -> Play {
        let device = self.launch(header).0.header.device;
        let open = match device.map(|device| device.name()) {
            Some("touch") => format!("tap @game-{}", self.info().id),
            Some("pad") => "pad South".to_owned(),
            _ => "key Enter".to_owned(),
        };
        self.play(&format!(
            "game menu\n{header}\n{open}\nwait 30\n{}",
            "tap @option-mode\n".repeat(self.place_of_mode())
        ))
    }
}

#[track_caller]
pub(super) fn parse(script: &str) -> Script {
    script.parse().unwrap_or_else(|error| panic!("bad script: {error}"))
}

/// A run in progress.
#[derive(Clone)]
pub struct Play {
    /// The run itself, and its script so far.
    pub runner: Runner<Recorder>,
    harness: Harness,
}

impl Play {
    /// Whether `tap @ID` would find its target.
    pub fn has_target(&self, id: &str) -> bool {
        self.runner.app.targets().iter().any(|target| target.id == *id)
    }

    /// The document that the shelf holds in `slot`, or null.
    pub fn stored(&self, slot: &str) -> Value {
        let script = self.runner.app.begin_recording().script();
        let document = script.lines().find_map(|line| line.strip_prefix(&format!("stored {slot} ")));
        document.map_or(Value::Null, |document| serde_json::from_str(document).unwrap())
    }

    /// The game's profile as the shelf holds it, or null.
    pub fn profile(&self) -> Value {
        self.stored(&format!("{}-profile", self.harness.info().edition_id()))["profile"].take()
    }

    /// The lasting part of the play's save.
    #[track_caller]
    pub fn position(&self) -> Value {
        self.runner.app.session.as_ref().expect("a game is in play").play.machine.position()
    }

    /// The number at `path` in the report's `state`, such as `inventory/milk`.
    #[track_caller]
    pub fn figure(&self, path: &str) -> f64 {
        let state = self.state();
        let figure = state.pointer(&format!("/{path}")).and_then(Value::as_f64);
        figure.unwrap_or_else(|| panic!("{path} is no number in {state}"))
    }

    /// Whether the frame has a string that is exactly `words`.
    pub fn says(&mut self, words: &str) -> bool {
        self.report().text.iter().any(|text| text == words)
    }

    /// Whether `words` are part of a string in the frame.
    pub fn shows(&mut self, words: &str) -> bool {
        self.report().text.iter().any(|text| text.contains(words))
    }

    /// Fails unless the frame [`says`](Self::says) `words`.
    #[track_caller]
    pub fn assert_says(&mut self, words: &str) -> &mut Self {
        assert!(self.says(words), "{words:?} is not in {:?}", self.report().text);
        self
    }

    /// Fails unless the frame [`shows`](Self::shows) `words`.
    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "{words:?} is not in {:?}", self.report().text);
        self
    }

    /// The play as a later release would open it: without the transient part of its save.
    #[track_caller]
    pub fn reopened(&self) -> Self {
        let mut save: Value = serde_json::from_str(&self.save()).unwrap();
        save["transient"].take();
        self.harness.play(&format!("state {save}"))
    }

    #[track_caller]
    fn run(&mut self, script: Script) {
        if let Err(error) = self.runner.play(script) {
            panic!("{error}\nstate: {}", self.state());
        }
    }

    /// Plays more steps. A failed `expect` fails the test.
    #[track_caller]
    pub fn script(&mut self, steps: &str) -> &mut Self {
        self.run(parse(&format!("wait 0\n{steps}")));
        self
    }

    /// The middle of the target `id`.
    #[track_caller]
    pub fn middle_of(&self, id: &str) -> Vec2 {
        let target = self.runner.app.targets().into_iter().find(|target| target.id == *id);
        target.unwrap_or_else(|| panic!("there is no target @{id}")).rect.middle()
    }

    /// Taps the middle of `id` twice, 150 ms apart, as a finger would, and lets half a second pass.
    #[track_caller]
    pub fn double_tap(&mut self, id: &str) -> &mut Self {
        let Vec2 { x, y } = self.middle_of(id);
        self.script(&format!("tap {x} {y}\nwait 7\ntap {x} {y}\nwait 30"))
    }

    /// Lets the bot play for at most `ticks`.
    pub fn bot(&mut self, ticks: u32) -> &mut Self {
        self.runner.play_bot(ticks);
        self
    }

    /// Lets the bot play until the game is decided.
    pub fn bot_to_end(&mut self) -> &mut Self {
        self.bot(BOT_TICKS)
    }

    /// The full report, which draws a frame.
    pub fn report(&mut self) -> Report {
        self.runner.app.report()
    }

    /// The report's `state`.
    pub fn state(&self) -> Value {
        self.runner.app.report_without_drawing().state
    }

    /// The report's `status`.
    pub fn status(&self) -> &'static str {
        self.runner.app.report_without_drawing().status
    }

    /// The report's `score`.
    pub fn score(&self) -> u32 {
        self.runner.app.report_without_drawing().score
    }

    /// The play as a save file.
    #[track_caller]
    pub fn save(&self) -> String {
        self.runner.app.save().expect("a game is in play")
    }
}
