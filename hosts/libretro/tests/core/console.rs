//! A core in a stand-in front end, with a save folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use isocade_engine::raster::Image;
use isocade_engine::{Lang, Random};
use isocade_libretro::state::{self, Refusal};
use isocade_libretro::{Core, FrontEnd, Purpose, Source, Wanted};
use tempfile::TempDir;
use twox_hash::XxHash64;

/// Buttons by libretro's numbers, and by their names in scripts.
pub const SOUTH: (u32, &str) = (0, "South");
pub const START: (u32, &str) = (3, "Start");
pub const UP: (u32, &str) = (4, "Up");
pub const DOWN: (u32, &str) = (5, "Down");
pub const LEFT: (u32, &str) = (6, "Left");
pub const RIGHT: (u32, &str) = (7, "Right");
pub const EAST: (u32, &str) = (8, "East");

/// The inputs that are not at rest.
pub type Held = Vec<(Source, i16)>;

pub fn button(port: u32, (id, _): (u32, &str)) -> (Source, i16) {
    (Source::Button { port, id }, 1)
}

/// `frames` of two people pressing `buttons` at random.
pub fn mashing(random: &mut Random, buttons: &[(u32, &str)], frames: usize) -> Vec<Held> {
    let mut inputs = Vec::new();
    while inputs.len() < frames {
        let mut pick =
            |port| buttons.get(random.bits() as usize % (buttons.len() + 1)).map(|&it| button(port, it));
        let held = Vec::from_iter([0, 1].into_iter().filter_map(&mut pick));
        inputs.extend(vec![held; 1 + random.bits() as usize % 12]);
    }
    inputs.truncate(frames);
    inputs
}

#[derive(Default)]
pub struct StandIn {
    pub folder: Option<PathBuf>,
    pub options: BTreeMap<&'static str, &'static str>,
    pub has_new_options: bool,
    pub purpose: Purpose,
    pub is_blind: bool,
    pub held: Held,
    /// Every answer about an input, in order.
    pub answers: Vec<i16>,
    pub frame_hash: u64,
    pub shape: Option<([u32; 2], f32)>,
    pub samples: Vec<[i16; 2]>,
    pub rumbles: Vec<(u32, u16)>,
    pub messages: Vec<String>,
}

impl FrontEnd for StandIn {
    fn lang(&self) -> Lang {
        Lang::En
    }

    fn save_folder(&self) -> Option<PathBuf> {
        self.folder.clone()
    }

    fn option(&self, key: &str) -> Option<String> {
        self.options.get(key).map(|value| value.to_string())
    }

    fn have_options_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_new_options)
    }

    fn poll(&mut self) {}

    fn input(&mut self, source: Source) -> i16 {
        let value = self.held.iter().find(|(held, _)| *held == source).map_or(0, |&(_, value)| value);
        self.answers.push(value);
        value
    }

    fn wanted(&self) -> Wanted {
        Wanted { picture: !self.is_blind, sound: !self.is_blind }
    }

    fn purpose(&self) -> Purpose {
        self.purpose
    }

    fn show(&mut self, frame: &Image) {
        self.frame_hash = XxHash64::oneshot(0, bytemuck::cast_slice(frame.pixels()));
    }

    fn repeat(&mut self, _: [u32; 2]) {}

    fn reshape(&mut self, size: [u32; 2], aspect: f32) {
        self.shape = Some((size, aspect));
    }

    fn play(&mut self, samples: &[[i16; 2]]) {
        self.samples = samples.to_vec();
    }

    fn rumble(&mut self, port: u32, strength: u16) {
        self.rumbles.push((port, strength));
    }

    fn tell(&mut self, message: &str) {
        self.messages.push(message.to_owned());
    }

    fn warn(&mut self, _: &str) {}

    fn quit(&mut self) {}
}

pub struct Console {
    pub core: Core,
    pub front_end: StandIn,
    pub folder: TempDir,
}

impl Console {
    /// With nothing stored. Empty `content` is none.
    pub fn new(content: &str) -> Self {
        Self::in_folder(content, TempDir::new().unwrap())
    }

    pub fn in_folder(content: &str, folder: TempDir) -> Self {
        let mut front_end = StandIn { folder: Some(folder.path().to_owned()), ..StandIn::default() };
        let content = Some(content.as_bytes()).filter(|content| !content.is_empty());
        Self { core: Core::start(content, &mut front_end).expect("it starts"), front_end, folder }
    }

    /// Past the title card, and past the lobby of a party.
    pub fn in_play(content: &str) -> Self {
        let mut console = Self::new(content);
        console.press(0, SOUTH);
        if console.core.app().shares_keyboard() {
            [0, 1, 0, 1].into_iter().for_each(|port| console.press(port, SOUTH));
            console.wait(100);
        }
        assert!(console.core.app().playing().is_some() && !console.core.app().is_paused(), "{content}");
        console
    }

    /// Runs a frame, and gives its hash.
    pub fn frame(&mut self, held: &[(Source, i16)]) -> u64 {
        self.front_end.held = held.to_vec();
        self.core.run(&mut self.front_end);
        self.front_end.frame_hash
    }

    /// Runs frames without drawing them.
    pub fn skip(&mut self, inputs: &[Held]) {
        self.front_end.is_blind = true;
        inputs.iter().for_each(|held| _ = self.frame(held));
        self.front_end.is_blind = false;
    }

    pub fn wait(&mut self, frames: usize) {
        self.skip(&vec![Held::new(); frames]);
    }

    /// Takes two frames.
    pub fn press(&mut self, port: u32, which: (u32, &str)) {
        self.skip(&[vec![button(port, which)], Held::new()]);
    }

    /// Touches the middle of a widget, and waits long enough for the next tap not to be a double one.
    pub fn tap(&mut self, id: &str) {
        let target = self.core.app().report().targets.into_iter().find(|target| target.id == *id);
        let share = target.expect(id).rect.center().as_vec2() / self.core.app().size().pixels().as_vec2();
        let values = [share.x * 2.0 - 1.0, share.y * 2.0 - 1.0, 1.0].map(|it| (it * 32767.0) as i16);
        self.skip(&[(0..)
            .zip(values)
            .map(|(id, value)| (Source::Pointer { finger: 0, id }, value))
            .collect()]);
        self.wait(25);
    }

    /// Has the bot steer the first pad until it has `points`, and then lets the play be lost.
    pub fn score(&mut self, points: u32) {
        self.score_with(points, |_| {});
    }

    /// As [`Self::score`], doing something after each frame.
    pub fn score_with(&mut self, points: u32, mut after: impl FnMut(&mut Self)) {
        // The snake waits for a first move, which the bot may see no need for.
        let (mut plan, mut held) = (Default::default(), vec![button(0, UP)]);
        for _ in 0..20_000 {
            self.skip(&[std::mem::take(&mut held)]);
            after(self);
            let (score, mut events) = (self.core.app().report_without_drawing().score, Vec::new());
            if !self.core.app().is_undecided() {
                return assert!(score >= points, "the bot has lost");
            } else if score < points {
                self.core.app().clone().play_bot(&mut plan, &mut events);
                held.extend(events.iter().filter_map(super::devices::held_for));
            }
        }
        panic!("the play does not end");
    }

    pub fn save(&mut self) -> Vec<u8> {
        let mut state = vec![0; state::SIZE];
        assert!(self.core.save(&mut state, &mut self.front_end));
        state
    }

    pub fn load(&mut self, state: &[u8]) -> Result<(), Refusal> {
        self.core.load(state, &mut self.front_end)
    }

    pub fn close(mut self) -> TempDir {
        self.core.close(&mut self.front_end);
        self.folder
    }
}

/// The documents in a save folder, by name.
pub fn stored(folder: &TempDir) -> BTreeMap<String, serde_json::Value> {
    let files = fs::read_dir(folder.path().join("isocade")).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".json")?.to_owned();
        Some((name, serde_json::from_slice(&fs::read(path).unwrap()).unwrap()))
    };
    files.filter_map(read).collect()
}
