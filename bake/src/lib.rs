//! Work done at build time: hashing source, checking text tables, and turning SVG art into pixels so that the
//! program carries no SVG renderer.
//!
//! A crate lists this one under `[build-dependencies]`, calls [`svg_folder`] from its `build.rs`, and reads
//! each picture with `isocade_raster::baked!("NAME")`.
//!
//! `shape-rendering="crispEdges"` gives hard pixels. resvg uses the build machine's trigonometry for
//! rotations, arcs, blurs and stroked cubics, so art that uses them may differ by a pixel from one build
//! platform to another.

mod encode;
mod files;
mod source;
mod text;

use std::fs;
use std::path::Path;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, roxmltree};

use self::files::{Cause, Failure, MAX_SIDE, blame, files_with_extension};
pub use self::source::source_hash;

/// Renders each `NAME.svg` of a folder, at its declared size, to `$OUT_DIR/NAME.image`.
///
/// The folder is relative to the calling package. On any failure, this ends the build script with a message
/// that names the file.
pub fn svg_folder(folder: impl AsRef<Path>) {
    run(folder.as_ref(), bake_folder);
}

/// Writes the constants of the package's `text/LANG.toml` tables, for `isocade_engine::text_tables!`.
///
/// If the tables differ in their keys or holes, this ends the build script with a message that names the key.
pub fn text_tables() {
    run(Path::new("text"), |folder, out_dir| {
        let target = out_dir.join("text.rs");
        fs::write(&target, text::constants(folder)?).map_err(blame(&target))
    });
}

fn run(folder: &Path, bake: fn(&Path, &Path) -> Result<(), Failure>) {
    // Cargo watches everything in a folder, so this covers added and removed files too.
    println!("cargo::rerun-if-changed={}", folder.display());
    let result = match std::env::var_os("OUT_DIR") {
        Some(out_dir) => bake(folder, Path::new(&out_dir)).map_err(|failure| failure.to_string()),
        None => Err("OUT_DIR is not set: call this from a build script".to_owned()),
    };
    if let Err(message) = result {
        eprintln!("error: {message}");
        std::process::exit(1);
    }
}

fn bake_folder(folder: &Path, out_dir: &Path) -> Result<(), Failure> {
    let sources = files_with_extension(folder, "svg")?;
    // A picture whose source is gone must stop compiling here as it would in a fresh checkout.
    for stale in files_with_extension(out_dir, "image")? {
        fs::remove_file(&stale).map_err(blame(&stale))?;
    }
    for source in sources {
        let text = fs::read_to_string(&source).map_err(blame(&source))?;
        let picture = render(&text).map_err(blame(&source))?;
        let target = out_dir.join(source.file_name().unwrap_or_default()).with_extension("image");
        fs::write(&target, encode::encode(&picture)).map_err(blame(&target))?;
    }
    Ok(())
}

fn render(svg: &str) -> Result<Pixmap, Cause> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(svg, options)?;
    // resvg is built without fonts or image decoders, and would drop these in silence.
    let mut tags = document.descendants().map(|node| node.tag_name().name());
    if let Some(tag) = tags.find(|&tag| matches!(tag, "text" | "image")) {
        return Err(Cause::Unsupported(tag.to_owned()));
    }
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let pixmap = (width.max(height) <= MAX_SIDE).then(|| Pixmap::new(width, height));
    let mut pixmap = pixmap.flatten().ok_or(Cause::TooLarge(width, height))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

#[cfg(test)]
mod tests;
