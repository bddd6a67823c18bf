//! Turns a line into a command, or says what is wrong with it.

use super::{Line, go::Go};
use crate::rules::{Board, Cell, FenError, Holes, NotationError, Refusal, Size};

/// Far more than can be counted from the start position.
const MAX_PERFT_DEPTH: u8 = 12;
const LONGEST_MESSAGE: usize = 200;

pub enum Command {
    Uai,
    IsReady,
    /// Also `uainewgame`: the position is all that one search leaves to the next.
    Position(Board),
    /// With what was wrong in it, if anything was.
    Go(Go, Option<String>),
    Perft(u8),
    Stop,
    Quit,
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("{0}")]
    Unreadable(String),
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
    #[error("expected: perft DEPTH, from 0 to {MAX_PERFT_DEPTH}")]
    PerftUsage,
}

pub fn start_board() -> Board {
    Board::start(Size::Seven, Holes::Open)
}

impl Command {
    /// `None` for a blank line.
    pub fn parse(line: &Line) -> Result<Option<Self>, LineError> {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        if let ["go", limits @ ..] = &words[..] {
            let (go, ignored) = Go::parse(limits);
            let remark =
                ignored.map(|word| format!("ignoring {word:?}: it is not a limit with a usable number"));
            return Ok(Some(Self::Go(go, line.fault.clone().or(remark).map(brief))));
        }
        if let Some(fault) = &line.fault {
            return Err(LineError::Unreadable(fault.clone()));
        }
        let Some((&name, arguments)) = words.split_first() else { return Ok(None) };
        Ok(Some(match name {
            "uai" => Self::Uai,
            "isready" => Self::IsReady,
            "uainewgame" => Self::Position(start_board()),
            "position" => Self::Position(board(arguments)?),
            "perft" => Self::Perft(perft_depth(arguments).ok_or(LineError::PerftUsage)?),
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            "setoption" => return Err(LineError::NoOptions),
            _ => return Err(LineError::Unknown(name.to_owned())),
        }))
    }
}

/// Cuts short a message, which may quote a very long word.
pub fn brief(message: impl ToString) -> String {
    message.to_string().chars().take(LONGEST_MESSAGE).collect()
}

fn board(words: &[&str]) -> Result<Board, LineError> {
    let (setup, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut board = match setup {
        ["startpos"] => start_board(),
        ["fen", fen @ ..] => fen.join(" ").parse()?,
        _ => return Err(LineError::PositionUsage),
    };
    if board.size() != Size::Seven {
        return Err(LineError::Size(board.size().width()));
    }
    for text in moves.iter().skip(1) {
        play(&mut board, text)?;
    }
    Ok(board)
}

fn perft_depth(words: &[&str]) -> Option<u8> {
    let [depth] = words else { return None };
    depth.parse().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH)
}

/// Plays `b6`, `a7c5` or `0000`. A clone may also name its source.
fn play(board: &mut Board, text: &str) -> Result<(), LineError> {
    let ply = match text.parse::<Cell>() {
        Ok(to) => board.clone_to(to).ok_or(Refusal::OutOfReach(to)),
        Err(_) => Ok(text.parse()?),
    };
    ply.and_then(|ply| board.play(ply)).map_err(|refusal| LineError::Illegal(text.to_owned(), refusal))?;
    Ok(())
}
