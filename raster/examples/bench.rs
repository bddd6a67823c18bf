//! Times one reference scene: `bench blocks|spheres|particles [--shot OUT.png]`. Prints one line of JSON.

mod common;

use std::error::Error;
use std::time::Instant;

use isocade_raster::reference::{COMPARED_FRAME, Reference, SIZE, Workload};
use isocade_raster::{Image, simd};

const WARM_UP_FRAMES: usize = 20;
const TIMED_FRAMES: usize = 200;
const USAGE: &str = "usage: bench blocks|spheres|particles [--shot OUT.png]";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (name, shot) = match arguments.as_slice() {
        [name] => (name, None),
        [name, flag, path] if flag == "--shot" => (name, Some(path)),
        _ => return Err(USAGE.into()),
    };
    let workload = name.to_str().and_then(Workload::from_name).ok_or(USAGE)?;
    let (mut reference, mut image) = (Reference::new(workload), Image::new(SIZE.x, SIZE.y));
    let time = |frame: usize| {
        let start = Instant::now();
        reference.draw(&mut image, frame as u32);
        start.elapsed()
    };
    let mut times =
        (0..WARM_UP_FRAMES + TIMED_FRAMES).map(time).collect::<Vec<_>>().split_off(WARM_UP_FRAMES);
    times.sort_unstable();
    if let Some(path) = shot {
        reference.draw(&mut image, COMPARED_FRAME);
        common::save_png(&image, path.as_ref())?;
    }
    let median_ms = times[TIMED_FRAMES / 2].as_secs_f64() * 1e3;
    println!(
        r#"[{{"name": "{}", "simd": "{}", "median_ms": {median_ms:.4}}}]"#,
        workload.name(),
        simd::name()
    );
    Ok(())
}
