//! Arguments, `list`, and the commands that need a window.

use std::process::Stdio;

use crate::sandbox::{Outcome, Sandbox};

#[test]
fn help_and_version_go_to_standard_output() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("--version").text(), concat!("isocade ", env!("CARGO_PKG_VERSION"), "\n"));
    for command in ["play", "replay", "list", "run", "bench", "uai"] {
        assert!(sandbox.run("--help").text().contains(&format!("\n  {command} ")));
        assert!(sandbox.run(&format!("{command} --help")).text().contains("--data-dir"));
    }
}

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        ("dance", "'dance'"),
        ("run", "needs a GAME"),
        ("play", "<GAME>"),
        ("replay", "<FILE>"),
        ("run chess", "unknown game \"chess\""),
        ("play chess", "unknown game \"chess\""),
        ("run menu --tiks 3", "--ticks"),
        ("run menu --ticks", "--ticks"),
        ("run menu --ticks -1", "from 0 to 5184000"),
        ("run menu --ticks 5184001", "24 hours"),
        ("run menu --seed -1", "whole number"),
        ("run menu --seed 18446744073709551616", "whole number"),
        ("run menu --lang de", "use en or fr"),
        ("run menu --size 640x480", "360"),
        ("run menu --set speed", "KEY=VALUE"),
        ("run menu --set speed=fast", "need a game"),
        ("--set speed=fast", "need a game"),
        ("--presenter metal", "auto, gpu, software"),
        ("replay absent.txt", "cannot read absent.txt"),
        ("bench teapot", "blocks, spheres, particles"),
        ("bench blocks spheres --shot b.png", "one scene"),
    ] {
        assert_eq!(sandbox.run(arguments).fails(2, words).stdout, "");
    }
    assert!(sandbox.list(".").is_empty(), "a refused command must leave nothing behind");
}

#[test]
fn list_describes_every_game() {
    let sandbox = Sandbox::new();
    let (listed, text) = (sandbox.run("list --json").json(), sandbox.run("list").text().to_owned());
    assert_eq!(listed.as_array().unwrap().len(), isocade::GAMES.len());
    for (game, cartridge) in listed.as_array().unwrap().iter().zip(isocade::GAMES) {
        assert_eq!(game["id"], cartridge.info.id);
        assert!(text.contains(game["title"].as_str().unwrap()));
        assert!(game["orientation"] == "landscape" || game["orientation"] == "any");
        assert_eq!(
            game["options"].as_array().unwrap().len(),
            isocade_engine::GameOption::distinct(cartridge.info.options).count()
        );
        for option in game["options"].as_array().unwrap() {
            assert!(option["values"].as_array().unwrap().contains(&option["default"]));
            assert!(text.contains(option["key"].as_str().unwrap()));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn list_follows_the_system_language_and_run_does_not() {
    let sandbox = Sandbox::new();
    let in_french = |arguments| Outcome::of(sandbox.command(arguments).env("LANG", "fr_CA.UTF-8")).json();
    assert_eq!(in_french("list --json"), sandbox.run("list --json --lang fr").json());
    assert_eq!(in_french("run menu"), sandbox.run("run menu --lang en").json());
}

#[test]
#[cfg(target_os = "linux")]
fn a_window_that_cannot_open_is_a_system_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("menu.txt", "game menu\nwait 1\n");
    let words = if cfg!(feature = "window") { "display" } else { "no window" };
    for arguments in ["", "--mute --fullscreen --presenter software", "play menu", "replay menu.txt"] {
        sandbox.run(arguments).fails(1, words);
    }
    assert_eq!(sandbox.list(".local/share"), ["isocade"]);
}

#[test]
fn a_replay_is_checked_before_its_window_opens() {
    let sandbox = Sandbox::new();
    sandbox.feed("replay -", "game menu\njump\n").fails(2, "<stdin>:2: unknown step");
    sandbox.feed("replay -", "game chess\n").fails(2, "unknown game");
    sandbox.feed("replay -", "wait 1\n").fails(2, "names no game");
    sandbox.run("play menu --record absent/r.txt").fails(2, "cannot write absent/r.txt");
}

#[test]
fn a_closed_standard_output_is_no_failure() {
    for arguments in ["--help", "list --json", "run menu"] {
        let (_, writer) = std::io::pipe().unwrap();
        Outcome::of(Sandbox::new().command(arguments).stdout(writer).stdin(Stdio::null())).text();
    }
}

#[test]
fn an_unknown_vector_level_gets_a_warning() {
    let sandbox = Sandbox::new();
    let with = |value| Outcome::of(sandbox.command("run menu").env("ISOCADE_SIMD", value));
    assert_eq!(with("0").warns("ISOCADE_SIMD=\"0\""), with("off").json());
}
