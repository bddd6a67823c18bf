//! What a play starts from: a script's header, a save and the flags, with errors that name their source.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::Path;

use isocade_engine::{FrameSize, OptionError};
use isocade_host::launch;
use isocade_host::storage::read_limited;
use isocade_registry::GAMES;
use isocade_shell::script::{Header, Script, ScriptError};
use isocade_shell::store::{decode_text, parse_json};
use isocade_shell::{Launch, LaunchError};

use super::console;
use super::failure::Failure;
use super::shared::Shared;

/// The file name that stands for standard input.
pub const STDIN: &str = "-";

/// A header with the flags applied, and the names of the files that it came from.
pub struct Start {
    pub header: Header,
    script_name: Option<String>,
    /// The script's header steps that no flag replaced.
    header_lines: Vec<(String, u32)>,
    save_name: Option<String>,
}

impl Start {
    /// A start from the flags alone.
    pub fn new(game: Option<&str>, shared: &Shared) -> Result<Self, Failure> {
        Self { header: Header::default(), script_name: None, header_lines: Vec::new(), save_name: None }
            .overridden(game, shared)
    }

    /// Reads the script at `path`, whose header moves here for the flags to override.
    pub fn scripted(path: &Path, game: Option<&str>, shared: &Shared) -> Result<(Self, Script), Failure> {
        let name = name_of(path);
        let text =
            decode_text(&read(path)?).map_err(|error| Failure::BadInput(format!("{name}: {error}")))?;
        let mut script: Script = text.parse().map_err(|error| script_failure(&name, &error))?;
        let empty = text.trim().is_empty().then(|| "the script is empty".to_owned());
        if let Some(warning) = empty.or_else(|| script.version_warning()) {
            console::warn(format_args!("{name}: {warning}"));
        }
        let start = Self {
            header: std::mem::take(&mut script.header),
            script_name: Some(name),
            header_lines: script.header_lines.clone(),
            save_name: None,
        };
        start.warn_of_flags(game, shared);
        Ok((start.overridden(game, shared)?, script))
    }

    /// Fails unless the script, a save or an argument names the game.
    pub fn require_game(&self) -> Result<(), Failure> {
        let name = self.script_name.as_deref().unwrap_or_default();
        let missing = || Failure::BadInput(format!("{name}: it names no game; start it with `game ID`"));
        self.header.game.as_ref().map(drop).ok_or_else(missing)
    }

    /// Applies `--size`.
    pub fn resize(&mut self, size: Option<FrameSize>) {
        self.warn_if_changed("size", self.header.size, size);
        self.header.size = size.or(self.header.size);
    }

    fn warn_of_flags(&self, game: Option<&str>, shared: &Shared) {
        let header = &self.header;
        self.warn_if_changed("game", header.game.clone(), game.map(str::to_ascii_lowercase));
        self.warn_if_changed("lang", header.lang.map(|it| it.code()), shared.lang.map(|it| it.code()));
        // A save keeps its own seed and options, which has its own messages.
        if header.state.is_some() {
            return;
        }
        self.warn_if_changed("seed", header.seed, shared.seed);
        for (key, _) in &header.options {
            let setting = |options: &[(String, String)]| {
                let (_, value) = options.iter().rfind(|(other, _)| other.eq_ignore_ascii_case(key))?;
                Some(format!("{key}={}", value.to_lowercase()))
            };
            self.warn_if_changed("set", setting(&header.options), setting(&shared.options));
        }
    }

    /// A recording, which is a script with a `version`, repeats its play only from the same start.
    fn warn_if_changed<T: Display + PartialEq>(&self, step: &str, recorded: Option<T>, wanted: Option<T>) {
        if let (Some(name), Some(_)) = (&self.script_name, &self.header.version)
            && let Some((recorded, wanted)) =
                recorded.zip(wanted).filter(|(recorded, wanted)| recorded != wanted)
        {
            console::warn(format_args!(
                "{name}: it was recorded with {step} {recorded}, not {wanted}, so it may end differently"
            ));
        }
    }

    fn overridden(mut self, game: Option<&str>, shared: &Shared) -> Result<Self, Failure> {
        let header = &mut self.header;
        if let Some(path) = &shared.load {
            let name = name_of(path);
            let document = parse_json(&read(path)?);
            header.state = Some(document.map_err(|error| Failure::BadInput(format!("{name}: {error}")))?);
            self.save_name = Some(name);
        }
        let saved = |key| header.state.as_ref()?.get(key);
        let saved_game = saved("game").and_then(|game| game.as_str());
        let saved_seed = saved("seed").and_then(|seed| seed.as_u64());
        if let Some(seed) = saved_seed.filter(|&seed| shared.seed.is_some_and(|wanted| wanted != seed)) {
            console::warn(format_args!("--seed has no effect on a save, which keeps its own ({seed})"));
        }
        header.game = game.or(header.game.as_deref()).or(saved_game).map(str::to_owned);
        header.seed = shared.seed.or(header.seed);
        header.date = shared.date.or(header.date);
        header.lang = shared.lang.or(header.lang);
        for (key, _) in &shared.options {
            header.options.retain(|(other, _)| !other.eq_ignore_ascii_case(key));
            self.header_lines.retain(|(start, _)| !start.eq_ignore_ascii_case(&format!("set {key}")));
        }
        self.header_lines.retain(|(start, _)| start != "game" || game.is_none());
        header.options.extend(shared.options.iter().cloned());
        Ok(self)
    }

    /// A scripted launch, with nothing stored.
    pub fn launch(&self) -> Launch {
        Launch::new(GAMES, self.header.clone())
    }

    /// The same for a person, in the system's language and with a fresh seed.
    pub fn launch_for_player(&self) -> Launch {
        launch::for_player(self.launch(), sys_locale::get_locale().as_slice(), launch::fresh_seed())
    }

    /// Puts `error` down to the file that caused it, if one did.
    pub fn launch_failure(&self, error: &LaunchError) -> Failure {
        let line =
            |words: &str| self.header_lines.iter().rfind(|(start, _)| start.eq_ignore_ascii_case(words));
        let in_script = |words: &str| Some(format!("{}:{}", self.script_name.as_ref()?, line(words)?.1));
        let file = match error {
            LaunchError::State(_) | LaunchError::OptionFixed(..) => {
                self.save_name.clone().or_else(|| in_script("state"))
            }
            LaunchError::Stored(slot, _) => in_script(&format!("stored {slot}")),
            LaunchError::NeedsGame => in_script("game"),
            LaunchError::NeedsLauncher => in_script("attract"),
            LaunchError::UnknownGame { .. } => in_script("game"),
            LaunchError::Option(OptionError::Key { key, .. }) => in_script(&format!("set {key}")),
            LaunchError::Option(OptionError::Value { key, .. }) => in_script(&format!("set {key}")),
            _ => None,
        };
        Failure::BadInput(file.map_or_else(|| error.to_string(), |file| format!("{file}: {error}")))
    }

    /// Puts `error` down to the script.
    pub fn script_failure(&self, error: &ScriptError) -> Failure {
        script_failure(self.script_name.as_deref().unwrap_or_default(), error)
    }
}

fn script_failure(name: &str, error: &ScriptError) -> Failure {
    let message = format!("{name}:{}: {}", error.line, error.message);
    if error.unmet.is_some() { Failure::Expectation(message) } else { Failure::BadInput(message) }
}

pub fn name_of(path: &Path) -> String {
    if path == Path::new(STDIN) { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if path == Path::new(STDIN) {
        read_limited(io::stdin())
    } else {
        File::open(path).and_then(read_limited)
    };
    bytes.map_err(|error| Failure::BadInput(format!("cannot read {}: {error}", name_of(path))))
}
