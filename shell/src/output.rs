//! What the shell asks of its host, and the translation of a tick's cues into it.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use isocade_engine::sounds::{Bank, Command};
use isocade_engine::{Cue, GameInfo, Haptic, Share};

use crate::store::{Document, Settings};

const MENU_SONG: &str = include_str!("../assets/menu.song");

/// Something for the host to do.
#[derive(Clone, Debug)]
pub enum Output {
    /// Hand this to the mixer.
    Audio(Command),
    /// Vibrate the phone or the pads.
    Haptic(Haptic),
    /// Store this text, replacing what the document held.
    Store(Document, String),
    /// Remove the document.
    Remove(Document),
    /// Move the document out of harm's way: it cannot be used, and must not be overwritten.
    SetAside(Document),
    /// A play has ended, and this script repeats it.
    Replay {
        /// The game's id.
        game: &'static str,
        /// The script.
        script: String,
    },
    /// A game panicked, and this script repeats the fault.
    Crash {
        /// The game's id.
        game: &'static str,
        /// The script.
        script: String,
    },
    /// Export or import something that the player made.
    Share(Share),
    /// Close the program.
    Quit,
}

/// The sounds of a game, or of the menus, parsed on first use and kept for the mixer's thread.
pub(crate) fn bank(game: Option<&GameInfo>) -> &'static Bank {
    static BANKS: Mutex<BTreeMap<&str, &Bank>> = Mutex::new(BTreeMap::new());
    let (id, song) = game.map_or(("menu", MENU_SONG), |game| (game.edition_id(), game.song));
    let parse =
        || Bank::parse(song).unwrap_or_else(|error| panic!("the built-in song of {id} is wrong: {error}"));
    BANKS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry(id)
        .or_insert_with(|| Box::leak(Box::new(parse())))
}

/// How often each named cue has fired. A loop counts each time that it starts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub sounds: BTreeMap<&'static str, u64>,
    pub haptics: BTreeMap<&'static str, u64>,
}

/// Turns cues into outputs, and keeps the song and volumes in step with what is on screen.
#[derive(Clone, Debug, Default)]
pub(crate) struct CuePlayer {
    pub tally: Tally,
    song: Option<Option<&'static str>>,
    volumes: Option<(u8, u8)>,
    bend: Option<[f32; 3]>,
    loops: Vec<&'static str>,
    previous_loops: Vec<&'static str>,
}

impl CuePlayer {
    /// Performs one tick's sounds and vibrations, for `game` or for the menus.
    pub fn perform(
        &mut self,
        cues: &[Cue],
        game: Option<&'static GameInfo>,
        settings: &Settings,
        out: &mut Vec<Output>,
    ) {
        self.follow(game, settings, out);
        std::mem::swap(&mut self.loops, &mut self.previous_loops);
        self.loops.clear();
        let mut bend = None;
        for cue in cues {
            match *cue {
                Cue::Sound(name, tone) => {
                    *self.tally.sounds.entry(name).or_default() += 1;
                    let bank = bank(game.filter(|_| !name.starts_with("ui-")));
                    debug_assert!(bank.effect(name).is_some(), "the song file has no effect {name}");
                    out.extend(bank.effect(name).map(|id| Output::Audio(Command::Effect(bank, id, tone))));
                }
                Cue::Loop(name, tone) => {
                    *self.tally.sounds.entry(name).or_default() +=
                        u64::from(!self.previous_loops.contains(&name));
                    self.loops.push(name);
                    let bank = bank(game);
                    debug_assert!(bank.looped(name).is_some(), "the song file has no loop {name}");
                    out.extend(bank.looped(name).map(|id| Output::Audio(Command::Loop(bank, id, tone))));
                }
                Cue::Music { tempo, detune, gain } => bend = Some([tempo, detune, gain]),
                Cue::Haptic(haptic) => {
                    *self.tally.haptics.entry(haptic.name).or_default() += 1;
                    out.extend(settings.vibration.then_some(Output::Haptic(haptic)));
                }
                Cue::Share(ref share) => out.push(Output::Share(share.clone())),
                _ => {}
            }
        }
        if std::mem::replace(&mut self.bend, bend) != bend {
            let [tempo, detune, gain] = bend.unwrap_or([1.0, 0.0, 1.0]);
            out.push(Output::Audio(Command::Music { tempo, detune, gain }));
        }
    }

    /// Forgets what the mixer was told, so that a new mixer is told again.
    pub fn start_over(&mut self) {
        (self.song, self.volumes) = (None, None);
    }

    fn follow(&mut self, game: Option<&'static GameInfo>, settings: &Settings, out: &mut Vec<Output>) {
        let volumes = (settings.music, settings.effects);
        if self.volumes.replace(volumes) != Some(volumes) {
            let (music, effects) = (Settings::gain(settings.music), Settings::gain(settings.effects));
            out.push(Output::Audio(Command::Volume { music, effects }));
        }
        let song = game.map(GameInfo::edition_id);
        if self.song.replace(song) != Some(song) {
            out.push(Output::Audio(Command::Song(bank(game))));
            self.bend = None;
        }
    }
}
