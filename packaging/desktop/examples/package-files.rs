//! The tool that `scripts/package` runs. As a second binary in the repository, it would leave
//! `cargo install --git` asking which one is meant.

use clap::Parser;

fn main() -> anyhow::Result<()> {
    isocade_desktop::Request::parse().carry_out()
}
