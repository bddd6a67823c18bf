//! Checks that moves are all that changes a position.

use std::any::Any;

use isocade_engine::Machine;
use isocade_engine::prelude::*;
use serde_json::json;

use super::varied_header;
use crate::testing::{Harness, Play, rounds};

const BOT_TICKS: u32 = seconds(60.0);

fn machine<G: Game>(play: &mut Play) -> &mut Machine<G> {
    let machine: &mut dyn Any =
        &mut *play.runner.app.session.as_mut().expect("a game is in play").play.machine;
    machine.downcast_mut().expect("it is the game under test")
}

/// The moves of a bot's play, written out and read back, give the same position from the rules alone, and through
/// the shell at another frame size and language.
pub fn moves_alone_repeat_a_play<G: Game>(harness: &Harness) {
    for seed in 0..rounds(3, 50) {
        let header = varied_header(harness, seed);
        let mut bots = harness.play(&header);
        let setup = isocade_engine::AnyMachine::setup(machine::<G>(&mut bots)).clone();
        machine::<G>(&mut bots).log = Some(Vec::new());
        let expected = bots.bot(BOT_TICKS).position();
        let log: Vec<Moves<<G::Rules as Rules>::Move>> =
            serde_json::from_value(json!(machine::<G>(&mut bots).log)).expect("moves read back");
        assert!(log.iter().any(|moves| !moves.is_empty()), "seed {seed}: the bot made no move");

        let mut alone = G::Rules::new(&setup, &Default::default());
        log.iter().for_each(|moves| moves.apply(&mut alone, &mut Vec::new()));
        assert_eq!(json!(alone), expected, "seed {seed}, from the rules alone");

        let (mut other, ticks) = (harness.play(&format!("size 360x780\nlang fr\n{header}")), log.len());
        machine::<G>(&mut other).replay = log.into();
        other.runner.wait(ticks as u32);
        assert_eq!(other.position(), expected, "seed {seed}, through the shell");
    }
}
