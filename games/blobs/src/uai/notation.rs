//! Moves as the protocol writes them: a clone is just its landing cell.

use super::command::LineError;
use crate::rules::{Cell, Move, Position, Refusal};

pub fn write(mv: Move) -> String {
    match mv {
        Move::Blob { to, .. } if mv.is_clone() => to.to_string(),
        _ => mv.to_string(),
    }
}

/// Plays `b6`, `a7c5` or `0000`. A clone may also name its source.
pub fn play(position: &mut Position, text: &str) -> Result<(), LineError> {
    let mv = match text.parse::<Cell>() {
        Ok(to) => position.clone_to(to).ok_or(Refusal::OutOfReach(to)),
        Err(_) => Ok(text.parse()?),
    };
    mv.and_then(|mv| position.play(mv)).map_err(|refusal| LineError::Illegal(text.to_owned(), refusal))?;
    Ok(())
}
