//! Finds where an edit has changed the scenery, so that the rest need not be drawn again.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use super::{cursor, world};
use crate::rules::tuning::MAP_CELLS;
use crate::rules::{Flow, Piece, Track, fit};

/// The mark of an open end is lower than this.
const MARK_LEVELS: i32 = 2;

/// All that is drawn over one cell.
#[derive(Clone, Copy, Default, PartialEq)]
struct Column {
    fingerprint: u64,
    top: i32,
    /// How many cells it spreads to either side.
    reach: i32,
}

impl Column {
    fn add(&mut self, top: i32, reach: i32, traits: &[i32]) {
        let bytes = traits.iter().flat_map(|it| it.to_le_bytes()).chain(self.fingerprint.to_le_bytes());
        self.fingerprint = math::stable_hash(bytes);
        (self.top, self.reach) = (self.top.max(top), self.reach.max(reach));
    }
}

type Columns = [[Column; MAP_CELLS as usize]; MAP_CELLS as usize];

/// What the scenery showed when last asked.
#[derive(Default)]
pub struct Survey {
    /// The track's fingerprint, and the piece that was left out.
    subject: Option<(u64, Option<Piece>)>,
    columns: Columns,
}

impl Survey {
    /// The pixels of `camera`'s view in which `track`, less the piece `left_out`, may differ from the last one.
    pub fn changes(&mut self, track: &Track, left_out: Option<Piece>, camera: &Camera) -> Rect {
        let (subject, mut changed) = (Some((track.fingerprint(), left_out)), Rect::default());
        if self.subject != subject {
            let columns = columns(track, left_out);
            let pairs = self.columns.as_flattened().iter().zip(columns.as_flattened());
            for (index, (old, new)) in (0..).zip(pairs).filter(|(_, (old, new))| old != new) {
                let cell = ivec2(index % MAP_CELLS, index / MAP_CELLS);
                let (top, reach) = (old.top.max(new.top), old.reach.max(new.reach));
                changed = changed.union(world::column_area(camera, cell, top, reach));
            }
            *self = Self { subject, columns };
        }
        changed
    }
}

/// A thing's place in the drawing order counts, since that settles whose outline wins.
fn columns(track: &Track, left_out: Option<Piece>) -> Columns {
    let mut columns = Columns::default();
    for (index, &piece) in track.pieces().iter().enumerate() {
        let (design, support) = (track.design(index).number as i32, track.support(index) as i32);
        let is_left_out = i32::from(left_out == Some(piece));
        let traits = [index as i32, piece.level, piece.heading.quarters(), design, support, is_left_out];
        let column = &mut columns[piece.cell.y as usize][piece.cell.x as usize];
        column.add(piece.top(), piece.reach().max_element(), &traits);
    }
    for (index, end) in (0..).zip(cursor::still_ends(track)) {
        let (cell, is_inlet) = (end.next_cell(), i32::from(fit::flow_at(track, end) == Flow::In));
        let traits = [index, end.level, end.heading.quarters(), is_inlet];
        columns[cell.y as usize][cell.x as usize].add(end.level + MARK_LEVELS, 0, &traits);
    }
    columns
}
