//! The small models and pictures. None depends on the run, so they are built once, on first use. The large ones are in
//! the [`Cache`](super::Cache), and go with it.

use std::sync::LazyLock;

use isocade_engine::raster::flat::Mask;

use super::costume::Costume;
use super::props::Props;

pub static COSTUME: LazyLock<Costume> = LazyLock::new(Costume::new);
pub static PROPS: LazyLock<Props> = LazyLock::new(Props::new);
/// The glow round a bulb.
pub static HALO: LazyLock<Mask> = LazyLock::new(|| Mask::soft_disc(17));
