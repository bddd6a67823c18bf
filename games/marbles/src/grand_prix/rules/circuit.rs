//! The generated circuit. A *place* on it is a distance along it from the line, and one across it from its middle.

use isocade_engine::prelude::*;

pub const STATIONS: usize = 120;
/// A row across the track holds one piece or one cactus.
pub const ROWS: usize = 20;
pub const LANES: usize = 3;
/// A spot is a lane of a row.
pub const SPOTS: usize = ROWS * LANES;
/// Half the size of the ground that any circuit fits on.
pub const EXTENT: Vec2 = vec2(13.9, 8.5);
pub const HALF_WIDTH: f32 = 2.25;
const NARROW_HALF_WIDTH: f32 = 1.7;
/// No row is nearer than this after the line, or before it, where the grid is.
const CLEAR: (f32, f32) = (4.0, 6.5);
const TIGHTEST_BEND: f32 = 0.33;
/// The two long sides stay this far apart, which leaves room for the podium.
const LEAST_INFIELD: f32 = 7.8;
const TRIES: u32 = 60;

/// A cross-section of the track.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub middle: Vec2,
    /// Of length one, to the right of travel.
    pub across: Vec2,
    /// The curvature, positive to the right.
    pub bend: f32,
    pub half_width: f32,
}

/// A closed track. It follows from the seed, so is not saved.
#[derive(Clone, Debug, Default)]
pub struct Circuit {
    pub stations: Vec<Station>,
    pub length: f32,
    /// For each row, how far across it a cactus stands.
    pub cacti: [Option<f32>; ROWS],
}

impl Circuit {
    pub fn new(seed: u64) -> Self {
        let random = &mut Random::new(seed, "circuit");
        // The tries grow tamer, down to a plain oval, which always fits.
        let mut wildness = (0..TRIES).rev().map(|left| (2.0 * left as f32 / TRIES as f32).min(1.0));
        let mut circuit = Self::through(&corners(1.0, random));
        while let Some(wildness) = wildness.next().filter(|_| !circuit.is_roomy()) {
            circuit = Self::through(&corners(wildness, random));
        }
        for (first, last) in [(3, 6), (11, 16)] {
            circuit.narrow(random.int(first, last) as usize);
        }
        // None grows on the first rows, which climb the lift.
        for rows in [7..10, 11..15, 16..19] {
            let rows = rows.map(|row| (row, circuit.at(circuit.row_along(row))));
            let wide = Vec::from_iter(rows.filter(|(_, station)| station.half_width > HALF_WIDTH - 0.1));
            if let Some(&(row, Station { bend, .. })) = random.pick(&wide) {
                // In a bend it guards the short way round.
                let across = if bend.abs() > 0.12 { 1.45 * bend.signum() } else { random.between(-0.4, 0.4) };
                circuit.cacti[row] = Some(across);
            }
        }
        circuit
    }

    /// The closed B-spline of `corners`, at even steps.
    pub fn through(corners: &[Vec2]) -> Self {
        const STEPS: usize = 20;
        let point = |index: usize| {
            let (span, t) = (index / STEPS + corners.len() - 1, (index % STEPS) as f32 / STEPS as f32);
            let [a, b, c, d] = [0, 1, 2, 3].map(|step| corners[(span + step) % corners.len()]);
            let weight = |t: f32| 4.0 + t * t * (3.0 * t - 6.0);
            let u = 1.0 - t;
            (a * (u * u * u) + b * weight(t) + c * weight(u) + d * (t * t * t)) / 6.0
        };
        let fine = Vec::from_iter((0..=corners.len() * STEPS).map(point));
        let length: f32 = fine.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let (step, mut middles, mut passed) = (length / STATIONS as f32, Vec::new(), 0.0);
        for pair in fine.windows(2) {
            let span = pair[0].distance(pair[1]);
            while middles.len() < STATIONS && middles.len() as f32 * step < passed + span {
                middles.push(pair[0].lerp(pair[1], (middles.len() as f32 * step - passed) / span));
            }
            passed += span;
        }
        let station = |index: usize| {
            let [before, middle, after] = [STATIONS - 2, 0, 2].map(|it| middles[(index + it) % STATIONS]);
            let bend = (middle - before).normalize().perp_dot((after - middle).normalize()) / (2.0 * step);
            Station { middle, across: (after - before).normalize().perp(), bend, half_width: HALF_WIDTH }
        };
        Self { stations: (0..STATIONS).map(station).collect(), length, cacti: [None; ROWS] }
    }

    /// Whether no bend is too tight for the track's width, and the infield is open.
    pub fn is_roomy(&self) -> bool {
        let (far, near) = self.infield_between();
        self.stations.iter().all(|it| it.bend.abs() <= TIGHTEST_BEND) && near - far >= LEAST_INFIELD
    }

    /// How far the far side and the near side come in, about the middle.
    fn infield_between(&self) -> (f32, f32) {
        let sides = self.stations.iter().map(|it| it.middle).filter(|it| it.x.abs() < 4.0).map(|it| it.y);
        sides.fold((-EXTENT.y, EXTENT.y), |(far, near), y| match y < 0.0 {
            true => (far.max(y), near),
            false => (far, near.min(y)),
        })
    }

    /// The middle of the open ground inside.
    pub fn infield(&self) -> Vec2 {
        let (far, near) = self.infield_between();
        vec2(0.0, far.midpoint(near))
    }

    fn narrow(&mut self, row: usize) {
        let (neck, step) = (self.row_along(row), self.length / STATIONS as f32);
        for (index, station) in self.stations.iter_mut().enumerate() {
            let openness = math::progress((index as f32 * step - neck).abs(), 1.0, 4.5);
            station.half_width -= (HALF_WIDTH - NARROW_HALF_WIDTH) * (1.0 - math::ease_in_out(openness));
        }
    }

    /// The share of its lap that `along` is.
    pub fn share(&self, along: f32) -> f32 {
        // No marble is a lap behind the line, and this is cheaper than a remainder.
        let laps = along / self.length + 1.0;
        laps - laps as u32 as f32
    }

    pub fn at(&self, along: f32) -> Station {
        let index = self.share(along) * STATIONS as f32;
        let (from, to) =
            (self.stations[index as usize % STATIONS], self.stations[(index as usize + 1) % STATIONS]);
        let amount = index - index as u32 as f32;
        Station {
            middle: from.middle.lerp(to.middle, amount),
            across: from.across.lerp(to.across, amount),
            bend: math::lerp(from.bend, to.bend, amount),
            half_width: math::lerp(from.half_width, to.half_width, amount),
        }
    }

    /// Where `place` is on the ground.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let station = self.at(place.x);
        station.middle + station.across * place.y
    }

    /// The short way from one place to another on any lap, along the track and across it, in true lengths.
    pub fn offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        let along = (self.share(to.x - from.x + 3.5 * self.length) - 0.5) * self.length;
        let bend = self.stations[(self.share(from.x) * STATIONS as f32) as usize % STATIONS].bend;
        vec2(along * (1.0 - bend * from.y.midpoint(to.y)), to.y - from.y)
    }

    fn row_gap(&self) -> f32 {
        (self.length - CLEAR.0 - CLEAR.1) / (ROWS - 1) as f32
    }

    /// How far along the race the row with this `count` is. Counts go on from lap to lap.
    pub fn row_along(&self, count: usize) -> f32 {
        (count / ROWS) as f32 * self.length + CLEAR.0 + (count % ROWS) as f32 * self.row_gap()
    }

    /// The count of the row that is nearest to `along`, on the same lap.
    pub fn row_near(&self, along: f32) -> usize {
        let lap = (along / self.length) as usize;
        let row = (along - lap as f32 * self.length - CLEAR.0) / self.row_gap() + 0.5;
        lap * ROWS + (row as usize).min(ROWS - 1)
    }

    /// The place of `spot`.
    pub fn spot(&self, spot: usize) -> Vec2 {
        let along = self.row_along(spot / LANES);
        vec2(along, ((spot % LANES) as f32 - 1.0) * (self.at(along).half_width - 1.0))
    }
}

/// The corners of a circuit, from the middle of its near side. `wildness` is how far they stray from an oval's.
fn corners(wildness: f32, random: &mut Random) -> [Vec2; 12] {
    /// Half of the oval. The other half is the same, turned round.
    const HALF: [(f32, f32); 6] = [(0.0, 6.1), (4.6, 6.1), (9.6, 6.1), (12.4, 0.0), (9.6, -6.1), (4.6, -6.1)];
    let way = if random.chance(0.5) { 1.0 } else { -1.0 };
    // One long side always has a dent, so that the track bends both ways.
    let dent = if random.chance(0.3) { 0 } else { HALF.len() };
    let mut corners: [Vec2; 12] = std::array::from_fn(|index| {
        let (least, most) = match index % HALF.len() {
            _ if index == dent => (0.55, 0.85),
            0 => (0.0, 0.45),
            1 | 5 => (-0.3, 0.4),
            _ => (-0.5, 0.5),
        };
        let scale = vec2(way, 1.0 - wildness * random.between(least, most).max(0.0));
        Vec2::from(HALF[index % HALF.len()]) * scale * if index < HALF.len() { 1.0 } else { -1.0 }
    });
    for end in [3, 9] {
        corners[end].y =
            corners[end - 1].y.midpoint(corners[end + 1].y) + wildness * random.between(-1.0, 1.0);
    }
    corners
}
