//! A script played as a test. It has no files, so that `isocade test` and the web version's module can share it.

mod difference;

use std::collections::VecDeque;

use isocade_engine::math::{extend_stable_hash, stable_hash};
use isocade_engine::{FrameSize, Lang};

pub use self::difference::{Difference, side_by_side};
use crate::run::{Runner, Tape};
use crate::script::{Check, Next, Playback, Script, ScriptError, Subject};
use crate::{App, Launch, LaunchError};

/// An animation is drawn between two ticks, as a window draws it.
const WATCHED_FRACTION: f32 = 0.5;

/// One of the sizes and languages that a script lists. Either is `None` unless there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The frame's.
    pub size: Option<FrameSize>,
    /// The text's.
    pub lang: Option<Lang>,
}

impl Variant {
    /// Each size of `script`, in each of its languages.
    pub fn all(script: &Script) -> Vec<Self> {
        fn choices<T: Copy>(listed: &[T]) -> Vec<Option<T>> {
            if listed.len() > 1 { listed.iter().copied().map(Some).collect() } else { vec![None] }
        }
        let in_each_lang = |size| choices(&script.langs).into_iter().map(move |lang| Self { size, lang });
        choices(&script.sizes).into_iter().flat_map(in_each_lang).collect()
    }

    /// What tells it from the others, such as `360x780` and `fr`.
    pub fn words(self) -> impl Iterator<Item = String> {
        let (size, lang) = (self.size.map(|it| it.to_string()), self.lang.map(|it| it.code().to_owned()));
        size.into_iter().chain(lang)
    }

    /// The same for a file's name, such as `.360x780.fr`.
    pub fn suffix(self) -> String {
        self.words().map(|word| format!(".{word}")).collect()
    }

    /// What takes the place of a script's extension to name the reference of `check`, such as `title.fr.png`.
    pub fn reference(self, check: &Check) -> String {
        format!("{}{}.{}", check.name, self.suffix(), check.subject.extension())
    }
}

/// What a [`Take`] has come to.
#[derive(Debug)]
pub enum Moment {
    /// A tick has passed.
    Tick,
    /// The app's frame is to be compared.
    Shot(Check),
    /// This hash of the sound or the animation is to be compared.
    Hash(Check, u64),
    /// A step failed. Only after an `expect` does the script go on.
    Failure(ScriptError),
}

/// One play of a script, a [`Moment`] at a time. It mixes and draws only what a check is still to compare.
pub struct Take {
    runner: Runner<Option<Tape>>,
    /// `None` once it cannot go on.
    playback: Option<Playback>,
    sounds_to_come: usize,
    sound_hash: u64,
    /// The period of each `watch` to come.
    periods: VecDeque<u32>,
    ticks_watched: u32,
    animation_hash: u64,
}

impl Take {
    /// Starts `script` from `launch`, in the size and language of `variant`.
    pub fn new(mut launch: Launch, script: &Script, variant: Variant) -> Result<Self, LaunchError> {
        launch.header.size = variant.size.or(launch.header.size);
        // Not a stored language, as under `isocade run`.
        launch.header.lang = variant.lang.or(launch.header.lang).or(Some(Lang::En));
        let subjects = || script.checks.iter().map(|check| check.subject);
        let sounds_to_come = subjects().filter(|&subject| subject == Subject::Sound).count();
        let period = |subject| if let Subject::Animation { every } = subject { Some(every) } else { None };
        Ok(Self {
            runner: Runner::new(launch)?.observed_by((sounds_to_come > 0).then(Tape::default)),
            playback: Some(Playback::new(script.clone())),
            sounds_to_come,
            sound_hash: stable_hash([]),
            periods: subjects().filter_map(period).collect(),
            ticks_watched: 0,
            animation_hash: stable_hash([]),
        })
    }

    /// What is being played.
    pub fn app(&mut self) -> &mut App {
        &mut self.runner.app
    }

    /// Whether a failure has ended it.
    pub fn has_stopped(&self) -> bool {
        self.playback.is_none()
    }

    /// The sound of the last tick, while a `hear` is still to come.
    pub fn samples(&self) -> &[[i16; 2]] {
        self.runner.observer.as_ref().map_or(&[], |tape| &tape.frames)
    }

    fn tick(&mut self) {
        self.runner.observer.iter_mut().for_each(|tape| tape.frames.clear());
        self.runner.tick();
        let bytes = self.samples().as_flattened().iter().flat_map(|sample| sample.to_le_bytes());
        self.sound_hash = extend_stable_hash(self.sound_hash, bytes);
        self.ticks_watched += 1;
        if self.periods.front().is_some_and(|&every| self.ticks_watched.is_multiple_of(every)) {
            self.watch_frame();
        }
    }

    fn watch_frame(&mut self) {
        let frame = self.app().draw(WATCHED_FRACTION).hash();
        self.animation_hash = extend_stable_hash(self.animation_hash, frame.to_le_bytes());
    }

    fn reach(&mut self, check: Check) -> Moment {
        let hash = match check.subject {
            Subject::Frame => return Moment::Shot(check),
            Subject::Sound => {
                self.sounds_to_come -= 1;
                self.runner.observer.take_if(|_| self.sounds_to_come == 0);
                &mut self.sound_hash
            }
            Subject::Animation { .. } => {
                // So that even a stretch shorter than its period compares something.
                self.watch_frame();
                self.periods.pop_front();
                self.ticks_watched = 0;
                &mut self.animation_hash
            }
        };
        Moment::Hash(check, std::mem::replace(hash, stable_hash([])))
    }
}

impl Iterator for Take {
    type Item = Moment;

    fn next(&mut self) -> Option<Moment> {
        Some(match self.playback.as_mut()?.advance(&mut self.runner.app, &mut self.runner.events) {
            Ok(Next::End) => return None,
            Ok(Next::Tick) => {
                self.tick();
                Moment::Tick
            }
            Ok(Next::Check(check)) => self.reach(check),
            Err(error) => {
                self.playback.take_if(|_| error.unmet.as_ref().is_none_or(|unmet| unmet.step != "expect"));
                Moment::Failure(error)
            }
        })
    }
}
