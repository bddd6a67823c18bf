//! The wrapping of a save state: a header, the contents, and zeros up to a fixed size.

use isocade_engine::{Lang, Text};
use twox_hash::XxHash64;

use crate::text;

/// The size of every state. Netplay needs it never to change.
pub const SIZE: usize = 1 << 20;
/// The most that the contents may take.
pub(crate) const ROOM: usize = SIZE - HEADER;

const MAGIC: &[u8; 8] = b"ISOCADE\x1a";
const VERSION: u64 = 1;
/// The magic, then four little-endian words: the version, the build's hash, and the contents' length and hash.
const HEADER: usize = 40;

/// Why a state was not loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Something else wrote it.
    Foreign,
    /// It is cut short or altered, as this says.
    Damaged(String),
    /// Its format is a later one.
    Newer,
    /// Other code wrote it, whose animations and rules may differ.
    OtherBuild,
}

impl Refusal {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub(crate) fn words(&self) -> Text {
        match self {
            Self::Foreign => text::state::FOREIGN,
            Self::Damaged(_) => text::state::DAMAGED,
            Self::Newer => text::state::NEWER,
            Self::OtherBuild => text::state::OTHER_BUILD,
        }
    }

    /// For the log.
    pub(crate) fn line(&self) -> String {
        let words = self.words().get(Lang::En);
        if let Self::Damaged(cause) = self { format!("{words} Cause: {cause}") } else { words.to_owned() }
    }
}

/// Writes the start of `out`, unless it is too small.
pub(crate) fn wrap(contents: &[u8], build: u64, out: &mut [u8]) -> Option<()> {
    let (header, rest) = out.split_at_mut_checked(HEADER)?;
    let body = rest.get_mut(..contents.len())?;
    let words =
        [u64::from_le_bytes(*MAGIC), VERSION, build, contents.len() as u64, XxHash64::oneshot(0, contents)];
    header.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
    body.copy_from_slice(contents);
    Some(())
}

/// The contents of a state that `build` wrote.
pub(crate) fn unwrap(state: &[u8], build: u64) -> Result<&[u8], Refusal> {
    let cut_short = || Refusal::damaged("it is cut short");
    if !MAGIC.starts_with(&state[..state.len().min(MAGIC.len())]) {
        return Err(Refusal::Foreign);
    }
    let (header, rest) = state.split_at_checked(HEADER).ok_or_else(cut_short)?;
    let [version, writer, length, hash] =
        [1, 2, 3, 4].map(|word| u64::from_le_bytes(header.as_chunks().0[word]));
    if version > VERSION {
        return Err(Refusal::Newer);
    } else if (version, writer) != (VERSION, build) {
        return Err(Refusal::OtherBuild);
    } else if state.len() < SIZE {
        return Err(cut_short());
    }
    let contents =
        usize::try_from(length).ok().and_then(|length| rest.get(..length)).ok_or_else(cut_short)?;
    (XxHash64::oneshot(0, contents) == hash)
        .then_some(contents)
        .ok_or_else(|| Refusal::damaged("its checksum is wrong"))
}
