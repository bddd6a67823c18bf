//! Walks the edges of a convex face down its rows, exactly, and with no division after the first row.

use glam::{IVec2, Vec2};

use super::small::SUBPIXELS;

/// A corner in subpixels, with its depth in pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Vertex {
    pub at: IVec2,
    pub depth: f32,
    /// A texture position or the halves of a packed normal, as the face's ink needs.
    pub varying: Vec2,
}

/// A fraction that grows by a fixed amount for each row, kept as a quotient and a remainder.
#[derive(Clone, Copy, Default)]
struct Edge {
    is_left: bool,
    divisor: i64,
    value: (i64, i64),
    per_row: (i64, i64),
}

/// The edges of a triangle or a quadrilateral that are not level. Level ones are left to the range of rows.
pub(super) struct Edges {
    edges: [Edge; 4],
    count: usize,
}

impl Edges {
    /// Starts at row `y`.
    pub fn new(vertices: &[Vertex], y: i32) -> Self {
        let (mut edges, mut count) = ([Edge::default(); 4], 0);
        let (mut previous, subpixels) = (vertices[vertices.len() - 1].at, i64::from(SUBPIXELS));
        for vertex in vertices {
            let (from, along) = (previous.as_i64vec2(), (vertex.at - previous).as_i64vec2());
            previous = vertex.at;
            if along.y != 0 {
                // The edge function is `column * along.y * SUBPIXELS - crossing`.
                let crossing = from.x * along.y + (i64::from(y) * subpixels - from.y) * along.x;
                let (sign, divisor) = (-along.y.signum(), along.y.abs() * subpixels);
                let [value, per_row] = [crossing, along.x * subpixels]
                    .map(|term| ((sign * term).div_euclid(divisor), (sign * term).rem_euclid(divisor)));
                edges[count] = Edge { is_left: along.y > 0, divisor, value, per_row };
                count += 1;
            }
        }
        Self { edges, count }
    }

    /// The columns of the next row, within `first..end`, whose centres the face covers.
    #[inline(always)]
    pub fn next_span(&mut self, first: i32, end: i32) -> (i32, i32) {
        let (mut from_x, mut to_x) = (i64::from(first), i64::from(end));
        for edge in &mut self.edges[..self.count] {
            let (quotient, remainder) = edge.value;
            if edge.is_left {
                from_x = from_x.max(-quotient);
            } else {
                to_x = to_x.min(-quotient);
            }
            let carry = i64::from(remainder + edge.per_row.1 >= edge.divisor);
            edge.value =
                (quotient + edge.per_row.0 + carry, remainder + edge.per_row.1 - carry * edge.divisor);
        }
        (from_x.min(end.into()) as i32, to_x.max(first.into()) as i32)
    }
}
