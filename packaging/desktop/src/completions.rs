//! Shell completions.

use clap::{Arg, Command};
use clap_complete::Shell;
use isocade::GAMES;
use isocade_engine::Lang;

use crate::shared_file::SharedFile;

const PLACES: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions/isocade"),
    (Shell::Zsh, "zsh/site-functions/_isocade"),
    (Shell::Fish, "fish/vendor_completions.d/isocade.fish"),
];

pub fn scripts() -> Vec<SharedFile> {
    let mut definition = with_choices(isocade::cli::definition()).mut_subcommands(with_choices);
    let script = |(shell, path): (Shell, &str)| {
        let mut bytes = Vec::new();
        clap_complete::generate(shell, &mut definition, "isocade", &mut bytes);
        SharedFile { path: path.to_owned(), bytes }
    };
    PLACES.map(script).into()
}

/// The program checks these values itself, for better messages, so its definition does not list them.
fn with_choices(command: Command) -> Command {
    command.mut_args(|argument: Arg| match argument.get_id().as_str() {
        "game" => argument.value_parser(GAMES.iter().map(|game| game.info.id).collect::<Vec<_>>()),
        "lang" => argument.value_parser(Lang::ALL.map(Lang::code)),
        _ => argument,
    })
}
