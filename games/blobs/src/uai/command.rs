//! Turns a line into a command, or says what is wrong with it.

use super::{go::Go, notation};
use crate::rules::{FenError, Layout, NotationError, Position, Refusal, Size};

/// Far more than can be counted from the start position.
const MAX_PERFT_DEPTH: u8 = 12;

pub enum Command {
    Uai,
    IsReady,
    /// Also `uainewgame`: the position is all that one search leaves to the next.
    Position(Position),
    Go(Go),
    Perft(u8),
    Stop,
    Quit,
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("the line is not valid UTF-8")]
    Encoding,
    #[error("the line is longer than {0} bytes")]
    TooLong(usize),
    #[error("unknown command {0:?}")]
    Unknown(String),
    #[error("this engine has no options")]
    NoOptions,
    #[error("expected: position startpos|fen FEN [moves MOVE...]")]
    PositionUsage,
    #[error("bad FEN: {0}")]
    Fen(#[from] FenError),
    #[error("the board must be 7x7, not {0}x{0}")]
    Size(u8),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("illegal move {0}: {1}")]
    Illegal(String, Refusal),
    #[error("unknown limit {0:?} after go")]
    UnknownLimit(String),
    #[error("{0} needs a whole number, 0 or more")]
    Number(String),
    #[error("expected: perft DEPTH, from 0 to {MAX_PERFT_DEPTH}")]
    PerftUsage,
}

pub fn start_position() -> Position {
    Position::start(Size::Seven, Layout::Open)
}

impl Command {
    /// `None` for a blank line.
    pub fn parse(line: &[u8]) -> Result<Option<Self>, LineError> {
        let line = str::from_utf8(line).map_err(|_| LineError::Encoding)?;
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let Some((&name, arguments)) = words.split_first() else { return Ok(None) };
        Ok(Some(match name {
            "uai" => Self::Uai,
            "isready" => Self::IsReady,
            "uainewgame" => Self::Position(start_position()),
            "position" => Self::Position(position(arguments)?),
            "go" => Self::Go(Go::parse(arguments)?),
            "perft" => Self::Perft(perft_depth(arguments).ok_or(LineError::PerftUsage)?),
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            "setoption" => return Err(LineError::NoOptions),
            _ => return Err(LineError::Unknown(name.to_owned())),
        }))
    }
}

fn position(words: &[&str]) -> Result<Position, LineError> {
    let (setup, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut position = match setup {
        ["startpos"] => start_position(),
        ["fen", fen @ ..] => fen.join(" ").parse()?,
        _ => return Err(LineError::PositionUsage),
    };
    if position.size() != Size::Seven {
        return Err(LineError::Size(position.size().width()));
    }
    for text in moves.iter().skip(1) {
        notation::play(&mut position, text)?;
    }
    Ok(position)
}

fn perft_depth(words: &[&str]) -> Option<u8> {
    let [depth] = words else { return None };
    depth.parse().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH)
}
