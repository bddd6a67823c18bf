//! The icons, from the logo that `scripts/web` names in `$ISOCADE_LOGO`.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree, roxmltree};

/// Each icon's name and side, and how many of its pixels make one of the logo's. A launcher may crop the
/// maskable one to a circle of 80% of its side.
const ICONS: [(&str, u32, u32); 3] = [("icon-192", 192, 3), ("icon-512", 512, 9), ("icon-maskable", 512, 7)];

pub fn write(folder: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=ISOCADE_LOGO");
    let Ok(source) = std::env::var("ISOCADE_LOGO") else { return Ok(()) };
    println!("cargo::rerun-if-changed={source}");
    let logo = render(&source)?;
    for (name, side, scale) in ICONS {
        let mut icon = Pixmap::new(side, side).ok_or("an icon has no area")?;
        icon.fill(Color::from_rgba8(0x37, 0x2f, 0x70, 0xff));
        let margin = |length: u32| ((side - length * scale) / 2) as f32;
        let place = Transform::from_scale(scale as f32, scale as f32)
            .post_translate(margin(logo.width()), margin(logo.height()));
        icon.draw_pixmap(0, 0, logo.as_ref(), &PixmapPaint::default(), place, None);
        save(&icon, &folder.join(name).with_extension("png"))?;
    }
    Ok(())
}

/// At its own size, so that it is enlarged as pixel art.
fn render(source: &str) -> Result<Pixmap, Box<dyn Error>> {
    let text = fs::read_to_string(source)?;
    let document = roxmltree::Document::parse(&text)?;
    let tree = Tree::from_xmltree(&document, &Options::default(), &Resolvers::default())?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut logo = Pixmap::new(width, height).ok_or("the logo has no area")?;
    resvg::render(&tree, Transform::identity(), &mut logo.as_mut());
    Ok(logo)
}

fn save(icon: &Pixmap, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, icon.width(), icon.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(icon.data())?;
    Ok(writer.finish()?)
}
