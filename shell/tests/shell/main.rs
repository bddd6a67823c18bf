//! The shell, tested round the smallest possible game.

mod brittle;
mod conversation;
mod disk;
mod flow;
mod history;
mod kiosk;
mod launcher;
mod remap;
mod ripe;
mod screens;
mod storing;

use isocade_shell::Cartridge;
use isocade_shell::testing::Harness;

const GAME: Harness = isocade_shell::harness!(ripe::Ripe);

const BOTH: Harness =
    Harness::new(&[Cartridge::of::<ripe::Ripe>(), Cartridge::of::<brittle::Brittle>()], "", "");

isocade_shell::contract_tests!(GAME);
