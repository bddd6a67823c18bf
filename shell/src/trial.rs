//! A golden in a form that another CPU can repeat with no file of its own to read.
//!
//! Each golden that passes leaves a trial, and `scripts/cross` repeats them all: on aarch64, and in the web
//! version's own module.

use isocade_engine::math::stable_hash;
use serde::{Deserialize, Serialize};

use crate::run::{Runner, Tape};
use crate::script::Script;
use crate::{Games, Launch, find_game};

/// While a bot plays, a frame is hashed this often. The period is odd so as to beat against animations.
const TICKS_PER_FRAME: u32 = 7;

/// A run, and what it must come to.
#[derive(Debug, Serialize, Deserialize)]
pub struct Trial {
    /// The ids of the games in the launcher.
    pub games: Vec<String>,
    /// The inputs, with their header.
    pub script: String,
    /// What is compared.
    pub claim: Claim,
}

/// The hashes of a [`Trial`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// Of the frame after the script.
    Frame(u64),
    /// Of a run in which the bot plays on after the script.
    Film {
        /// How long the bot may play.
        bot_ticks: u32,
        /// Of frames all along the bot's play, drawn between ticks.
        frames: u64,
        /// Of every sample.
        sound: u64,
    },
}

/// Plays the bot for `bot_ticks` on a run that is being taped.
pub fn film(runner: &mut Runner<Tape>, bot_ticks: u32) -> Claim {
    let mut frames = Vec::new();
    for start in (0..bot_ticks).step_by(TICKS_PER_FRAME as usize) {
        runner.play_bot(TICKS_PER_FRAME.min(bot_ticks - start));
        frames.extend(runner.app.draw(0.5).hash().to_le_bytes());
    }

    Claim::Film { bot_ticks, frames: stable_hash(frames), sound: sound_hash(&runner.observer.frames) }
}

/// The hash of every sample.
pub fn sound_hash(frames: &[[i16; 2]]) -> u64 {
    stable_hash(frames.iter().flatten().flat_map(|sample| sample.to_le_bytes()))
}

impl Trial {
    /// Runs the trial that `json` holds with games from `registry`, and says how the outcome differs from the claim.
    pub fn repeat(json: &[u8], registry: Games) -> Result<(), String> {
        let trial: Self = serde_json::from_slice(json).map_err(|error| error.to_string())?;
        let find = |id: &String| find_game(registry, id).copied().ok_or(format!("there is no game {id}"));
        let games = trial.games.iter().map(find).collect::<Result<Vec<_>, _>>()?.leak();
        let script = trial.script.parse::<Script>().map_err(|error| error.to_string())?;
        let runner = Runner::new(Launch::new(games, script.header.clone()));
        let mut runner = runner.map_err(|error| error.to_string())?;
        let outcome = match trial.claim {
            Claim::Frame(_) => runner.play(script).map(|()| Claim::Frame(runner.app.draw(1.0).hash())),
            Claim::Film { bot_ticks, .. } => {
                let mut runner = runner.observed_by(Tape::default());
                runner.play(script).map(|()| film(&mut runner, bot_ticks))
            }
        };
        match outcome.map_err(|error| error.to_string())? {
            outcome if outcome == trial.claim => Ok(()),
            outcome => Err(format!("expected {:x?}, but got {outcome:x?}", trial.claim)),
        }
    }
}
