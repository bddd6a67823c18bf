//! `isocade bench`.

mod subject;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use isocade_engine::raster::reference::{COMPARED_FRAME, Workload};
use isocade_registry::GAMES;
use serde::Serialize;

use self::subject::Subject;
use super::failure::Failure;
use super::shared::Shared;
use super::{console, outputs};

const WARM_UP_FRAMES: usize = 20;
/// A slow machine stops short of a scene's frames, after this long.
const TIME_LIMIT: Duration = Duration::from_secs(3);

#[derive(Debug, Args)]
pub struct Bench {
    /// Reference scenes (blocks, spheres, particles) or games; all by default
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
    /// Write frame 100 of the one scene named
    #[arg(long, value_name = "F.png")]
    shot: Option<PathBuf>,
}

#[derive(Serialize)]
struct Timing {
    name: &'static str,
    median_ms: f64,
    p99_ms: f64,
}

impl Bench {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let names = self.names()?;
        if self.shot.is_some() && names.len() != 1 {
            return Err(Failure::bad_input(
                "--shot needs one scene, as in `isocade bench blocks --shot b.png`",
            ));
        }
        outputs::check(&[("--load", &shared.load)], &[("--shot", &self.shot)])?;
        let scenes = names.iter().map(|name| subject::open(name, shared)).collect::<Result<Vec<_>, _>>()?;

        let mut timings = Vec::new();
        for (name, mut scene) in names.into_iter().zip(scenes) {
            if let Some(path) = &self.shot {
                (0..=COMPARED_FRAME).try_for_each(|_| scene.next_frame().map(drop))?;
                outputs::write_png(path, scene.image())?;
            }
            let timing @ Timing { median_ms, p99_ms, .. } = time(name, &mut *scene)?;
            if !self.json {
                console::print(format_args!("{name:<10} median {median_ms:7.3} ms   p99 {p99_ms:7.3} ms"))?;
            }
            timings.push(timing);
        }
        if self.json { console::print_json(&timings) } else { Ok(()) }
    }

    fn names(&self) -> Result<Vec<&'static str>, Failure> {
        let games = GAMES.iter().map(|game| game.info.id);
        let known: Vec<_> = Workload::ALL.into_iter().map(Workload::name).chain(games).collect();
        let find = |name: &String| {
            let found = known.iter().copied().find(|known| known.eq_ignore_ascii_case(name));
            found
                .ok_or_else(|| Failure::BadInput(format!("unknown scene {name:?}; use {}", known.join(", "))))
        };
        if self.names.is_empty() { Ok(known) } else { self.names.iter().map(find).collect() }
    }
}

fn time(name: &'static str, scene: &mut dyn Subject) -> Result<Timing, Failure> {
    (0..WARM_UP_FRAMES).try_for_each(|_| scene.next_frame().map(drop))?;
    let started = Instant::now();
    let mut times = vec![scene.next_frame()?];
    while times.len() < scene.timed_frames() && started.elapsed() < TIME_LIMIT {
        times.push(scene.next_frame()?);
    }
    times.sort_unstable();
    let percentile_ms =
        |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_nanos() as f64 / 1e6;
    Ok(Timing { name, median_ms: percentile_ms(50), p99_ms: percentile_ms(99) })
}
