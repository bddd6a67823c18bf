//! A friend's challenge, as a short code or as a file that also has their ghost. `docs/formats.md` describes both.

use isocade_engine::prelude::*;
use isocade_engine::{AnyMachine, Course, Ghosts};
use serde::{Deserialize, Serialize};

use crate::cartridge::{Games, Progress};
use crate::cup::find_playable;
use crate::daily::Challenge;
use crate::store::{self, FileError};
use crate::text::challenge as text;

const PREFIX: &str = "iso";
const VERSION: u32 = 1;
const LONGEST_CODE: usize = 400;
/// Gardens has a ghost for each level of an outing.
const MOST_GHOSTS: usize = 8;
/// The last part of a code is a hash of the opening position, and then one of all that came before.
const HASH_DIGITS: usize = 3;

/// Why a code or a file is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotOne,
    Damaged,
    TooLarge,
    Newer,
    OtherRules,
}

impl Refusal {
    pub fn cause(self) -> Text {
        [text::NOT_ONE, text::DAMAGED, text::TOO_LARGE, text::NEWER, text::OTHER_RULES][self as usize]
    }
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Self {
        match error {
            FileError::TooLarge | FileError::TooMuch(_) => Self::TooLarge,
            FileError::Newer(_) | FileError::Unknown(_) => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    challenge: String,
    ghosts: Ghosts,
    /// Tells a damaged ghost from one whose rules have changed.
    check: String,
}

impl File {
    fn new(challenge: String, ghosts: Ghosts) -> Self {
        let check = format!("{:016x}", math::stable_hash(serde_json::json!(ghosts).to_string().bytes()));
        Self { challenge, ghosts, check }
    }
}

/// A challenge that has been read and checked.
#[derive(Clone, Debug)]
pub struct Invitation {
    /// Its goal is the score to beat.
    pub challenge: Challenge,
    pub ghosts: Ghosts,
    /// Whether these rules deal the start that its sender had.
    pub has_same_start: bool,
}

impl Invitation {
    /// To beat `score` in the play that `machine` has of the game `id`.
    pub(crate) fn to_beat(games: Games, id: &str, machine: &dyn AnyMachine, score: u32) -> Option<Self> {
        let game = find_playable(games, id)?;
        let challenge =
            Challenge { game, setup: machine.course().setup(game.info.options).ok()?, goal: score };
        Some(Self { challenge, ghosts: machine.runs(), has_same_start: true })
    }

    /// Whether `text` is meant as one, however damaged.
    pub fn is_meant_by(text: &str) -> bool {
        code_in(text).is_some() || (text.trim_start().starts_with('{') && text.contains("\"challenge\":"))
    }

    pub fn code(&self, games: Games) -> String {
        let Challenge { game, setup, goal } = &self.challenge;
        let options = setup.options.changed().into_iter().map(|(key, value)| format!("{key}={value}."));
        let (id, seed, start) = (game.info.id, base_36(setup.seed), self.start_hash(games));
        let body = format!("{PREFIX}{VERSION}.{id}.{seed}.{goal}.{}{start}", String::from_iter(options));
        let body = body.to_ascii_lowercase();
        format!("{body}{}", short_hash(&body))
    }

    pub fn file(&self, games: Games) -> String {
        format!("{}\n", store::document(&File::new(self.code(games), self.ghosts.clone())))
    }

    /// Reads a code, a link or a message that has one, or a file. Its ghosts are checked by playing them.
    pub fn read(games: Games, text: &str) -> Result<Self, Refusal> {
        if !text.trim_start().starts_with('{') {
            return Self::of_code(games, code_in(text).ok_or(Refusal::NotOne)?);
        }
        let document = store::parse_json_text(text)?;
        document.get("challenge").ok_or(Refusal::NotOne)?;
        let File { challenge, ghosts, check } = store::open(document)?;
        let invitation = Self { ghosts: ghosts.clone(), ..Self::of_code(games, &challenge)? };
        let Challenge { setup, goal, .. } = &invitation.challenge;
        let course = Course { seed: setup.seed, options: setup.options.changed() };
        let belongs =
            |run: &isocade_engine::Run| run.course.is_stage() || (&run.course, run.score) == (&course, *goal);
        if ghosts.runs().len() > MOST_GHOSTS {
            return Err(Refusal::TooLarge);
        } else if check != File::new(challenge, ghosts.clone()).check || !ghosts.runs().iter().all(belongs) {
            return Err(Refusal::Damaged);
        }
        let machine = invitation.start(games);
        ghosts.runs().iter().try_for_each(|run| machine.check(run)).map_err(|_| Refusal::OtherRules)?;
        Ok(invitation)
    }

    fn of_code(games: Games, code: &str) -> Result<Self, Refusal> {
        if code.len() > LONGEST_CODE {
            return Err(Refusal::TooLarge);
        }
        let code = code.to_ascii_lowercase();
        match code.strip_prefix(PREFIX).and_then(|rest| rest.split('.').next()?.parse().ok()) {
            Some(VERSION) => {}
            Some(VERSION..) => return Err(Refusal::Newer),
            _ => return Err(Refusal::Damaged),
        }
        let sealed = code.split_at_checked(code.len().saturating_sub(HASH_DIGITS));
        let (body, _) = sealed.filter(|(body, seal)| short_hash(body) == *seal).ok_or(Refusal::Damaged)?;
        let [_, id, seed, goal, ref options @ .., start] = body.split('.').collect::<Vec<_>>()[..] else {
            return Err(Refusal::Damaged);
        };
        let (seed, goal) =
            u64::from_str_radix(seed, 36).ok().zip(goal.parse().ok()).ok_or(Refusal::Damaged)?;
        let options = options.iter().filter_map(|it| it.split_once('='));
        let course =
            Course { seed, options: options.map(|(key, value)| (key.into(), value.into())).collect() };
        // It is whole, so what is unknown in it is another release's.
        let game = find_playable(games, id).ok_or(Refusal::Newer)?;
        let setup = course.setup(game.info.options).map_err(|_| Refusal::Newer)?;
        let invitation = Self {
            challenge: Challenge { game, setup, goal },
            ghosts: Ghosts::default(),
            has_same_start: true,
        };
        Ok(Self { has_same_start: invitation.start_hash(games) == start, ..invitation })
    }

    fn start(&self, games: Games) -> Box<dyn AnyMachine> {
        let Challenge { game, setup, .. } = &self.challenge;
        (game.edition(setup.options.mode().id).start)(
            setup.clone(),
            &Progress { games, ..Progress::default() },
        )
    }

    fn start_hash(&self, games: Games) -> String {
        short_hash(&self.start(games).position().to_string())
    }
}

/// The first word of `text` that begins as a code does.
fn code_in(text: &str) -> Option<&str> {
    let is_a_code = |word: &&str| {
        let version =
            word.split_at_checked(PREFIX.len()).filter(|(start, _)| start.eq_ignore_ascii_case(PREFIX));
        version.is_some_and(|(_, rest)| rest.starts_with(|digit: char| digit.is_ascii_digit()))
    };
    let mut words = text.split(|it: char| !(it.is_ascii_alphanumeric() || ".=-".contains(it)));
    words.find(is_a_code).map(|code| code.trim_end_matches('.'))
}

fn base_36(number: u64) -> String {
    let quotients = std::iter::successors(Some(number), |rest| Some(rest / 36).filter(|&rest| rest > 0));
    let digits = Vec::from_iter(quotients.filter_map(|rest| char::from_digit((rest % 36) as u32, 36)));
    digits.into_iter().rev().collect()
}

fn short_hash(text: &str) -> String {
    format!("{:0>HASH_DIGITS$}", base_36(math::stable_hash(text.bytes()) % 36_u64.pow(HASH_DIGITS as u32)))
}
