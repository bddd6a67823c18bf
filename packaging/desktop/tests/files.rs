//! Runs the tool as `scripts/package` does, and reads back what it writes.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use clap::Parser;
use isocade::GAMES;
use isocade_desktop::Request;

const LOGO: &str = "../../shell/art/logo.svg";

fn run(arguments: &[&str], out: &Path) -> anyhow::Result<()> {
    Request::try_parse_from([&["package-files"], arguments, &[out.to_str().unwrap()]].concat())?.carry_out()
}

/// Runs a request, and gives a reader of the files under its output.
fn written(arguments: &[&str]) -> impl Fn(&str) -> Vec<u8> + use<> {
    let folder = tempfile::tempdir().unwrap();
    run(arguments, &folder.path().join("out")).unwrap();
    move |path| fs::read(folder.path().join(path)).expect(path)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// The side of a square PNG that is clear in its corner and solid in its middle.
fn icon_side(png: &[u8]) -> usize {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut rgba).unwrap();
    assert_eq!(frame.width, frame.height);
    let side = frame.width as usize;
    assert_eq!((rgba[3], rgba[(side / 2 * side + side / 2) * 4 + 3]), (0, 255));
    side
}

#[test]
fn the_manual_and_completions_know_every_command_and_game() {
    let read = written(&["share", LOGO]);
    let manual = text(read("out/man/man6/isocade.6"));
    let bash = text(read("out/bash-completion/completions/isocade"));
    for command in isocade::cli::definition().get_subcommands() {
        let name = command.get_name();
        assert!(manual.contains(&format!("isocade\\-{name}(6)")), "{name}");
        assert!(text(read(&format!("out/man/man6/isocade-{name}.6"))).contains("\\-\\-seed"), "{name}");
    }
    let ids: Vec<_> = GAMES.iter().map(|game| game.info.id).collect();
    assert!(ids.iter().all(|id| manual.contains(&format!("\\fB{id}\\fR"))));
    assert!(bash.contains(&ids.join(" ")));
    assert_eq!(icon_side(&read("out/icons/hicolor/48x48/apps/isocade.png")), 48);
}

#[test]
fn the_windows_icon_group_describes_the_icons_before_it() {
    let file = written(&["windows-resources", LOGO])("out");
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let (mut rest, mut resources) = (&file[..], Vec::new());
    while !rest.is_empty() {
        let (start, length) = (number(&rest[4..8]), number(&rest[..4]));
        resources.push((number(&rest[10..12]), number(&rest[14..16]), &rest[start..][..length]));
        rest = &rest[(start + length).next_multiple_of(4)..];
    }
    let [(0, 0, []), icons @ .., (14, 1, group), (24, 1, manifest)] = &resources[..] else {
        panic!("the resources are out of order")
    };
    assert_eq!((number(&group[4..6]), group.len()), (icons.len(), 6 + 14 * icons.len()));
    for (entry, &(kind, id, png)) in group[6..].chunks(14).zip(icons) {
        assert_eq!((kind, id, png.len()), (3, number(&entry[12..]), number(&entry[8..12])));
        assert_eq!(icon_side(png) % 256, usize::from(entry[0]));
    }
    assert!(text(manifest.to_vec()).contains(">detached</consoleAllocationPolicy>"));
}

#[test]
fn the_macos_icon_is_a_chain_of_pictures() {
    let file = written(&["macos-icon", LOGO])("out");
    let length = |chunk: &[u8]| u32::from_be_bytes(chunk[4..8].try_into().unwrap()) as usize;
    assert_eq!((&file[..4], length(&file)), (&b"icns"[..], file.len()));
    let (mut rest, mut sides) = (&file[8..], Vec::new());
    while !rest.is_empty() {
        sides.push(icon_side(&rest[8..length(rest)]));
        rest = &rest[length(rest)..];
    }
    assert_eq!(sides, [32, 64, 128, 256, 512, 1024]);
}

#[test]
fn notices_cover_what_is_linked_and_nothing_else() {
    let notices = text(written(&["notices", "isocade", "aarch64-unknown-linux-gnu"])("out"));
    for linked in ["\n  winit ", "\n  rapier3d ", "\n  alsa ", "Sam Lantinga", "Mozilla Public License"] {
        assert!(notices.contains(linked), "{linked}");
    }
    assert!(!notices.contains("TERMS AND CONDITIONS FOR USE, REPRODUCTION"));
    // Ours, a build's, a test's, a macro and another system's.
    for unlinked in ["isocade-engine", "resvg", "proptest", "serde_derive", "windows-sys"] {
        assert!(!notices.contains(&format!("\n  {unlinked} ")), "{unlinked}");
    }
}

#[test]
fn a_logo_that_is_not_svg_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let error = run(&["share", "Cargo.toml"], folder.path()).unwrap_err();
    assert_eq!(error.to_string(), "cannot read Cargo.toml");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
