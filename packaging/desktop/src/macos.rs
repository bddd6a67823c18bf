//! The icon of the macOS bundle.

use anyhow::Result;
use icns::IconType::*;
use icns::{IconElement, IconFamily};

use crate::logo::Logo;

pub fn icon(logo: &Logo) -> Result<Vec<u8>> {
    let (mut family, mut file) = (IconFamily::new(), Vec::new());
    for kind in
        [RGBA32_16x16_2x, RGBA32_32x32_2x, RGBA32_128x128, RGBA32_256x256, RGBA32_512x512, RGBA32_512x512_2x]
    {
        family.elements.push(IconElement::new(kind.ostype(), logo.png(kind.pixel_width())?));
    }
    family.write(&mut file)?;
    Ok(file)
}
