//! What is kept between runs, and how files are read. The formats are described in `docs/formats.md`.

mod bindings;
mod cabinet;
mod dailies;
mod file;
mod ghosts;
pub(crate) mod players;
mod records;
mod save;
mod settings;
mod shelf;
mod slot;
mod statistics;

pub use bindings::{Bindings, Meaning};
pub use dailies::{A_DAY, Attempt};
pub use file::{Decoder, FileError, MAX_FILE_BYTES, decode_text, parse_json};
pub use records::{Records, Score, Table};
pub use settings::{Scaling, Settings};
pub use shelf::{Imported, Shelf, StoredPlay};
pub use slot::{Document, MOST_PUT_AWAY, Slot};
pub(crate) use statistics::Recent;
pub use statistics::Statistics;

pub(crate) use cabinet::{Cabinet, Choices, Overrides};
pub(crate) use dailies::{Dailies, Outcome};
pub(crate) use file::{Allowance, document, open, parse_json_text, split_line, typed};
pub(crate) use ghosts::StoredGhosts;
pub(crate) use players::Players;
pub(crate) use save::{Save, Summary};
#[cfg(not(target_family = "wasm"))]
pub(crate) use shelf::ledger;
