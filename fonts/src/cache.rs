//! A face's glyphs, rasterised all at once so that no later frame allocates.

use fontdue::{Font, FontSettings};

use crate::{Bitmap, Glyph};

/// A glyph's place in its face.
#[derive(Clone, Copy)]
pub(crate) struct GlyphId(u16);

impl GlyphId {
    /// The box that stands in for a character that the face lacks.
    pub const MISSING: Self = Self(0);
}

pub(crate) struct GlyphCache {
    font: Font,
    glyphs: Vec<Glyph>,
}

impl GlyphCache {
    pub fn load(truetype: &[u8], cap_height: i32) -> Self {
        let font = Font::from_bytes(truetype, FontSettings::default()).expect("the build writes valid fonts");
        let glyphs = (0..font.glyph_count()).map(|id| rasterise(&font, id, cap_height)).collect();
        Self { font, glyphs }
    }

    pub fn find(&self, character: char) -> Option<GlyphId> {
        let id = self.font.lookup_glyph_index(character);
        (id != GlyphId::MISSING.0).then_some(GlyphId(id))
    }

    pub fn glyph(&self, id: GlyphId) -> &Glyph {
        &self.glyphs[usize::from(id.0)]
    }

    /// Pixels to add to the advance of `left` when `right` follows it.
    pub fn kerning(&self, left: GlyphId, right: GlyphId) -> i32 {
        self.font.horizontal_kern_indexed(left.0, right.0, self.font.units_per_em()).unwrap_or(0.0) as i32
    }
}

/// Rasterises at one pixel per font unit, where the outlines lie on the pixel grid.
fn rasterise(font: &Font, id: u16, cap_height: i32) -> Glyph {
    let (metrics, mut coverage) = font.rasterize_indexed(id, font.units_per_em());
    // fontdue sums areas in floating point; rounding makes the masks the same on every platform.
    for pixel in &mut coverage {
        *pixel = if *pixel >= 128 { 255 } else { 0 };
    }
    let (width, height) = (metrics.width as i32, metrics.height as i32);
    let ink = Bitmap { left: metrics.xmin, top: cap_height - metrics.ymin - height, width, height, coverage };
    Glyph { outline: ink.grown(), ink, advance: metrics.advance_width as i32 }
}
