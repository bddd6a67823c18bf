//! Splits the module, so that the launcher can start before the games' code has arrived.
//!
//! `launcher.wasm` is the module with a trap in place of each function that only a play needs, and zeros in place of
//! each late file. Reading zeros does not trap, so a late file must be one that only a play reads, or a baked image,
//! whose zeros fail to decode.
//!
//! `rest.bin` holds the patches that make it whole again, in order. A patch is three little-endian `u32`, which are
//! where it starts, the bytes that it removes and the bytes that it inserts, and then the inserted bytes.
//! `site/app/join.js` applies them. The file is packed with LZMA, which makes it a quarter smaller than gzip does.

mod module;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use memchr::memmem;

use self::module::Module;

/// Parts of the mangled names of the ways into a play. The shell reaches a game's rules and views only through a
/// cartridge and its machine, and the physics and the charts have tables of their own. A mistake here costs only a wait.
const PLAY_ENTRIES: [&str; 6] =
    ["AnyMachine$GT$", "cartridge5start", "cartridge4load", "rapier3d", "parry3d", "tiny_skia"];
/// A function of three bytes: no locals, `unreachable`, `end`.
const TRAP: [u8; 4] = [3, 0, 0x00, 0x0b];

/// A piece of the launcher's module, and what replaces it in the whole, if anything does.
struct Piece {
    early: Vec<u8>,
    late: Option<Vec<u8>>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, folder, late_files @ ..] = &Vec::from_iter(std::env::args_os().map(PathBuf::from))[..]
    else {
        return Err("usage: isocade-web-split MODULE FOLDER [LATE_FILE...]".into());
    };
    let bytes = fs::read(input)?;
    let module = Module::parse(&bytes)?;
    let (mut launcher, mut rest) = (Vec::new(), Vec::new());
    for Piece { early, late } in code(&module)?.into_iter().chain(data(module.after_code, late_files)?) {
        if let Some(late) = late {
            for number in [launcher.len(), early.len(), late.len()] {
                rest.extend(u32::try_from(number)?.to_le_bytes());
            }
            rest.extend(late);
        }
        launcher.extend(early);
    }
    fs::write(folder.join("launcher.wasm"), launcher)?;
    Ok(fs::write(folder.join("rest.bin"), pack(&rest)?)?)
}

fn pack(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    // Code has no alignment for the position bits to learn.
    let options = LzmaOptions { pb: 0, lc: 4, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    writer.finish()
}

/// All that comes before the data.
fn code(module: &Module) -> Result<Vec<Piece>, Box<dyn Error>> {
    let is_early = module.reached(|name| !PLAY_ENTRIES.iter().any(|entry| name.contains(entry)));
    let mut code = vec![Piece { early: number(module.functions.len()), late: None }];
    let functions = Vec::from_iter(module.functions.iter().zip(is_early));
    for run in functions.chunk_by(|a, b| a.1 == b.1) {
        let bodies =
            run.iter().flat_map(|(it, _)| [number(it.body.len()), it.body.to_vec()]).flatten().collect();
        code.push(match run[0].1 {
            true => Piece { early: bodies, late: None },
            false => Piece { early: TRAP.repeat(run.len()), late: Some(bodies) },
        });
    }
    if code.iter().all(|piece| piece.late.is_none()) {
        return Err("no function is left for later; does the module have its names?".into());
    }
    let early_size = code.iter().map(|piece| piece.early.len()).sum();
    let whole_size = code.iter().map(|piece| piece.late.as_ref().unwrap_or(&piece.early).len()).sum();
    let head = [
        Piece { early: module.before_code.to_vec(), late: None },
        Piece { early: number(early_size), late: Some(number(whole_size)) },
    ];
    Ok(head.into_iter().chain(code).collect())
}

fn data(bytes: &[u8], late_files: &[PathBuf]) -> Result<Vec<Piece>, Box<dyn Error>> {
    let mut spans = BTreeMap::new();
    for path in late_files {
        let file = fs::read(path)?;
        let start =
            memmem::find(bytes, &file).ok_or_else(|| format!("the module lacks {}", path.display()))?;
        spans.insert(start, file);
    }
    let (mut pieces, mut end) = (Vec::new(), 0);
    for (start, file) in spans {
        let between = bytes.get(end..start).ok_or("two late files overlap in the module")?;
        end = start + file.len();
        pieces.push(Piece { early: between.to_vec(), late: None });
        pieces.push(Piece { early: vec![0; file.len()], late: Some(file) });
    }
    pieces.push(Piece { early: bytes[end..].to_vec(), late: None });
    Ok(pieces)
}

fn number(value: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    leb128::write::unsigned(&mut bytes, value as u64).expect("a vector takes any write");
    bytes
}
