//! Any input within the limits fits in 300 MB, or is refused by a limit.

use isocade_shell::store::MAX_FILE_BYTES;

use crate::sandbox::{Outcome, Sandbox};

/// Runs where asking for more than 300 MB ends the program.
fn confined(sandbox: &Sandbox, arguments: &str) -> Outcome {
    sandbox.run_after("ulimit -d 300000", arguments)
}

/// As many of `item` as a file has room for.
fn filled(item: &str) -> String {
    item.repeat((MAX_FILE_BYTES - 100) / item.len())
}

/// Nearly all that a file may hold, in the shapes that take the most memory.
fn heaviest_json() -> String {
    let repeat = |item: &str, count| vec![item; count].join(",");
    format!("[{},{}]", repeat(r#"{"a":0}"#, 31_900), repeat(&format!("\"{}\"", "x".repeat(30)), 135_000))
}

#[test]
fn a_file_of_small_objects_is_refused_wherever_it_is_read() {
    let sandbox = Sandbox::new();
    let objects = format!("[{}0]", filled(r#"{"a":1},"#));
    for name in ["big.json", "data/snake-profile.json"] {
        sandbox.write(name, &objects);
    }
    sandbox.write("big.txt", format!("state {objects}"));
    for arguments in ["run snake --load big.json", "run snake --script big.txt", "kiosk --config big.json"] {
        confined(&sandbox, arguments).fails(2, "limit of 32,000 JSON objects");
    }
    confined(&sandbox, "run menu --data-dir data").warns("limit of 32,000 JSON objects");
}

#[test]
fn the_heaviest_save_and_profile_fit() {
    let sandbox = Sandbox::new();
    sandbox.run("run snake --seed 3 --save s.json").json();
    let mut save = sandbox.json("s.json");
    save["rules"]["padding"] = serde_json::from_str(&heaviest_json()).unwrap();
    sandbox.write("s.json", save.to_string());
    assert_eq!(confined(&sandbox, "run --load s.json --ticks 5 --record r.txt").json()["seed"], 3);

    let profile = format!(r#"{{"version": 1, "profile": {{"words": [], "padding": {}}}}}"#, heaviest_json());
    sandbox.write("data/bac-profile.json", &profile);
    confined(&sandbox, "run bac --data-dir data --ticks 5").json();
    sandbox.write("s.txt", format!("stored bac-profile {profile}\nwait 5"));
    confined(&sandbox, "run bac --script s.txt").json();
}

#[test]
fn a_save_whose_transient_part_is_too_large_opens_from_its_rules() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("run snake --seed 3 --ticks 20 --save s.json").json();
    let mut save = sandbox.json("s.json");
    save["transient"] = "undo".into();
    let history = format!("[{}0]", r#"{"kind":"ramp","x":1},"#.repeat(600_000));
    sandbox.write("s.json", save.to_string().replace("\"undo\"", &history));
    assert_eq!(confined(&sandbox, "run --load s.json").json()["state"], played["state"]);
}

#[test]
fn the_longest_scripts_fit_or_are_refused() {
    let sandbox = Sandbox::new();
    let run = |script: String| {
        sandbox.write("s.txt", script);
        confined(&sandbox, "run menu --script s.txt")
    };
    run(format!("text \"{}\"", filled("a"))).fails(2, "limit of 100000 inputs");
    run(format!("paste {}", filled("a"))).fails(2, "limit of 1 MB");
    run(filled("set a=b\n")).fails(2, "limit of 1000 lines");
    run(format!("expect tick 1\n{}", filled("key A\nexpect a {\"\":0}\n"))).fails(1, "expected tick to be 1");
}
