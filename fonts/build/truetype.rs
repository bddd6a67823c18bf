//! Encodes a design as TrueType, with just the tables that fontdue reads.
//!
//! One font unit is one pixel, and the baseline is at zero. Outlines are rectangles on the pixel grid, so
//! rasterising at one pixel per unit covers each pixel wholly or not at all.

use std::collections::BTreeMap;
use std::error::Error;

use write_fonts::FontBuilder;
use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::types::{GlyphId, Tag};

use crate::design::{Design, Shape};

const UNITS_PER_EM: u16 = 32;

/// The bytes of the font file.
pub fn encode(design: &Design) -> Result<Vec<u8>, Box<dyn Error>> {
    // TrueType keeps glyph 0 for missing characters.
    let missing = design.shapes.get(&char::REPLACEMENT_CHARACTER).ok_or("U+FFFD is not drawn")?;
    let ids: BTreeMap<char, u16> = design.shapes.keys().copied().zip(1..).collect();

    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    for shape in [missing].into_iter().chain(design.shapes.values()) {
        let outline = outline(shape, design.cap_height);
        outlines.add_glyph(&outline)?;
        metrics.push(LongMetric::new(u16::try_from(shape.width + design.letter_space)?, outline.bbox.x_min));
    }
    let (glyf, loca, loca_format) = outlines.build();
    let count = u16::try_from(metrics.len())?;
    let head =
        Head { units_per_em: UNITS_PER_EM, index_to_loc_format: loca_format as i16, ..Head::default() };

    Ok(FontBuilder::new()
        .add_table(&head)?
        .add_table(&Hhea { number_of_h_metrics: count, ..Hhea::default() })?
        .add_table(&Maxp::new(count))?
        .add_table(&Hmtx::new(metrics, Vec::new()))?
        .add_table(&Cmap::from_mappings(ids.iter().map(|(&character, &id)| (character, GlyphId::from(id))))?)?
        .add_table(&glyf)?
        .add_table(&loca)?
        .add_raw(Tag::new(b"kern"), kern_table(design, &ids)?)
        .build())
}

/// Covers the ink with rectangles that do not overlap, taking tall ones first because stems are tall.
fn outline(shape: &Shape, cap_height: i32) -> SimpleGlyph {
    let mut glyph = SimpleGlyph::default();
    let mut uncovered = shape.ink.clone();
    while let Some(&(left, top)) = uncovered.first() {
        let (mut right, mut bottom) = (left, top);
        while uncovered.contains(&(left, bottom)) {
            bottom += 1;
        }
        while (top..bottom).all(|y| uncovered.contains(&(right, y))) {
            right += 1;
        }
        uncovered.retain(|(x, y)| !((left..right).contains(x) && (top..bottom).contains(y)));
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        let points = corners.map(|(x, y)| CurvePoint::on_curve(x as i16, (cap_height - y) as i16));
        glyph.contours.push(Contour::from(points.to_vec()));
    }
    glyph.recompute_bounding_box();
    glyph
}

/// A `kern` table with one format 0 subtable. fontdue reads no GPOS, and write-fonts writes no `kern`.
fn kern_table(design: &Design, ids: &BTreeMap<char, u16>) -> Result<Vec<u8>, Box<dyn Error>> {
    const HEADER_BYTES: usize = 14;
    const PAIR_BYTES: u16 = 6;
    const HORIZONTAL: u16 = 1;

    let length = u16::try_from(HEADER_BYTES + design.kerning.len() * usize::from(PAIR_BYTES))
        .map_err(|_| "too many kerning pairs for one subtable")?;
    let count = design.kerning.len() as u16;
    let search_steps = count.checked_ilog2().unwrap_or(0) as u16;
    let search_range = PAIR_BYTES << search_steps;
    let range_shift = (count * PAIR_BYTES).saturating_sub(search_range);

    let (version, subtables) = (0, 1);
    let header =
        [version, subtables, version, length, HORIZONTAL, count, search_range, search_steps, range_shift];
    let pairs =
        design.kerning.iter().flat_map(|((left, right), &shift)| [ids[left], ids[right], shift as u16]);
    Ok(header.into_iter().chain(pairs).flat_map(u16::to_be_bytes).collect())
}
