//! The flags that every command takes, before or after its name.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use isocade_engine::Lang;
use isocade_shell::Date;
use isocade_shell::script::Header;

use super::failure::Failure;

const WINDOW: &str = "With a window";

// Not a doc comment, which clap would make the description of every command.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// The seed of all randomness
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<u64>,
    /// The language
    #[arg(long, value_name = "en|fr")]
    pub lang: Option<Lang>,
    /// Today, for dailies and records
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = Header::parse_date)]
    pub date: Option<Date>,
    /// Set a game option; repeatable (see `isocade list`)
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = Header::parse_option)]
    pub options: Vec<(String, String)>,
    /// Start from a save
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Keep settings, records and saves in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Fill the screen
    #[arg(long, help_heading = WINDOW)]
    pub fullscreen: bool,
    /// Play no sound
    #[arg(long, help_heading = WINDOW)]
    pub mute: bool,
    /// How frames reach the screen
    #[arg(long, value_name = "KIND", ignore_case = true, help_heading = WINDOW)]
    pub presenter: Option<Presenter>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Presenter {
    Auto,
    Gpu,
    Software,
    Kms,
}

impl Shared {
    /// Where the stored data is, for a command that only reads it.
    pub fn data_folder(&self) -> Result<PathBuf, Failure> {
        let folder = self.data_dir.clone().or_else(isocade_host::storage::platform_folder);
        folder.ok_or_else(|| Failure::system("there is no data folder; set HOME, or give --data-dir"))
    }

    /// These flags, overridden by `later` ones.
    pub fn followed_by(self, later: Self) -> Self {
        Self {
            seed: later.seed.or(self.seed),
            lang: later.lang.or(self.lang),
            date: later.date.or(self.date),
            options: [self.options, later.options].concat(),
            load: later.load.or(self.load),
            data_dir: later.data_dir.or(self.data_dir),
            fullscreen: self.fullscreen || later.fullscreen,
            mute: self.mute || later.mute,
            presenter: later.presenter.or(self.presenter),
        }
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// The system's language, or English if it is not one of ours.
pub fn system_lang() -> Lang {
    isocade_host::launch::best_lang(sys_locale::get_locale().as_slice())
}
