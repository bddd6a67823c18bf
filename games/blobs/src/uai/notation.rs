//! Moves as the protocol writes them: a clone is just its landing cell.

use super::command::LineError;
use crate::rules::{Board, Cell, Ply, Refusal};

pub fn write(ply: Ply) -> String {
    match ply {
        Ply::Blob { to, .. } if ply.is_clone() => to.to_string(),
        _ => ply.to_string(),
    }
}

/// Plays `b6`, `a7c5` or `0000`. A clone may also name its source.
pub fn play(board: &mut Board, text: &str) -> Result<(), LineError> {
    let ply = match text.parse::<Cell>() {
        Ok(to) => board.clone_to(to).ok_or(Refusal::OutOfReach(to)),
        Err(_) => Ok(text.parse()?),
    };
    ply.and_then(|ply| board.play(ply)).map_err(|refusal| LineError::Illegal(text.to_owned(), refusal))?;
    Ok(())
}
