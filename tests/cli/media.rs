//! Clips and sound files, decoded and compared with the run.

use gif::{ColorOutput, DecodeOptions};
use isocade_engine::raster::Image;
use isocade_engine::sounds::wav;
use isocade_shell::Launch;
use isocade_shell::run::{Runner, Tape};
use isocade_shell::script::Script;

use crate::sandbox::Sandbox;

/// What the library makes of `script`, with no command line in between.
fn reference(script: &str) -> (Image, Tape) {
    let script: Script = script.parse().unwrap();
    let launch = Launch::new(isocade::GAMES, script.header.clone());
    let mut runner = Runner::new(launch).unwrap().observed_by(Tape::default());
    runner.play(script).unwrap();
    (runner.app.draw(1.0).clone(), runner.observer)
}

/// The picture that a clip ends on, as RGB, and its length in hundredths of a second.
fn play_gif(bytes: &[u8]) -> (Vec<u8>, u32) {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).unwrap();
    let stride = usize::from(decoder.width());
    let (mut screen, mut hundredths) = (vec![[0; 3]; stride * usize::from(decoder.height())], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers would slow this frame down");
        hundredths += u32::from(frame.delay);
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                screen[(top + at / width) * stride + left + at % width] = [red, green, blue];
            }
        }
    }
    (screen.into_flattened(), hundredths)
}

#[test]
fn a_clip_lasts_as_long_as_the_run_and_ends_on_its_last_frame() {
    let sandbox = Sandbox::new();
    let script = "game menu\ntap @settings\nwait 30\nkey Down\nwait 26\n";
    sandbox.feed("run --script - --gif m.gif", script).json();
    let ((shown, hundredths), drawn) = (play_gif(&sandbox.read("m.gif")), reference(script).0.to_rgb());
    assert_eq!((hundredths, shown.len()), (100, drawn.len()));
    assert!(shown.iter().zip(drawn).all(|(shown, drawn)| shown.abs_diff(drawn) <= 3));
}

#[test]
fn a_clip_keeps_its_first_size_and_is_never_empty() {
    let sandbox = Sandbox::new();
    for script in ["wait 0", "wait 1\nsize 360x800\nwait 2\nsize 480x360\nwait 2\n"] {
        sandbox.feed("run menu --script - --gif m.gif", script).json();
        let (shown, hundredths) = play_gif(&sandbox.read("m.gif"));
        assert!(shown.len() == 640 * 360 * 3 && hundredths > 0);
    }
}

#[test]
fn the_shot_and_the_sound_are_exactly_those_of_the_run() {
    let sandbox = Sandbox::new();
    let script = "game menu\nsize 360x480\ntap @settings\nwait 58\n";
    sandbox.feed("run --script - --wav m.wav --shot m.png", script).json();
    let (image, tape) = reference(script);
    assert!(tape.frames.len() == 48_000 && tape.frames.iter().any(|frame| frame[0] != 0));
    assert!(sandbox.read("m.wav") == wav(&tape.frames));
    assert!(sandbox.read("m.png") == isocade_shell::picture::to_png(&image).unwrap());
}
