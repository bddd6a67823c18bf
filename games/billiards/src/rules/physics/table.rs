//! The shape of a table: six cushions whose ends are cut back into jaws, and six holes between them.

use isocade_engine::glam::{DVec2, dvec2};

// Lengths here are in ball radii.
/// Between the points of a pocket's jaws: two balls.
const MOUTH: f64 = 4.0;
/// How far behind the cushion's nose a jaw ends.
const JAW_DEPTH: f64 = 1.3;
/// How far a jaw runs along the rail in that depth.
const CORNER_JAW_RUN: f64 = 1.55;
const SIDE_JAW_RUN: f64 = 0.35;
/// How far behind the noses a hole is centred, and its radius.
const CORNER_HOLE: (f64, f64) = (0.3, 1.85);
const SIDE_HOLE: (f64, f64) = (1.05, 1.55);

/// A hole. A ball drops once its centre is over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pocket {
    pub center: DVec2,
    pub radius: f64,
    /// The point midway between its jaws.
    pub mouth: DVec2,
    /// The points of its jaws.
    pub jaws: [DVec2; 2],
}

impl Pocket {
    /// The point to send a ball at.
    pub fn throat(&self) -> DVec2 {
        self.mouth.lerp(self.center, 0.25)
    }
}

/// A table, centred on the origin with its length along X.
#[derive(Clone, Debug)]
pub struct Table {
    /// From the middle to the cushions' noses.
    pub half: DVec2,
    /// Each cushion's outline: the back of a jaw, the two ends of the nose, and the back of the other jaw.
    pub cushions: [[DVec2; 4]; 6],
    /// The four corners, then the two sides.
    pub pockets: [Pocket; 6],
}

impl Table {
    pub(super) fn new(size: DVec2, radius: f64) -> Self {
        let half = size / 2.0;
        let (setback, depth) = (MOUTH * radius / std::f64::consts::SQRT_2, JAW_DEPTH * radius);
        let (corner_run, side_run) = (CORNER_JAW_RUN * radius, SIDE_JAW_RUN * radius);
        let (near, far, end) = (MOUTH * radius / 2.0, half.x - setback, half.y - setback);
        let long = [
            dvec2(near - side_run, half.y + depth),
            dvec2(near, half.y),
            dvec2(far, half.y),
            dvec2(far + corner_run, half.y + depth),
        ];
        let short = [
            dvec2(half.x + depth, -end - corner_run),
            dvec2(half.x, -end),
            dvec2(half.x, end),
            dvec2(half.x + depth, end + corner_run),
        ];
        let corner = Pocket {
            center: half + CORNER_HOLE.0 * radius,
            radius: CORNER_HOLE.1 * radius,
            mouth: half - setback / 2.0,
            jaws: [dvec2(far, half.y), dvec2(half.x, end)],
        };
        let side = Pocket {
            center: dvec2(0.0, half.y + SIDE_HOLE.0 * radius),
            radius: SIDE_HOLE.1 * radius,
            mouth: dvec2(0.0, half.y),
            jaws: [dvec2(-near, half.y), dvec2(near, half.y)],
        };
        let mirrors = [(1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0)];
        let mirrors = mirrors.map(DVec2::from);
        let cushion = |index| (if index < 4 { long } else { short }).map(|point| point * mirrors[index]);
        let pocket = |index| {
            let (pocket, mirror) = (if index < 4 { corner } else { side }, mirrors[index]);
            let jaws = pocket.jaws.map(|jaw| jaw * mirror);
            Pocket { center: pocket.center * mirror, mouth: pocket.mouth * mirror, jaws, ..pocket }
        };
        Self { half, cushions: std::array::from_fn(cushion), pockets: std::array::from_fn(pocket) }
    }

    /// Whether `point` is over the cloth, and `clearance` or more from every cushion.
    pub fn holds(&self, point: DVec2, clearance: f64) -> bool {
        let is_clear = |edge: &[DVec2]| {
            let (along, offset) = (edge[1] - edge[0], point - edge[0]);
            offset.distance(along * (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0)) >= clearance
        };
        point.abs().cmple(self.half).all()
            && self.cushions.iter().all(|outline| outline.windows(2).all(is_clear))
    }
}
