//! The contract between a game and the shell.

use std::fmt::Display;

use glam::{IVec2, ivec2};
use isocade_raster::Rect;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::draw::Canvas;
use crate::palette::Ramp;
use crate::terminal::Terminal;
use crate::ui::Layout;
use crate::{GameInfo, Hands, Lang, Options, Screen, Text, Tick};

/// How a play stands. It changes on the deciding tick, before any animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Not decided.
    Playing,
    /// Won.
    Won,
    /// Lost.
    Lost,
    /// Drawn.
    Draw,
}

/// How a score enters the top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Plainly.
    Ranked,
    /// With a star, because the player had help.
    Marked,
    /// Not at all, as for practice and two-player games.
    Unranked,
}

/// What a restart would cost the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// Nothing, so a retry is one press.
    Nothing,
    /// The play, or an end that has yet to be shown. The shell asks first, and puts the play away.
    Play,
    /// The same, for an endless run: its score enters the records wherever it stops.
    Run,
    /// Little, since the restart carries the player's work over. The shell asks with this sentence, which says so.
    Kept(Text),
}

/// What a play starts from.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The source of all its randomness.
    pub seed: u64,
    /// The player's choices.
    pub options: Options,
}

/// Why saved data cannot be played, in words that name the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl Invalid {
    /// From anything that describes the cause.
    pub fn because(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    /// Fails with `cause` unless `condition` holds.
    pub fn unless(condition: bool, cause: impl Display) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(Self::because(cause)) }
    }

    /// Fails unless the field `name` lies in `low..=high`, which NaN never does.
    pub fn range<T: PartialOrd + Display>(name: &str, value: T, low: T, high: T) -> Result<(), Self> {
        Self::unless(
            value >= low && value <= high,
            format_args!("{name} is {value}, outside {low} to {high}"),
        )
    }
}

/// A way on from the result screen. Choosing it reaches the game as [`Tick::activated`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndingAction {
    /// Its target id.
    pub id: &'static str,
    /// Its label.
    pub label: String,
    /// The character that chooses it.
    pub letter: Option<char>,
}

/// The game's part of the result screen, in the player's language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// The headline, such as `Game Over`.
    pub banner: String,
    /// One sentence on what happened; may be empty.
    pub detail: String,
    /// Up to four labelled figures.
    pub figures: Vec<(String, String)>,
    /// Offered first, beside restarting and leaving.
    pub action: Option<EndingAction>,
}

impl Ending {
    /// One with only a headline.
    pub fn new(banner: impl Display) -> Self {
        Self { banner: banner.to_string(), ..Self::default() }
    }

    /// With its sentence.
    pub fn detail(self, detail: impl Display) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    /// With one more labelled figure.
    pub fn figure(mut self, name: impl Display, value: impl Display) -> Self {
        self.figures.push((name.to_string(), value.to_string()));
        self
    }

    /// With a way on, if there is one.
    pub fn action(self, action: impl Into<Option<EndingAction>>) -> Self {
        Self { action: action.into(), ..self }
    }
}

/// One of two people who play at the same time, each with their own controls.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    /// What the game calls them.
    pub name: Text,
    /// The colour that they play.
    pub color: &'static Ramp,
}

/// A game: a deterministic machine that the shell ticks, draws, saves and restores.
///
/// Each tick the shell calls [`layout`](Self::layout), resolves input against it, and calls
/// [`tick`](Self::tick). Drawing happens any number of times in between, or never.
pub trait Game: Sized + 'static {
    /// Its fixed facts.
    const INFO: &'static GameInfo;
    /// Its page of things found, if it keeps one.
    const GALLERY: Option<crate::Gallery> = None;

    /// The part of a save that every later release must open. It comes from a file: trust nothing in it.
    type Rules: DeserializeOwned;
    /// The rest of a save: particles, tweens, cursors. The shell seals it together with the rules and
    /// drops it if either was edited or another release wrote it, so it needs no validation.
    type Transient: DeserializeOwned;
    /// What outlives one play, such as tracks or endings found; `()` for nothing. Validate it as it
    /// deserialises.
    type Profile: DeserializeOwned + Default;
    /// What drawing keeps between frames, and across a restart. A fresh one must give the same pixels.
    type Cache: Default;
    /// The bot's memory.
    type Bot: Default;

    /// Starts a play.
    fn new(setup: &Setup, profile: Self::Profile) -> Self;

    /// Starts again after `@restart`. Override it to carry something over.
    fn restart(&self, setup: &Setup, profile: Self::Profile) -> Self {
        Self::new(setup, profile)
    }

    /// What will be read back as [`Self::Rules`].
    fn rules(&self) -> impl Serialize;

    /// What will be read back as [`Self::Transient`].
    fn transient(&self) -> impl Serialize;

    /// Validates a save and carries on from it; with `transient`, exactly as if play had never stopped.
    fn restore(
        setup: &Setup,
        profile: Self::Profile,
        rules: Self::Rules,
        transient: Option<Self::Transient>,
    ) -> Result<Self, Invalid>;

    /// Starts from a JSON file of the game's own kind, given to `--load` in place of a save.
    fn import(
        _setup: &Setup,
        _profile: Self::Profile,
        _document: serde_json::Value,
    ) -> Result<Self, Invalid> {
        Err(Invalid::because("it is not a saved game: \"game\" and \"rules\" are missing"))
    }

    /// Lists what can be tapped or focused now.
    fn layout(&self, screen: &Screen, layout: &mut Layout);

    /// Advances one sixtieth of a second. Ticks go on after the game has ended, with no input once the
    /// result screen is up.
    fn tick(&mut self, tick: &mut Tick);

    /// Takes the place of [`tick`](Self::tick) before play starts, when the rules must stand still.
    fn get_ready(&mut self, _tick: &mut Tick) {}

    /// Whether the player has yet to make the first move of a game that runs on a clock. For a person, the shell
    /// then calls [`get_ready`](Self::get_ready) until they have, in place of a countdown.
    fn awaits_first_move(&self) -> bool {
        false
    }

    /// Paints the whole frame. The shell then paints the widgets, except those with a custom look.
    fn draw(&self, cache: &mut Self::Cache, canvas: &mut Canvas);

    /// Whether nothing will change without input, so that the host may sleep.
    fn is_still(&self) -> bool {
        false
    }

    /// The area along whose bottom the shell teaches the controls for ten seconds, if it should.
    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        Some(screen.safe)
    }

    /// Where the shell counts down, clear of the player. Most games put them in the middle, and this is above it.
    fn countdown_center(&self, screen: &Screen) -> IVec2 {
        ivec2(screen.safe.center().x, screen.safe.y + screen.safe.h * 3 / 10)
    }

    /// Who has each [`Seat`](crate::input::Seat), if two play at once. The shell then waits for both to join.
    fn rivals(&self) -> Option<[Rival; 2]> {
        None
    }

    /// How the play stands. If it goes back to playing, the result screen closes.
    fn status(&self) -> Status;

    /// Whether this decided game can go back to playing with something that the player would hate to lose,
    /// so that its save must be kept.
    fn can_carry_on(&self) -> bool {
        false
    }

    /// What a restart would cost now.
    fn stake(&self) -> Stake {
        if self.status() == Status::Playing || self.can_carry_on() { Stake::Play } else { Stake::Nothing }
    }

    /// Whether the rules know an outcome that the screen is still working up to. Medals are stored at once,
    /// and announced after.
    fn is_in_suspense(&self) -> bool {
        false
    }

    /// The score so far.
    fn score(&self) -> u32;

    /// How this play's score enters the top ten.
    fn ranking(&self) -> Ranking {
        Ranking::Ranked
    }

    /// Which of the three medals this play has earned so far, from the tick that decides each.
    fn medals(&self) -> [bool; 3];

    /// The result screen's words, once the game is decided and its last animation has had its moment.
    fn ending(&self, lang: Lang) -> Option<Ending>;

    /// The `state` of the run report. Its keys are public.
    fn report(&self, screen: &Screen) -> impl Serialize;

    /// Plans the bot's next inputs. It is called whenever the previous plan has been carried out.
    fn bot(&self, memory: &mut Self::Bot, hands: &mut Hands);

    /// Its text front end, if it has one.
    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        None
    }
}
