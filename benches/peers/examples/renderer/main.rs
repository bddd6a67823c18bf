//! The scenes of `raster/src/reference.rs`, drawn by other Rust renderers and timed as `osmesa.c` times llvmpipe.
//!
//! Prints the median frame time as JSON. `OUT.rgb` gets frame 100 as rows of red, green and blue bytes.

mod geometry;
mod solids;
mod sprites;

use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

const USAGE: &str = "usage: renderer (euc blocks|spheres | tiny-skia|vello_cpu particles) [OUT.rgb]";

const WIDTH: u16 = 640;
const HEIGHT: u16 = 360;
const BACKGROUND: [u8; 3] = [16, 24, 40];
const PALETTE: [[f32; 3]; 4] = [[0.9, 0.2, 0.2], [0.2, 0.4, 0.9], [0.2, 0.8, 0.3], [0.9, 0.8, 0.2]];

const WARM_UP_FRAMES: u32 = 20;
const TIMED_FRAMES: u32 = 200;
const COMPARED_FRAME: u32 = 100;

trait Renderer {
    /// Clears the picture and draws the whole of a frame.
    fn draw(&mut self, frame: u32);
    /// Red, green, blue and a fourth byte for each pixel, from the top left.
    fn pixels(&self) -> &[u8];
}

fn main() -> ExitCode {
    let Err(error) = run(&env::args().skip(1).collect::<Vec<_>>()) else { return ExitCode::SUCCESS };
    eprintln!("renderer: {error}");
    ExitCode::FAILURE
}

fn run(arguments: &[String]) -> Result<(), String> {
    let ([peer, scene] | [peer, scene, _]) = arguments else { return Err(USAGE.into()) };
    let mut renderer: Box<dyn Renderer> = match (peer.as_str(), scene.as_str()) {
        ("euc", "blocks") => Box::new(solids::Euc::<false>::new(geometry::blocks())),
        ("euc", "spheres") => Box::new(solids::Euc::<true>::new(geometry::spheres())),
        ("tiny-skia", "particles") => Box::new(sprites::TinySkia::new()),
        ("vello_cpu", "particles") => Box::new(sprites::VelloCpu::new()),
        _ => return Err(USAGE.into()),
    };
    let time = |frame| {
        let start = Instant::now();
        renderer.draw(frame);
        start.elapsed()
    };
    let mut times: Vec<_> = (0..WARM_UP_FRAMES + TIMED_FRAMES).map(time).collect();
    let times = &mut times[WARM_UP_FRAMES as usize..];
    times.sort_unstable();
    println!(r#"[{{"name": "{scene}", "median_ms": {:.4}}}]"#, times[times.len() / 2].as_secs_f64() * 1e3);

    let Some(path) = arguments.get(2) else { return Ok(()) };
    renderer.draw(COMPARED_FRAME);
    let rgb: Vec<_> = renderer.pixels().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    fs::write(path, rgb).map_err(|error| format!("cannot write {path}: {error}"))
}
