//! A pretend phone.

use std::time::Duration;

use isocade_engine::glam::{IVec2, UVec2, Vec2, uvec2};
use isocade_engine::input::Phase;
use isocade_engine::sounds::Command;
use isocade_shell::App;
use tempfile::TempDir;

use crate::audio_focus::AudioFocus;
use crate::life_cycle::Step;
use crate::message::{KeyStroke, Message, Stroke};
use crate::phone::Phone;
use crate::system::{Buffer, ScreenMode, System};
use crate::window::Window;

pub const PORTRAIT: UVec2 = uvec2(720, 1600);
pub const LANDSCAPE: UVec2 = uvec2(1600, 720);
pub const ARRIVAL: [Step; 4] =
    [Step::Started(true), Step::Resumed(true), Step::Surface(true), Step::Focus(true)];
pub const DEPARTURE: [Step; 4] =
    [Step::Focus(false), Step::Resumed(false), Step::Surface(false), Step::Started(false)];
/// Pixels after each row of the buffer.
pub const PADDING: i32 = 48;
const FRAME: Duration = Duration::from_micros(16_667);

/// Notes what it is asked for.
#[derive(Default)]
pub struct Android {
    pub has_surface: bool,
    pub is_surface_broken: bool,
    pub frames: u32,
    pub size: IVec2,
    /// The last buffer, for a test that asks for it.
    pub pixels: Option<Vec<u32>>,
    /// What a request for the audio focus gets, if it is not granted.
    pub focus_answer: Option<AudioFocus>,
    pub wants_focus: bool,
    pub has_sound: bool,
    pub songs: u32,
    pub screen_mode: ScreenMode,
    pub vibrations: Vec<(Option<i32>, u16, u8)>,
    pub clipboard: Option<String>,
    pub exports: Vec<(String, String)>,
    /// While the picker is open, how much it will read.
    pub picker: Option<usize>,
    pub reduces_motion: bool,
    pub has_left: bool,
}

impl System for Android {
    fn present(&mut self, size: IVec2, paint: impl FnOnce(Buffer)) -> Result<(), String> {
        assert!(self.has_surface, "drawn with no surface");
        if self.is_surface_broken {
            return Err("the surface is broken".into());
        }
        let stride = size.x + PADDING;
        self.size = size;
        if let Some(pixels) = &mut self.pixels {
            *pixels = vec![u32::MAX; (stride * size.y) as usize];
            paint(Buffer { pixels, stride });
        }
        self.frames += 1;
        Ok(())
    }

    fn request_audio_focus(&mut self) -> AudioFocus {
        assert!(!std::mem::replace(&mut self.wants_focus, true), "asked twice for the audio focus");
        self.focus_answer.unwrap_or(AudioFocus::Held)
    }

    fn abandon_audio_focus(&mut self) {
        assert!(std::mem::take(&mut self.wants_focus) && !self.has_sound);
    }

    fn set_sound(&mut self, is_on: bool) {
        assert!(self.wants_focus, "sound without the audio focus");
        assert_ne!(std::mem::replace(&mut self.has_sound, is_on), is_on);
    }

    fn play(&mut self, command: Command) -> bool {
        self.songs += u32::from(self.has_sound && matches!(command, Command::Song(_)));
        true
    }

    fn set_screen_mode(&mut self, screen_mode: ScreenMode) {
        self.screen_mode = screen_mode;
    }

    fn vibrate(&mut self, pad: Option<i32>, milliseconds: u16, amplitude: u8) {
        self.vibrations.push((pad, milliseconds, amplitude));
    }

    fn pad_model(&mut self, _: i32) -> String {
        "0079:0006".into()
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.clipboard = Some(text.into());
        Ok(())
    }

    fn paste(&mut self) -> Result<String, String> {
        self.clipboard.clone().ok_or("There is no text on the clipboard.".into())
    }

    fn export(&mut self, name: &str, contents: &[u8]) -> Result<(), String> {
        self.exports.push((name.into(), String::from_utf8_lossy(contents).into()));
        Ok(())
    }

    fn open(&mut self, most_bytes: usize) -> Result<(), String> {
        self.picker = Some(most_bytes);
        Ok(())
    }

    fn reduces_motion(&self) -> bool {
        self.reduces_motion
    }

    fn leave(&mut self) {
        self.has_left = true;
    }
}

pub struct Handset {
    pub phone: Phone<Android>,
    pub folder: TempDir,
    pub window: Window,
    pub now: Duration,
    last_tap: Vec2,
}

impl Handset {
    /// A first start, held upright.
    pub fn new() -> Self {
        Self::start(tempfile::tempdir().unwrap(), "en")
    }

    pub fn start(folder: TempDir, language: &str) -> Self {
        Self::on(Android::default(), folder, language)
    }

    pub fn on(android: Android, folder: TempDir, language: &str) -> Self {
        let phone = Phone::new(android, Some(folder.path()), language).unwrap();
        let mut handset =
            Self { phone, folder, window: Window::default(), now: Duration::ZERO, last_tap: Vec2::INFINITY };
        handset.steps(ARRIVAL);
        handset.lay_out(Window { size: PORTRAIT, millihertz: 60_000, ..Window::default() });
        handset
    }

    /// In `game`, past any countdown or wait for the first move.
    pub fn playing(game: &str) -> Self {
        let mut handset = Self::new();
        handset.tap(&format!("game-{game}"));
        handset.tap("play");
        if game == "snake" {
            handset.swipe_up();
        }
        handset.sit_out_countdown();
        assert!(handset.app().is_undecided() && !handset.app().is_paused());
        handset
    }

    /// What a new process would find if this one were killed now.
    pub fn after_a_kill(&self) -> Self {
        let copy = tempfile::tempdir().unwrap();
        for file in self.folder.path().read_dir().unwrap().flatten().filter(|file| file.path().is_file()) {
            std::fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
        Self::start(copy, "en")
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.phone.main_loop.driver.app
    }

    pub fn android(&mut self) -> &mut Android {
        &mut self.phone.main_loop.host.system
    }

    /// The game's rules and positions.
    pub fn state(&mut self) -> String {
        self.app().report_without_drawing().state.to_string()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.app().report().text.join(" ").contains(words)
    }

    pub fn tell(&mut self, message: Message) {
        self.phone.take(message, self.now);
    }

    /// Takes each step, with a turn of the loop after it.
    pub fn steps(&mut self, steps: impl IntoIterator<Item = Step>) {
        for step in steps {
            self.tell(Message::Step(step));
            if let Step::Surface(exists) = step {
                self.android().has_surface = exists;
            }
            self.run(1);
        }
    }

    pub fn lay_out(&mut self, window: Window) {
        self.window = window;
        self.tell(Message::Window(window));
        self.run(2);
    }

    pub fn resize(&mut self, size: UVec2) {
        self.lay_out(Window { size, ..self.window });
    }

    /// Lets this many sixtieths of a second pass, and returns how long the loop would then sleep.
    pub fn run(&mut self, frames: u32) -> Option<Duration> {
        let mut wake = None;
        for _ in 0..frames {
            self.now += FRAME;
            wake = self.phone.advance(self.now);
        }
        wake.map(|wake| wake.saturating_sub(self.now))
    }

    /// Ticks until the game first moves, or for longer than any countdown.
    pub fn sit_out_countdown(&mut self) {
        let state = self.state();
        for _ in 0..300 {
            if self.state() == state {
                self.phone.main_loop.driver.tick().unwrap();
            }
        }
    }

    /// Lets this many ticks pass, and draws only the last.
    pub fn skip(&mut self, ticks: u32) {
        (1..ticks).for_each(|_| self.phone.main_loop.driver.tick().unwrap());
        self.tell(Message::Redraw);
        self.run(1);
    }

    /// Touches the window where the widget `id` shows, in a window that the frame fills.
    pub fn tap(&mut self, id: &str) {
        let targets = self.app().targets();
        let target = targets.iter().find(|target| target.id == *id).unwrap_or_else(|| panic!("no {id}"));
        // Any sooner, a second tap at the same place would be half of a double tap.
        if std::mem::replace(&mut self.last_tap, target.rect.middle()).distance(self.last_tap) < 32.0 {
            self.skip(21);
        }
        let position =
            target.rect.middle() * self.window.size.as_vec2() / self.app().size().pixels().as_vec2();
        for phase in [Phase::Down, Phase::Up] {
            self.tell(Message::Touch { id: 0, phase, position });
            self.run(2);
        }
    }

    fn swipe_up(&mut self) {
        for (phase, share) in [(Phase::Down, 0.6), (Phase::Move, 0.5), (Phase::Up, 0.5)] {
            let position = self.window.size.as_vec2() * Vec2::new(0.5, share);
            self.tell(Message::Touch { id: 0, phase, position });
            self.run(2);
        }
    }

    /// Presses a key and lets it go.
    pub fn press(&mut self, key: KeyStroke) {
        for stroke in [Stroke::Press, Stroke::Release] {
            self.tell(Message::Key(KeyStroke { stroke, ..key }));
            self.run(2);
        }
    }
}

pub fn key(code: u32) -> KeyStroke {
    KeyStroke {
        device: -1,
        is_from_pad: false,
        code,
        scan_code: 0,
        stroke: Stroke::Press,
        character: None,
        with_control: false,
    }
}

pub fn button(device: i32, code: u32) -> KeyStroke {
    KeyStroke { device, is_from_pad: true, ..key(code) }
}
