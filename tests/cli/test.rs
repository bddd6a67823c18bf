//! `isocade test`: what passes, what fails, and what an update does.

use std::fs;
use std::io::Cursor;
use std::process::{Command, Stdio};

use isocade_engine::prelude::*;
use isocade_shell::picture::{from_png, to_png};

use crate::sandbox::{Outcome, Sandbox};

pub const PLAY: &str = "game snake\nshot start\nwait 30\nshot later\nhear sound\nwatch motion every 10\n";

/// A suite of one script, with its references.
pub fn approved(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a/b.txt", script);
    sandbox.run("test a --update").text();
    sandbox
}

impl Outcome {
    /// Checks for `status`, and that each of `lines` starts a line of the output.
    #[track_caller]
    pub fn lists(&self, status: i32, lines: &[&str]) -> &Self {
        assert_eq!(self.status, Some(status), "{self:#?}");
        for wanted in lines {
            assert!(
                self.stdout.lines().any(|line| line.starts_with(wanted)),
                "no {wanted:?} in\n{}",
                self.stdout
            );
        }
        self
    }
}

pub fn frame(sandbox: &Sandbox, name: &str) -> Image {
    from_png(Cursor::new(sandbox.read(name))).unwrap()
}

/// Paints a rectangle of a reference black.
pub fn deface(sandbox: &Sandbox, name: &str, area: Rect) {
    let mut image = frame(sandbox, name);
    image.fill_rect(area, Color::BLACK);
    sandbox.write(name, to_png(&image).unwrap());
}

#[test]
fn a_missing_reference_fails_until_an_update_writes_the_frame_that_run_gives() {
    let sandbox = Sandbox::new();
    sandbox.write("a/b.txt", PLAY);
    sandbox
        .run("test a")
        .lists(1, &["FAILED  a/b.txt:2: shot start: the reference a/b.start.png is missing"]);
    assert_eq!(sandbox.list("a"), ["b.txt"]);

    sandbox.run("test a --update").lists(0, &["added   a/b.later.png", "references: 0 matched, 4 added"]);
    assert_eq!(
        sandbox.list("a"),
        ["b.later.png", "b.motion.frames", "b.sound.audio", "b.start.png", "b.txt"]
    );
    sandbox
        .run("test a a/b.txt ./a")
        .lists(0, &["ok      a/b.txt", "references: 4 matched", "tests: 1 passed"]);
    assert_eq!(sandbox.list("isocade-results/a"), [""; 0]);
    sandbox.run("run --script a/b.txt --shot last.png").json();
    assert!(sandbox.read("last.png") == sandbox.read("a/b.later.png"));
}

#[test]
fn a_difference_is_counted_placed_and_shown_and_later_checks_still_run() {
    let sandbox = approved(PLAY);
    deface(&sandbox, "a/b.start.png", Rect::new(300, 100, 5, 2));
    deface(&sandbox, "a/b.later.png", Rect::new(200, 150, 1, 1));
    let outcome = sandbox.run("test a");
    outcome.fails(1, "approve it with --update").lists(
        1,
        &[
            "FAILED  a/b.txt:2: shot start: 10 pixels differ, from (300, 100) to (304, 101)",
            "        see isocade-results/a/b.txt.results/start.png",
            "FAILED  a/b.txt:4: shot later: 1 pixel differs, from (200, 150) to (200, 150)",
            "references: 2 matched, 2 failed",
        ],
    );
    let sheet = sandbox.read("isocade-results/a/b.txt.results/start.png");
    let mut reader = png::Decoder::new(Cursor::new(sheet)).read_info().unwrap();
    let mut rgb = vec![0; 3 * 640 * 360 * 3];
    reader.next_frame(&mut rgb).unwrap();
    let [expected, difference, actual] =
        [0, 1, 2].map(|panel| &rgb[3 * (100 * 1920 + panel * 640 + 300)..][..3]);
    assert!(expected == [0; 3] && difference == [255, 0, 255] && actual != [0; 3]);
    sandbox
        .run("test . --update")
        .lists(0, &["changed ./a/b.start.png: 10 pixels", "references: 2 matched, 2 changed"]);
}

#[test]
fn each_hear_and_watch_covers_its_own_stretch_and_leaves_it_to_be_played() {
    let script = |key| format!("game snake\nwait 30\nhear a\nwatch a\n{key}\nwait 58\nhear b\nwatch b\n");
    let sandbox = approved(&script("key Up"));
    sandbox.write("a/b.txt", script("key Escape"));
    let lines = ["FAILED  a/b.txt:7: hear b: it differs", "FAILED  a/b.txt:8: watch b: it differs"];
    sandbox.run("test a --results out").lists(1, &lines).lists(1, &["references: 2 matched"]);
    assert_eq!(sandbox.list("out/a/b.txt.results"), ["b.gif", "b.wav"]);
    sandbox.run("run --script a/b.txt --wav all.wav").json();
    let (stretch, all) = (sandbox.read("out/a/b.txt.results/b.wav"), sandbox.read("all.wav"));
    assert!(stretch.len() == 44 + 48_000 * 4 && all.ends_with(&stretch[44..]));
}

#[test]
fn an_unused_reference_fails_and_an_update_removes_nothing_else() {
    let sandbox = approved(PLAY);
    let picture = sandbox.read("a/b.start.png");
    for name in ["b.old.png", "gone.shot.png", "logo.png", "b.c.x.png", ".hidden.x.png"] {
        sandbox.write(&format!("a/{name}"), &picture);
    }
    sandbox.write("a/b.c.txt", "game snake\nshot x");
    sandbox.write("a/logo.dark.png", to_png(&Image::new(16, 16)).unwrap());
    sandbox
        .run("test a/b.txt")
        .lists(1, &["FAILED  a/b.old.png: no script uses this reference", "tests: 0 passed, 1 failed"]);
    sandbox.run("test a").lists(1, &["FAILED  a/gone.shot.png: no script uses", "tests: 1 passed, 2 failed"]);

    let mut files = sandbox.list("a");
    sandbox.run("test a --update").lists(0, &["removed a/b.old.png", "removed a/gone.shot.png"]);
    files.retain(|name| name != "b.old.png" && name != "gone.shot.png");
    assert_eq!(sandbox.list("a"), files);
    sandbox.run("test a").text();
    for name in ["b.old.png", "gone.shot.png"] {
        assert!(sandbox.read(&format!("isocade-results/a/{name}.results/{name}")) == picture);
    }
}

#[test]
fn a_script_that_is_broken_or_fails_a_step_fails_alone_and_approves_nothing() {
    let sandbox = approved(PLAY);
    let before = (sandbox.list("a"), sandbox.read("a/b.start.png"));
    sandbox.write("good.txt", "game snake\nexpect score 0");
    for (script, line) in [
        (
            "game snake\nseed 3\nshot start\nexpect score > 5\nshot new",
            ":4: expected score to be more than 5, but it is 0",
        ),
        (
            "game snake\nuntil score 9 within 2\nshot new",
            ":2: expected score to be 9 within 2 ticks, but it is 0; the script stops",
        ),
        ("game snake\nseed 3\nshot start\ntap @nothing", ":4: there is no target"),
        ("game snake\nshot start\njump", ":3: unknown step"),
        ("game snake\nshot start\nshot START", ":3: shot START: line 2 has the same name"),
        ("game snake\nshot ../../out", ":2: the name"),
        ("game snake\nshot ..\\out", ":2: the name"),
        ("game snake\nshot my shot", ":2: a name is one word"),
        ("game chess\nshot start", ":1: unknown game"),
        ("shot start", ": it names no game"),
    ] {
        sandbox.write("a/b.txt", script);
        let lines = [&format!("FAILED  a/b.txt{line}"), "ok      good.txt"];
        sandbox.run("test a good.txt --update").lists(1, &lines);
        assert!((sandbox.list("a"), sandbox.read("a/b.start.png")) == before, "{script}");
    }
}

#[test]
fn two_scripts_cannot_share_a_reference() {
    let sandbox = approved("game snake\nshot c.x");
    sandbox.write("a/b.c.txt", "game snake\nshot x");
    let line = "FAILED  a/b.txt:2: shot c.x: its reference would belong to a/b.c.txt";
    sandbox.run("test a --update").lists(1, &[line, "ok      a/b.c.txt"]);
}

#[test]
fn a_damaged_or_wrong_sized_reference_says_so_and_an_update_mends_it() {
    let sandbox = approved(PLAY);
    let picture = sandbox.read("a/b.start.png");
    let sized = |width, height| to_png(&Image::new(width, height)).unwrap();
    for (name, bytes, reason) in [
        ("b.start.png", picture[..picture.len() / 2].to_vec(), "is damaged"),
        ("b.start.png", Vec::new(), "is damaged"),
        ("b.start.png", sized(1280, 720), "has the wrong size, 1280x720: the frame is 640x360"),
        ("b.start.png", sized(360, 640), "has the wrong size, 360x640: the frame is 640x360"),
        ("b.sound.audio", b"12".to_vec(), "is damaged"),
    ] {
        sandbox.write(&format!("a/{name}"), bytes);
        let outcome = sandbox.run("test a");
        assert!(
            outcome.lists(1, &[]).stdout.contains(&format!("the reference a/{name} {reason}")),
            "{outcome:?}"
        );
        sandbox.run("test a --update").lists(0, &["references: 3 matched, 1 changed"]);
    }
}

#[test]
fn references_that_other_tools_have_saved_again_still_match() {
    let sandbox = approved(PLAY);
    let wide = |pixel: &u32| pixel.rotate_left(8).to_be_bytes().map(|channel| [channel; 2]);
    let samples: Vec<_> = frame(&sandbox, "a/b.start.png").pixels().iter().flat_map(wide).flatten().collect();
    let mut encoder = png::Encoder::new(fs::File::create(sandbox.path("a/b.start.png")).unwrap(), 640, 360);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    let hash = String::from_utf8(sandbox.read("a/b.sound.audio")).unwrap();
    sandbox.write("a/b.sound.audio", format!("\u{feff}{}\r\n", hash.trim().to_uppercase()));
    sandbox.run("test a").lists(0, &["references: 4 matched"]);
}

#[test]
fn a_header_lists_sizes_and_languages() {
    let sandbox = approved("game snake\nsize 480x360, 360x480\nlang en fr\nshot s");
    let references = ["b.s.360x480.en.png", "b.s.360x480.fr.png", "b.s.480x360.en.png", "b.s.480x360.fr.png"];
    assert_eq!(sandbox.list("a")[..4], references);
    sandbox.run("run --script a/b.txt --shot first.png").json();
    sandbox.run("run --script a/b.txt --shot last.png --size 360x480 --lang fr").json();
    assert!(sandbox.read("first.png") == sandbox.read("a/b.s.480x360.en.png"));
    assert!(sandbox.read("last.png") == sandbox.read("a/b.s.360x480.fr.png"));
    sandbox.run("test a --lang fr --update").lists(0, &["ok ", "references: 2 matched"]);
    sandbox.run("test a --seed 5").lists(1, &["FAILED  a/b.txt:4: in 360x480, fr: shot s: "]);
}

#[test]
fn the_output_is_the_same_for_any_number_of_jobs() {
    let sandbox = Sandbox::new();
    for number in 0..8 {
        let script = format!("game snake\nbot {}\nexpect tick < 1000", 300 * (8 - number));
        sandbox.write(&format!("a/{}/{number}.txt", number % 3), script);
    }
    let alone = sandbox.run("test a --jobs 1");
    assert_eq!(
        alone.lists(1, &["tests: 3 passed, 5 failed"]).stdout,
        sandbox.run("test a/2 a --jobs 8").stdout
    );
}

#[test]
fn a_bad_argument_or_no_test_is_status_2() {
    let sandbox = approved("game snake");
    sandbox.write("empty/notes.md", "");
    sandbox.run("test empty").fails(2, "there is no test");
    sandbox.run("test a nowhere").fails(2, "cannot read nowhere");
    sandbox.run("test").fails(2, "PATH");
    sandbox.run("test a --jobs 0").fails(2, "--jobs");
    sandbox.run("test a --junit a/b.txt").fails(2, "would overwrite a/b.txt");
    sandbox.run("test a --report a/b.txt").fails(2, "a folder is needed");
    sandbox.run("test a --junit a").fails(2, "cannot write a");
    assert_eq!(sandbox.read("a/b.txt"), b"game snake");
}

#[cfg(unix)]
#[test]
fn an_update_neither_follows_a_link_nor_tears_a_reference_on_a_full_disk() {
    let sandbox = approved("game snake\nshot s");
    let picture = sandbox.read("a/b.s.png");
    sandbox.run_on_full_disk("test a --update --seed 5").lists(1, &["FAILED  cannot write a/b.s.png"]);
    assert!(sandbox.read("a/b.s.png") == picture && sandbox.list("a").len() == 2);

    sandbox.write("precious", "mine");
    fs::remove_file(sandbox.path("a/b.s.png")).unwrap();
    std::os::unix::fs::symlink("../precious", sandbox.path("a/b.s.png")).unwrap();
    sandbox.run("test a --update").lists(0, &["changed a/b.s.png"]);
    assert!(sandbox.read("precious") == b"mine" && sandbox.read("a/b.s.png") == picture);
}

#[test]
fn a_killed_update_leaves_each_reference_whole() {
    let shots: String = (0..6).map(|number| format!("shot {number}\n")).collect();
    let sandbox = approved(&format!("game snake\n{shots}"));
    for seed in 1..=isocade_shell::testing::rounds(3, 100) {
        let before = sandbox.read("a/b.0.png");
        let mut command = sandbox.command(&format!("test a --update --seed {seed}"));
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while sandbox.read("a/b.0.png") == before && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        (0..6).for_each(|number| assert_eq!(frame(&sandbox, &format!("a/b.{number}.png")).width(), 640));
    }
    sandbox.run("test a --update").text();
    assert_eq!(sandbox.list("a").len(), 7);
}

#[cfg(unix)]
#[test]
fn an_interrupted_update_lists_every_change_that_it_made() {
    let sandbox = Sandbox::new();
    (0..200).for_each(|number| sandbox.write(&format!("a/{number}.txt"), "game snake\nshot a\nshot b"));
    let mut command = sandbox.command("test a --update");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !sandbox.path("a/0.a.png").exists() && child.try_wait().unwrap().is_none() {}
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let outcome = Outcome::from(child.wait_with_output().unwrap());
    let added =
        outcome.fails(1, "tests not run").stdout.lines().filter(|line| line.starts_with("added")).count();
    assert_eq!((sandbox.list("a").len(), added % 2), (200 + added, 0));
}
