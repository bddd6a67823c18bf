//! Sound, through rodio and ALSA into a pipe. The pipe's reader sets the pace, as a sound card would.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::Path;
use std::process::Command;
use std::thread;

use isocade_engine::sounds::FRAMES_PER_TICK;
use isocade_shell::run::Tape;

use crate::program::Program;
use crate::xvfb::Xvfb;
use crate::{mirror, wait_until};

const TICKS: u32 = 180;
const SILENCE: [i16; 2] = [0; 2];

fn plug_in(xvfb: &Xvfb) {
    assert!(Command::new("mkfifo").arg(xvfb.path("speaker")).status().unwrap().success());
    let config = r#"pcm.default { type file; file "speaker"; format raw; slave.pcm { type null } }"#;
    fs::write(xvfb.path("alsa.conf"), config).unwrap();
}

/// The first `count` frames from the first that is not silent. Closing the pipe then loses the device.
fn listen(pipe: &Path, count: usize) -> Vec<[i16; 2]> {
    let pipe = pipe.to_owned();
    let listener = thread::spawn(move || {
        let mut pipe = BufReader::new(File::open(pipe).unwrap());
        // A device that takes every format is given floats.
        let mut sample = || {
            let mut bytes = [0; 4];
            pipe.read_exact(&mut bytes).unwrap();
            (f32::from_ne_bytes(bytes) * 32768.0) as i16
        };
        let frames = std::iter::repeat_with(|| [sample(), sample()]);
        frames.skip_while(|&frame| frame == SILENCE).take(count).collect()
    });
    wait_until("sound", || listener.is_finished());
    listener.join().unwrap()
}

#[test]
fn the_song_is_heard_exactly_and_comes_back_with_its_device() {
    let mut mirror = mirror::launcher().observed_by(Tape::default());
    mirror.wait(TICKS);
    let song: Vec<_> = mirror.observer.frames.into_iter().skip_while(|&frame| frame == SILENCE).collect();
    assert!(song.len() > TICKS as usize * FRAMES_PER_TICK / 2);

    let xvfb = Xvfb::new();
    plug_in(&xvfb);
    let program = Program::start(&xvfb, "--presenter software");
    for time in [1, 2] {
        let heard = listen(&xvfb.path("speaker"), song.len());
        assert_eq!(heard.iter().zip(&song).position(|(heard, song)| heard != song), None, "time {time}");
        wait_until("word of the loss", || program.complaints().contains("the audio device was lost"));
    }
    program.stop("TERM");
}

#[test]
fn no_sound_card_is_one_clear_line() {
    let xvfb = Xvfb::new();
    let program = Program::start(&xvfb, "--presenter software");
    let mut mirror = mirror::launcher();
    mirror::settle(&mut mirror, "");
    xvfb.wait_to_show("the silent launcher", &mirror::doubled(&mut mirror.app));
    wait_until("word of the silence", || !program.complaints().is_empty());
    program.wait_until_asleep();
    let complaints = program.stop("TERM");
    assert!(complaints.starts_with("isocade: warning: no audio device"), "{complaints}");
    assert_eq!(complaints.lines().count(), 1, "{complaints}");
}
