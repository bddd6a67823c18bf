//! A face as pixels: the art, plus the accented letters and kerning that follow from it.

mod accents;
mod kerning;
mod parse;
mod shape;
mod typeface;

pub use parse::parse;
pub use shape::Shape;
pub use typeface::Design;

/// Every face with its file name, in the order of `Face::ALL`.
pub fn all() -> Result<[(&'static str, Design); 6], String> {
    let read = |name, art| parse(art).map_err(|error| format!("art/{name}.txt: {error}"));
    let heading = read("heading", include_str!("../../art/heading.txt"))?;
    let display = heading.doubled();
    Ok([
        ("small", read("small", include_str!("../../art/small.txt"))?),
        ("text", read("text", include_str!("../../art/text.txt"))?),
        ("bold", read("bold", include_str!("../../art/bold.txt"))?),
        ("heading", heading),
        ("display", display),
        ("segment", read("segment", include_str!("../../art/segment.txt"))?),
    ])
}
