//! The icon and manifest of the Windows program.
//!
//! They are written straight in the `.res` format, so that the build needs no resource compiler and the program
//! no build script.

use anyhow::Result;

use crate::logo::Logo;

const MANIFEST: &str = include_str!("../windows/isocade.manifest");
const ICON_SIDES: [u32; 6] = [16, 24, 32, 48, 64, 256];
const US_ENGLISH: u16 = 0x0409;

#[derive(Clone, Copy)]
enum Kind {
    /// Opens the file, and tells it from the 16-bit format.
    Marker = 0,
    Icon = 3,
    IconGroup = 14,
    Manifest = 24,
}

pub fn resources(logo: &Logo) -> Result<Vec<u8>> {
    let mut file = resource(Kind::Marker, 0, &[]);
    // A reserved word, 1 for icons and not cursors, and how many follow.
    let mut group = words([0, 1, ICON_SIDES.len() as u16]);
    for (id, side) in (1..).zip(ICON_SIDES) {
        let picture = logo.png(side)?;
        file.extend(resource(Kind::Icon, id, &picture));
        // Width and height, where 0 stands for 256, and no palette; then one plane of 32 bits.
        group.extend([side as u8, side as u8, 0, 0]);
        group.extend(words([1, 32]));
        group.extend((picture.len() as u32).to_le_bytes());
        group.extend(words([id]));
    }
    file.extend(resource(Kind::IconGroup, 1, &group));
    file.extend(resource(Kind::Manifest, 1, MANIFEST.as_bytes()));
    Ok(file)
}

fn resource(kind: Kind, id: u16, content: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: u32 = 32;
    /// Says that a number follows, and not a name.
    const NUMBERED: u16 = 0xFFFF;

    let language = if matches!(kind, Kind::Marker) { 0 } else { US_ENGLISH };
    let mut bytes = [content.len() as u32, HEADER_BYTES].map(u32::to_le_bytes).concat();
    // The zeros are versions and flags that Windows ignores.
    bytes.extend(words([NUMBERED, kind as u16, NUMBERED, id, 0, 0, 0, language, 0, 0, 0, 0]));
    bytes.extend(content);
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

fn words<const N: usize>(values: [u16; N]) -> Vec<u8> {
    values.map(u16::to_le_bytes).concat()
}
