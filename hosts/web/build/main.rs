//! Bakes the text tables. Also makes the page and the icons, which `scripts/web` takes from `$OUT_DIR`.

mod icons;
mod page;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    isocade_bake::text_tables();
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    page::write(&folder)?;
    icons::write(&folder)
}
