use std::collections::BTreeSet;

use isocade_raster::Image;
use tempfile::TempDir;

use super::*;

fn svg(attributes: &str, body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>"#)
}

/// Bakes a folder that holds only `cover.v2.svg`, and decodes the result.
fn bake(svg: &str) -> Result<Image, String> {
    let (art, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(art.path().join("cover.v2.svg"), svg).unwrap();
    bake_folder(art.path(), out.path()).map_err(|failure| failure.to_string())?;
    Ok(Image::from_baked(&fs::read(out.path().join("cover.v2.image")).unwrap()).unwrap())
}

#[test]
fn pixels_are_premultiplied_at_the_declared_size() {
    let body = r##"<rect width="1" height="1" fill="#123456"/>
                   <rect x="1" width="1" height="1" fill="#ff0000" fill-opacity="0.2"/>"##;
    let image = bake(&svg(r#"width="6" height="2" viewBox="0 0 3 1""#, body)).unwrap();
    assert_eq!(image.height(), 2);
    assert_eq!(image.row(1), [0xff12_3456, 0xff12_3456, 0x3333_0000, 0x3333_0000, 0, 0]);
}

#[test]
fn crisp_edges_give_hard_pixels() {
    let colors = |rendering: &str| {
        let body =
            r#"<circle cx="9.3" cy="10" r="7" fill="red" stroke="blue"/><path d="M1 1 19 6" stroke="blue"/>"#;
        let image = bake(&svg(&format!(r#"width="20" height="20" shape-rendering="{rendering}""#), body));
        image.unwrap().pixels().iter().copied().collect::<BTreeSet<_>>()
    };
    assert_eq!(colors("crispEdges"), BTreeSet::from([0, 0xff00_00ff, 0xffff_0000]));
    assert!(colors("auto").len() > 10);
}

#[test]
fn long_runs_and_long_literals_round_trip() {
    let body = r#"<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
                  <rect width="200" height="2" fill="url(#g)"/><circle cx="150" cy="30" r="20" fill="green"/>"#;
    let picture = render(&svg(r#"width="301" height="60""#, body)).unwrap();
    let bytes = encode::encode(&picture);
    let expected: Vec<_> = picture
        .pixels()
        .iter()
        .map(|p| u32::from_be_bytes([p.alpha(), p.red(), p.green(), p.blue()]))
        .collect();
    assert_eq!(Image::from_baked(&bytes).unwrap().pixels(), expected);
    assert!(bytes.len() < picture.data().len() / 10);
}

#[test]
fn failures_name_the_file_and_the_cause() {
    for (text, cause) in [
        ("<svg><g></svg>".to_owned(), "1:9"),
        (svg(r#"width="0" height="4""#, ""), "size"),
        (svg(r#"width="5000" height="4""#, ""), "5000x4"),
        (svg(r#"width="4" height="4""#, "<text>Hi</text>"), "<text>"),
    ] {
        let message = bake(&text).unwrap_err();
        assert!(message.contains("cover.v2.svg") && message.contains(cause), "{message}");
    }
    let out = TempDir::new().unwrap();
    let failure = bake_folder(&out.path().join("no-art"), out.path()).unwrap_err();
    assert!(failure.to_string().contains("no-art"));
}

#[test]
fn only_pictures_without_a_source_are_removed() {
    let (art, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(art.path().join("notes.txt"), "not art").unwrap();
    fs::write(out.path().join("old.image"), "").unwrap();
    fs::write(out.path().join("generated.rs"), "").unwrap();
    bake_folder(art.path(), out.path()).unwrap();
    assert!(!out.path().join("old.image").exists());
    assert!(out.path().join("generated.rs").exists());
}
