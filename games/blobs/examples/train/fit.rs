//! Fits the net to lessons, by Adam on the cross-entropy of the chance to win.
//!
//! An input's weights are a sum of parts, most of them shared with similar inputs, so that a rare input
//! learns from common ones. Every batch rounds the sums as the file will, so rounding costs nothing later.

use std::array::from_fn;
use std::collections::BTreeMap;

use isocade_blobs::rules::search::inputs::{Input, ROWS};
use isocade_blobs::rules::search::net::{OUTPUT_DIVISOR, UNITS};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::games::{Lesson, SCORE_SCALE, logistic};

const EPOCHS: usize = 16;
const BATCH: usize = 2048;
/// The first step, in units of a stored weight. It falls evenly to nothing.
const RATE: f32 = 0.15;
/// What a unit passes on below zero, at first, so that none dies. It is gone half way through.
const LEAK: f32 = 0.3;
/// One lesson in this many is kept back, from the last games, to measure the error.
const HELD_OUT: usize = 20;
/// The output's weights take the row after the inputs'.
const OUTPUT: usize = ROWS;

type Layer = [f32; UNITS];

/// Weights that are learnt together, with Adam's two running means.
#[derive(Clone, Default)]
struct Part {
    weights: Layer,
    slope: Layer,
    square: Layer,
    /// The rows that it adds to.
    rows: Vec<usize>,
}

/// Returns the file of weights.
pub fn fit(lessons: &mut [Lesson]) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let (taught, held_out) = lessons.split_at_mut(lessons.len() - lessons.len() / HELD_OUT);
    let mut parts = parts(&mut random);
    let (steps, mut step) = (EPOCHS * taught.len().div_ceil(BATCH), 0);
    for epoch in 1..=EPOCHS {
        taught.shuffle(&mut random);
        for batch in taught.chunks(BATCH) {
            let progress = step as f32 / steps as f32;
            let (_, slopes) = study(&rounded(&parts), batch, LEAK * (1.0 - 2.0 * progress).max(0.0));
            let rate = RATE * (1.0 - progress);
            parts.iter_mut().for_each(|part| part.descend(&slopes, rate));
            step += 1;
        }
        eprintln!("epoch {epoch}: mean square error {:.5}", study(&rounded(&parts), held_out, 0.0).0);
    }
    let rows = rounded(&parts);
    let order = [OUTPUT].into_iter().chain(Input::all().map(|input| input.row().into()));
    order.flat_map(|row| rows[row]).map(|weight| (weight as i8).cast_unsigned()).collect()
}

fn parts(random: &mut Xoshiro256PlusPlus) -> Vec<Part> {
    let mut families = BTreeMap::<_, Vec<usize>>::new();
    for input in Input::all() {
        let row = input.row();
        let mut names = vec![("alone", row, 0, 0)];
        match input {
            Input::Cell { terrain, state, own, foe } => {
                let state = state as u16;
                names.extend([("counts", state, own, foe), ("terrain", state, terrain, 0)]);
            }
            Input::Room(_) => names.push(("bias", 0, 0, 0)),
            Input::OwnGain(_) | Input::FoeGain(_) => {}
        }
        names.into_iter().for_each(|name| families.entry(name).or_default().push(row.into()));
    }
    let mut parts = vec![Part {
        weights: from_fn(|unit| if unit % 2 == 0 { 12.0 } else { -12.0 }),
        rows: vec![OUTPUT],
        ..Part::default()
    }];
    for ((kind, ..), rows) in families {
        let weights = from_fn(|_| if kind == "terrain" { random.random_range(-3.0..3.0) } else { 0.0 });
        parts.push(Part { weights, rows, ..Part::default() });
    }
    parts
}

impl Part {
    fn descend(&mut self, slopes: &[Layer], rate: f32) {
        let mut slope = [0.0; UNITS];
        self.rows.iter().for_each(|&row| add(&mut slope, &slopes[row]));
        // An input that the batch lacks has taught nothing.
        if slope == [0.0; UNITS] {
            return;
        }
        self.slope = from_fn(|unit| 0.9 * self.slope[unit] + 0.1 * slope[unit]);
        self.square = from_fn(|unit| 0.995 * self.square[unit] + 0.005 * slope[unit] * slope[unit]);
        self.weights =
            from_fn(|unit| self.weights[unit] - rate * self.slope[unit] / (self.square[unit].sqrt() + 1e-9));
    }
}

fn rounded(parts: &[Part]) -> Vec<Layer> {
    let mut rows = vec![[0.0; UNITS]; OUTPUT + 1];
    for part in parts {
        part.rows.iter().for_each(|&row| add(&mut rows[row], &part.weights));
    }
    for weight in rows.as_flattened_mut() {
        *weight = f32::from((*weight + 0.5f32.copysign(*weight)) as i8);
    }
    rows
}

/// The mean square error, and the slope of the loss for each row.
fn study(rows: &[Layer], lessons: &[Lesson], leak: f32) -> (f64, Vec<Layer>) {
    let (mut squares, mut slopes) = (0.0, vec![[0.0; UNITS]; rows.len()]);
    let mut seen = Vec::new();
    for Lesson { island, node, chance } in lessons {
        seen.clear();
        island.look(node, |row| seen.push(usize::from(row)));
        let mut units = [0.0; UNITS];
        seen.iter().for_each(|&row| add(&mut units, &rows[row]));
        let gates = units.map(|unit| if unit > 0.0 { 1.0 } else { leak });
        let sum: f32 = (0..UNITS).map(|unit| units[unit] * gates[unit] * rows[OUTPUT][unit]).sum();
        let error = logistic(sum / OUTPUT_DIVISOR as f32 / SCORE_SCALE) - chance;
        squares += f64::from(error * error);
        add(&mut slopes[OUTPUT], &from_fn(|unit| error * units[unit] * gates[unit]));
        let slope = from_fn(|unit| error * gates[unit] * rows[OUTPUT][unit]);
        seen.iter().for_each(|&row| add(&mut slopes[row], &slope));
    }
    (squares / lessons.len() as f64, slopes)
}

fn add(sum: &mut Layer, layer: &Layer) {
    *sum = from_fn(|unit| sum[unit] + layer[unit]);
}
