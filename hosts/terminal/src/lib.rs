//! The text host: plays a [`Conversation`] on a terminal or a pipe.
//!
//! A terminal gets colour, its own width and, where the game wants them, single keys. A pipe gets one
//! command a line and no escape codes. The end of input, or of the reader, is a clean way to stop.

mod keys;
mod lines;
mod text;

use std::io::{self, BufRead, ErrorKind, IsTerminal, Write};

use crossterm::style::{ContentStyle, PrintStyledContent, Stylize};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{QueueableCommand, cursor};
use isocade_engine::terminal::{Ink, Page};
use isocade_engine::{Cue, fill};
use isocade_host::log::warn;
use isocade_host::storage::{Notice, Storage};
use isocade_shell::store::FileError;
use isocade_shell::{Conversation, Reader};
use unicode_normalization::UnicodeNormalization;

pub use self::lines::{Line, Lines};

const PIPE_COLUMNS: usize = 80;
/// Longer lines are tiring to read.
const MOST_COLUMNS: usize = 100;
const FEWEST_COLUMNS: usize = 20;
/// No command is nearly this long.
const LONGEST_LINE_BYTES: usize = 1024;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl+Z" } else { "Ctrl+D" };

/// Why a game in text did not end well.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The terminal or the pipe failed.
    #[error("the terminal failed: {0}")]
    Io(#[from] io::Error),
    /// The input is not text.
    #[error("standard input: {0}")]
    NotText(#[from] FileError),
    /// The game could not be stored.
    #[error("{0}")]
    NotSaved(Notice),
}

/// Who is on the other end of standard input and output.
pub fn reader() -> Reader {
    if io::stdin().is_terminal() && io::stdout().is_terminal() { Reader::Person } else { Reader::Pipe }
}

/// The width to wrap to now. The last column stays free, since some terminals wrap on reaching it.
pub fn columns(reader: Reader) -> usize {
    let width = (reader == Reader::Person).then(crossterm::terminal::size).and_then(Result::ok);
    let width = width.and_then(|(columns, _)| usize::from(columns).checked_sub(1));
    width.map_or(PIPE_COLUMNS, |columns| columns.clamp(FEWEST_COLUMNS, MOST_COLUMNS))
}

/// Plays from the page `first` until the game or the player stops.
pub fn play(
    mut conversation: Conversation,
    first: Page,
    reader: Reader,
    storage: &Storage,
) -> Result<(), Error> {
    let is_fancy = reader == Reader::Person && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let lines = Lines::new(io::stdin().lock(), LONGEST_LINE_BYTES);
    let mut console = Console { lines, out: io::stdout().lock(), reader, is_fancy };
    let outcome = console.converse(&mut conversation, first, storage);
    storage.flush(&mut conversation).map_err(Error::NotSaved)?;
    match outcome {
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

struct Console<R, W> {
    lines: Lines<R>,
    out: W,
    reader: Reader,
    is_fancy: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    fn converse(
        &mut self,
        conversation: &mut Conversation,
        mut page: Page,
        storage: &Storage,
    ) -> Result<(), Error> {
        loop {
            conversation.outputs().for_each(|output| storage.apply(&output));
            storage.catch_up(conversation);
            // Such a page says that the game is saved, which must be true by then.
            let failure =
                page.cues.contains(&Cue::Leave).then(|| storage.flush(conversation).err()).flatten();
            if let Some(notice) = &failure {
                page = self.not_saved(notice, &page, conversation);
            }
            print(&page, self.is_fancy, &mut self.out)?;
            storage.notices().iter().filter(|it| failure.is_none() || it.is_about_files()).for_each(warn);
            let takes_keys = self.is_fancy && conversation.takes_single_keys();
            let command = match page.quits {
                true => Ok(None),
                false if takes_keys => Ok(keys::read()?),
                false => self.read_command(),
            };
            // Only a terminal in line mode echoes the line break that ends a prompt.
            let is_echoed = self.reader == Reader::Person && !takes_keys && matches!(command, Ok(Some(_)));
            if !is_echoed && !page.text.text().ends_with('\n') {
                writeln!(self.out)?;
            }
            let Some(command) = command? else { return Ok(self.out.flush()?) };
            page = conversation.answer(&command, columns(self.reader));
        }
    }

    /// What is shown in place of a page that said that the game was saved.
    fn not_saved(&self, notice: &Notice, untrue: &Page, conversation: &mut Conversation) -> Page {
        let (lang, mut page) = (untrue.lang, Page::new(untrue.lang, untrue.columns));
        page.paragraph(Ink::Error, notice.headline.get(lang)).paragraph(Ink::Error, notice.explain(lang));
        page.quits = self.reader == Reader::Pipe;
        if !page.quits {
            page.paragraph(Ink::Notice, fill!(text::CARRY_ON, lang, key = END_OF_INPUT)).end_line();
            conversation.describe(&mut page);
        }
        page
    }

    /// The next line, or `None` at the end of input. What is not printable becomes U+FFFD, so that the game
    /// refuses the line and no control character is ever echoed.
    fn read_command(&mut self) -> Result<Option<String>, Error> {
        let Some(line) = self.lines.next().transpose()? else { return Ok(None) };
        // A person has no file to save again, and can retype a line that their terminal garbled.
        if self.reader == Reader::Pipe {
            line.check()?;
        }
        let printable = |letter: char| match letter {
            _ if letter.is_whitespace() => ' ',
            _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
            _ => letter,
        };
        let letters = line.text.trim().nfc().map(printable);
        Ok(Some(letters.chain(line.is_cut.then_some(char::REPLACEMENT_CHARACTER)).collect()))
    }
}

fn print(page: &Page, is_fancy: bool, out: &mut impl Write) -> io::Result<()> {
    // Built whole, so that the screen does not flicker.
    let mut bytes = Vec::new();
    if is_fancy && page.clears_screen {
        bytes.queue(cursor::MoveTo(0, 0))?.queue(Clear(ClearType::FromCursorDown))?;
    }
    for span in page.text.spans() {
        let text = &page.text.text()[span.range.clone()];
        let style = if is_fancy { style_of(span.style) } else { ContentStyle::new() };
        bytes.queue(PrintStyledContent(style.apply(text)))?;
    }
    out.write_all(&bytes)?;
    out.flush()
}

/// The terminal's own dark colours, which read on light and dark grounds alike.
fn style_of(ink: Ink) -> ContentStyle {
    let plain = ContentStyle::new();
    match ink {
        Ink::Plain => plain,
        Ink::Title => plain.bold(),
        Ink::Faint => plain.dim(),
        Ink::Good => plain.dark_green(),
        Ink::Bad => plain.dark_red(),
        Ink::Notice => plain.dark_yellow(),
        Ink::Own => plain.dark_cyan().bold(),
        Ink::Error => plain.dark_red().bold(),
    }
}

#[cfg(test)]
mod tests {
    use isocade_engine::Lang;
    use isocade_registry::GAMES;
    use isocade_shell::script::Header;
    use isocade_shell::{Launch, find_game};

    use super::*;

    fn console<R: BufRead>(input: R, reader: Reader) -> Console<R, Vec<u8>> {
        Console { lines: Lines::new(input, LONGEST_LINE_BYTES), out: Vec::new(), reader, is_fancy: false }
    }

    #[test]
    fn whatever_a_person_types_gives_one_clean_command_a_line() {
        let long = format!("w{}\n", " ".repeat(100_000));
        let bytes = [b"\xef\xbb\xbfW \r\n\ncafe\xcc\x81\n\xff\x1b[2J\n", long.as_bytes(), b"last"].concat();
        let mut console = console(&bytes[..], Reader::Person);
        let commands: Vec<String> = std::iter::from_fn(|| console.read_command().unwrap()).collect();
        assert_eq!(commands, ["W", "", "café", "\u{fffd}\u{fffd}[2J", "w\u{fffd}", "last"]);
    }

    #[test]
    fn a_person_whose_game_was_not_saved_is_told_why_and_plays_on() {
        let folder = tempfile::tempdir().unwrap();
        let first_copy = Storage::open(Some(folder.path()), GAMES);
        let (storage, _) = Storage::open(Some(folder.path()), GAMES);
        let launch = Launch::new(GAMES, Header { lang: Some(Lang::Fr), ..Header::default() });
        let cafe = find_game(GAMES, "cafe").unwrap();
        let (mut conversation, _) = Conversation::open(launch, cafe, Reader::Person, 80).unwrap();
        let mut shown_for = |input: &'static str| {
            let mut console = console(input.as_bytes(), Reader::Person);
            console.converse(&mut conversation, Page::new(Lang::Fr, 80), &storage).unwrap();
            String::from_utf8(console.out).unwrap()
        };

        let shown = shown_for("4\n4\n");
        assert_eq!(shown.matches("quitter sans sauvegarder").count(), 2, "{shown}");
        assert!(shown.contains("déjà ouvert") && !shown.contains("sauvegardée"), "{shown}");
        drop(first_copy);
        assert!(shown_for("4\n").contains("sauvegardée"));
        assert!(folder.path().join("cafe-save.json").exists());
    }

    #[test]
    fn only_a_terminal_gets_escape_codes() {
        let mut page = Page::new(Lang::En, 80);
        page.line(Ink::Error, "No.").span(Ink::Plain, "> ").clears_screen = true;
        let printed = |is_fancy| {
            let mut out = Vec::new();
            print(&page, is_fancy, &mut out).unwrap();
            String::from_utf8(out).unwrap()
        };
        assert_eq!(printed(false), "No.\n> ");
        assert!(printed(true).starts_with("\x1b[1;1H") && printed(true).ends_with("\n> "));
    }
}
