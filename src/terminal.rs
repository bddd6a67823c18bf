//! The text host: plays a [`Conversation`] on a terminal or a pipe.
//!
//! A terminal gets colour, its own width and, where the game wants them, single keys. A pipe gets one
//! command a line and no escape codes. The end of input, or of the reader, is a clean way to stop.

mod keys;
mod lines;

use std::io::{self, ErrorKind, IsTerminal, Write};

use crossterm::style::{ContentStyle, PrintStyledContent, Stylize};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{QueueableCommand, cursor};
use isocade_engine::terminal::{Ink, Page};
use isocade_shell::{Conversation, Reader};

use crate::storage::Storage;

const PIPE_COLUMNS: usize = 80;
/// Longer lines are tiring to read.
const MOST_COLUMNS: usize = 100;
const FEWEST_COLUMNS: usize = 20;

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
pub fn play(conversation: Conversation, first: Page, reader: Reader, storage: &Storage) -> io::Result<()> {
    match converse(conversation, first, reader, storage) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn converse(
    mut conversation: Conversation,
    mut page: Page,
    reader: Reader,
    storage: &Storage,
) -> io::Result<()> {
    let is_fancy = reader == Reader::Person && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let mut out = io::stdout().lock();
    loop {
        conversation.outputs().for_each(|output| storage.apply(&output));
        print(&page, is_fancy, &mut out)?;
        for notice in storage.notices() {
            writeln!(io::stderr(), "isocade: warning: {notice}")?;
        }
        let takes_keys = is_fancy && conversation.takes_single_keys();
        let command = match page.quits {
            true => None,
            false if takes_keys => keys::read()?,
            false => lines::read(&mut io::stdin().lock())?,
        };
        // Only a terminal in line mode echoes the line break that ends a prompt.
        let is_echoed = reader == Reader::Person && !takes_keys && command.is_some();
        if !is_echoed && !page.text.text().ends_with('\n') {
            writeln!(out)?;
        }
        let Some(command) = command else { return out.flush() };
        page = conversation.answer(&command, columns(reader));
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

    use super::*;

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
