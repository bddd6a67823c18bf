//! Turns a line into a command, or says what is wrong with it.

use super::{Line, go::Go};
use crate::rules::{Board, Cell, Holes, Ply, Refusal, Size};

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

pub fn start_board() -> Board {
    Board::start(Size::Seven, Holes::Open)
}

impl Command {
    /// `None` for a blank line.
    pub fn parse(line: &Line) -> Result<Option<Self>, String> {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        if let ["go", limits @ ..] = &words[..] {
            let (go, ignored) = Go::parse(limits);
            let remark =
                ignored.map(|word| format!("ignoring {word:?}: it is not a limit with a usable number"));
            return Ok(Some(Self::Go(go, line.fault.clone().or(remark).map(brief))));
        }
        if let Some(fault) = &line.fault {
            return Err(fault.clone());
        }
        let Some((&name, arguments)) = words.split_first() else { return Ok(None) };
        Ok(Some(match name {
            "uai" => Self::Uai,
            "isready" => Self::IsReady,
            "uainewgame" => Self::Position(start_board()),
            "position" => Self::Position(board(arguments)?),
            "perft" => Self::Perft(perft_depth(arguments)?),
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            "setoption" => return Err("this engine has no options".to_owned()),
            _ => return Err(format!("unknown command {name:?}")),
        }))
    }
}

/// Cuts short a message, which may quote a very long word.
pub fn brief(message: String) -> String {
    message.chars().take(LONGEST_MESSAGE).collect()
}

fn board(words: &[&str]) -> Result<Board, String> {
    let (setup, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut board = match setup {
        ["startpos"] => start_board(),
        ["fen", fen @ ..] => fen.join(" ").parse().map_err(|cause| format!("bad FEN: {cause}"))?,
        _ => return Err("expected: position startpos|fen FEN [moves MOVE...]".to_owned()),
    };
    if board.size != Size::Seven {
        return Err(format!("the board must be 7x7, not {0}x{0}", board.size.width()));
    }
    for text in moves.iter().skip(1) {
        play(&mut board, text)?;
    }
    Ok(board)
}

fn perft_depth(words: &[&str]) -> Result<u8, String> {
    let depth = words.join(" ").parse().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH);
    depth.ok_or_else(|| format!("expected: perft DEPTH, from 0 to {MAX_PERFT_DEPTH}"))
}

/// Plays `b6`, `a7c5` or `0000`. A clone may also name its source.
fn play(board: &mut Board, text: &str) -> Result<(), String> {
    let ply = match text.parse::<Cell>() {
        Ok(to) => board.clone_to(to).ok_or(Refusal::OutOfReach(to)),
        Err(_) => Ok(text.parse::<Ply>().map_err(|cause| cause.to_string())?),
    };
    ply.and_then(|ply| board.play(ply)).map_err(|refusal| format!("illegal move {text}: {refusal}"))?;
    Ok(())
}
