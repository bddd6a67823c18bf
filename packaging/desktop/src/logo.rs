//! The logo as a square icon of any size.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::shared_file::SharedFile;

const THEME_SIDES: [u32; 8] = [16, 24, 32, 48, 64, 128, 256, 512];
/// The logo is 46 pixels tall, so this draws it at whole scales in icons of 48 pixels and their multiples.
const FILL: f32 = 46.0 / 48.0;

pub struct Logo(Tree);

impl Logo {
    pub fn read(path: &Path) -> Result<Self> {
        let parse = || -> Result<Tree> {
            // The games want hard pixels. At the sizes of icons, those would only be jagged.
            let svg = fs::read_to_string(path)?.replace("crispEdges", "geometricPrecision");
            Ok(Tree::from_str(&svg, &Options::default(), &Resolvers::default())?)
        };
        parse().map(Self).with_context(|| format!("cannot read {}", path.display()))
    }

    /// The logo in the middle of a clear square, as a PNG.
    pub fn png(&self, side: u32) -> Result<Vec<u8>> {
        let mut pixmap = Pixmap::new(side, side).context("an icon needs an area")?;
        let size = self.0.size();
        let scale = side as f32 * FILL / size.width().max(size.height());
        let margin = |length: f32| (side as f32 - length * scale) / 2.0;
        let placing =
            Transform::from_scale(scale, scale).post_translate(margin(size.width()), margin(size.height()));
        resvg::render(&self.0, placing, &mut pixmap.as_mut());

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, side, side);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixmap.take_demultiplied())?;
        writer.finish()?;
        Ok(bytes)
    }

    /// The icons that freedesktop.org desktops look for.
    pub fn theme_icons(&self) -> Result<Vec<SharedFile>> {
        let icon = |side| {
            let path = format!("icons/hicolor/{side}x{side}/apps/isocade.png");
            Ok(SharedFile { path, bytes: self.png(side)? })
        };
        THEME_SIDES.into_iter().map(icon).collect()
    }
}
