//! `isocade bench`.

mod song;
mod subject;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use isocade_engine::raster::reference::{COMPARED_FRAME, Workload};
use isocade_registry::GAMES;
use isocade_shell::MENU;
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
    /// Reference scenes (blocks, spheres, particles) or games, or `menu` for the launcher; all by default
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
    /// Time every frame of the bot's whole game, and not only its busiest part
    #[arg(long)]
    whole: bool,
    /// Time the mixing of each song under eight effects, and not the picture
    #[arg(long, conflicts_with_all = ["shot", "whole"])]
    sound: bool,
    /// Write frame 100 of the one scene named
    #[arg(long, value_name = "F.png")]
    shot: Option<PathBuf>,
}

#[derive(Serialize)]
struct Timing {
    name: &'static str,
    median_ms: f64,
    p99_ms: f64,
    first_ms: f64,
    max_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    resize_ms: Option<f64>,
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
        let scenes = names
            .iter()
            .map(|name| if self.sound { song::open(name) } else { subject::open(name, self.whole, shared) });
        let scenes = scenes.collect::<Result<Vec<_>, _>>()?;

        let mut timings = Vec::new();
        for (name, (mut scene, first)) in names.into_iter().zip(scenes) {
            let timing @ Timing { median_ms, p99_ms, first_ms, max_ms, .. } = time(name, &mut *scene, first)?;
            if let Some(path) = &self.shot {
                let mut scene = subject::open(name, false, shared)?.0;
                (0..=COMPARED_FRAME).try_for_each(|_| scene.next_frame().map(drop))?;
                scene.image().map_or(Ok(()), |image| outputs::write_png(path, image))?;
            }
            if !self.json {
                console::print(format_args!(
                    "{name:<10} median {median_ms:7.3} ms   p99 {p99_ms:7.3} ms   max {max_ms:7.3} ms   first {first_ms:7.3} ms"
                ))?;
            }
            timings.push(timing);
        }
        if self.json { console::print_json(&timings) } else { Ok(()) }
    }

    fn names(&self) -> Result<Vec<&'static str>, Failure> {
        let games = isocade_shell::with_cup(GAMES).map(|game| game.info.id);
        let known: Vec<_> =
            Workload::ALL.into_iter().map(Workload::name).chain(games).chain([MENU]).collect();
        let find = |name: &String| {
            let found = known.iter().copied().find(|known| known.eq_ignore_ascii_case(name));
            found
                .ok_or_else(|| Failure::BadInput(format!("unknown scene {name:?}; use {}", known.join(", "))))
        };
        match (self.names.is_empty(), self.sound) {
            (false, _) => self.names.iter().map(find).collect(),
            (true, false) => Ok(known),
            (true, true) => Ok(known[Workload::ALL.len()..].to_vec()),
        }
    }
}

fn time(name: &'static str, scene: &mut dyn Subject, first: Duration) -> Result<Timing, Failure> {
    let (mut times, mut dearest) = (Vec::new(), Duration::ZERO);
    if let Some(frames) = scene.fair_sample() {
        for _ in 0..WARM_UP_FRAMES {
            dearest = dearest.max(scene.next_frame()?);
        }
        let started = Instant::now();
        while times.is_empty() || (times.len() < frames && started.elapsed() < TIME_LIMIT) {
            times.push(scene.next_frame()?);
        }
    } else {
        while times.is_empty() || !scene.has_ended() {
            times.push(scene.next_frame()?);
        }
    }
    times.sort_unstable();
    let ms = |time: Duration| time.as_nanos() as f64 / 1e6;
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    Ok(Timing {
        name,
        median_ms: ms(percentile(50)),
        p99_ms: ms(percentile(99)),
        first_ms: ms(first),
        max_ms: ms(dearest.max(percentile(100))),
        resize_ms: scene.app().map(subject::resize).map(ms),
    })
}
