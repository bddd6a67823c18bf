//! Each game's update and draw, as a share of llvmpipe's time for `blocks`.

use isocade_engine::raster::reference::Workload;
use isocade_registry::GAMES;

use crate::outcome::Outcome;
use crate::rig::{self, Peer, Rig};
use crate::table::{Table, mark};
use crate::timing;

/// How many median frames, and how many at the 99th percentile, must fit in llvmpipe's one.
const LEAST_FRAMES: [f64; 2] = [12.0, 5.0];

pub fn measure(rig: &Rig) -> Outcome<String> {
    let mut peer_ms = f64::INFINITY;
    let mut turns: Vec<_> = GAMES.iter().map(|game| (game.info.id, Vec::new())).collect();
    for _ in 0..rig.rounds {
        peer_ms = peer_ms.min(rig::time(&mut rig.peer(Peer::Llvmpipe, Workload::Blocks))?.median_ms);
        for (id, timings) in &mut turns {
            timings.push(rig::time(&mut rig.ours(id))?);
        }
    }

    let headings = ["Game", "Median ms", "Share", "Target", "99th percentile ms", "Share", "Target"];
    let mut table = Table::new("Games", headings);
    let cells = |ms: f64, least: f64| {
        let frames = peer_ms / ms;
        [format!("{ms:.2}"), format!("1/{frames:.1}"), format!("≤ 1/{least}: {}", mark(frames >= least))]
    };
    for (id, timings) in turns {
        let [median, median_share, median_mark] =
            cells(timing::best(timings.iter().map(|it| it.median_ms)), LEAST_FRAMES[0]);
        let [p99, p99_share, p99_mark] =
            cells(timing::best(timings.iter().filter_map(|it| it.p99_ms)), LEAST_FRAMES[1]);
        table.add([format!("`{id}`"), median, median_share, median_mark, p99, p99_share, p99_mark]);
    }
    Ok(format!("{table}\n\nShares are of llvmpipe's {peer_ms:.2} ms for `blocks`, in the same rounds."))
}
