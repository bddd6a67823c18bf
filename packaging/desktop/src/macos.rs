//! The icon of the macOS bundle.

use anyhow::Result;

use crate::logo::Logo;

/// The kinds of `.icns` entry that hold a PNG, and their sides. The first two are 16 and 32 at double density.
const ENTRIES: [(&[u8; 4], u32); 6] =
    [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512), (b"ic10", 1024)];

pub fn icon(logo: &Logo) -> Result<Vec<u8>> {
    let mut entries = Vec::new();
    for (kind, side) in ENTRIES {
        entries.extend(chunk(kind, &logo.png(side)?));
    }
    Ok(chunk(b"icns", &entries))
}

/// A kind, a length that counts these eight bytes too, and the content.
fn chunk(kind: &[u8; 4], content: &[u8]) -> Vec<u8> {
    [kind, &(content.len() as u32 + 8).to_be_bytes(), content].concat()
}
