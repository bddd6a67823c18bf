//! Playing on a terminal or a pipe: the same rules, driven by lines of text instead of ticks.

use std::fmt::Display;

use isocade_fonts::Styled;

use crate::{Context, Cue, Lang, Moves, Rules};

/// What a piece of text means. A terminal shows it as a colour; a pipe shows plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Ordinary text.
    Plain,
    /// A heading.
    Title,
    /// Background, such as walls or a legend.
    Faint,
    /// A gain.
    Good,
    /// A loss or a danger.
    Bad,
    /// Something to notice or to choose.
    Notice,
    /// The player, or a figure of theirs.
    Own,
    /// A refusal.
    Error,
}

/// A game's text front end. Its own state, such as an open submenu, is never saved.
pub trait Terminal<R: Rules> {
    /// Describes how things stand, at the start or after a load, and ends with a prompt.
    fn open(&mut self, context: &Context<R>, page: &mut Page);

    /// Turns a command, which has been trimmed and may be empty, into moves.
    fn control(&mut self, context: &Context<R>, command: &str, page: &mut Page, moves: &mut Moves<R::Move>);

    /// Tells what came of the command, even if it made no move, and ends with a prompt or a quit.
    fn show(&mut self, context: &Context<R>, events: &[R::Event], page: &mut Page);

    /// Whether a real terminal should send each key as a command, with the arrows as `w`, `a`, `s` and `d`.
    fn takes_single_keys(&self) -> bool {
        false
    }
}

/// One reply of a [`Terminal`].
#[derive(Debug)]
pub struct Page {
    /// The player's language.
    pub lang: Lang,
    /// The width to wrap to, in characters.
    pub columns: usize,
    /// What to print.
    pub text: Styled<Ink>,
    /// Whether a real terminal should clear its screen first.
    pub clears_screen: bool,
    /// Whether to stop after printing.
    pub quits: bool,
    /// What the game asks to have stored.
    pub cues: Vec<Cue>,
}

impl Page {
    /// An empty page.
    pub fn new(lang: Lang, columns: usize) -> Self {
        Self { lang, columns, text: Styled::new(), clears_screen: false, quits: false, cues: Vec::new() }
    }

    /// Adds text to the current line. A page that ends without a line break ends in a prompt.
    pub fn span(&mut self, ink: Ink, text: impl Display) -> &mut Self {
        self.text.push(text, ink);
        self
    }

    /// Adds text and ends the line, without wrapping.
    pub fn line(&mut self, ink: Ink, text: impl Display) -> &mut Self {
        self.span(ink, text).end_line()
    }

    /// Ends the line, or leaves a blank one.
    pub fn end_line(&mut self) -> &mut Self {
        self.span(Ink::Plain, '\n')
    }

    /// Adds text wrapped to the page, hanging from wherever the current line has got to.
    pub fn paragraph(&mut self, ink: Ink, text: impl Display) -> &mut Self {
        let indent = self.text.text().chars().rev().take_while(|&letter| letter != '\n').count();
        let room = self.columns.saturating_sub(indent).max(1);
        for (index, line) in wrap(&text.to_string(), room).into_iter().enumerate() {
            let margin = if index == 0 || line.is_empty() { 0 } else { indent };
            self.line(ink, format_args!("{:margin$}{line}", ""));
        }
        self
    }

    /// Saves the game and stops after this page.
    pub fn save_and_quit(&mut self) {
        self.cues.push(Cue::Leave);
        self.quits = true;
    }
}

/// Breaks at plain spaces only, so that French punctuation stays with its word.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut line = String::new();
        for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
            if !line.is_empty() && line.chars().count() + word.chars().count() >= columns {
                lines.push(std::mem::take(&mut line));
            }
            line.extend((!line.is_empty()).then_some(' ').into_iter().chain(word.chars()));
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_hangs_from_its_label() {
        let mut page = Page::new(Lang::Fr, 16);
        page.span(Ink::Notice, "A. ").paragraph(Ink::Plain, "Un café serré et vite\u{a0}!\n\nMerci");
        assert_eq!(page.text.text(), "A. Un café serré\n   et vite\u{a0}!\n\n   Merci\n");
    }
}
