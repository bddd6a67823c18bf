//! Bad input files, and outputs that cannot or must not be written.

use isocade_shell::store::MAX_FILE_BYTES;

use crate::sandbox::Sandbox;

#[test]
fn a_bad_script_is_refused_by_file_and_line() {
    let sandbox = Sandbox::new();
    for (script, words) in [
        (&b"# note\n\njump\n"[..], "b.txt:3: unknown step \"jump\""),
        (b"wait soon", "b.txt:1: expected a number"),
        (b"wait 1\nseed 2", "b.txt:2: seed belongs in the header"),
        (b"key Hyper", "b.txt:1: expected a key"),
        (b"tap NaN 3", "b.txt:1: expected a number"),
        (b"expect game menu", "b.txt:1: expected JSON"),
        (b"wait 5184000\nwait 1", "b.txt:2: the script passes the limit of 24 hours"),
        (b"wait 1\ntap @nothing", "b.txt:2: there is no target \"@nothing\""),
        (b"stored settings {}", "b.txt:1: cannot use stored settings"),
        (b"\nkiosk on\nset a=b\nstored x {}", "b.txt:4: cannot use stored x"),
        (b"wait 1\ntype caf\xe9", "b.txt: line 2 is not UTF-8"),
    ] {
        sandbox.write("b.txt", script);
        assert_eq!(sandbox.run("run menu --script b.txt --gif b.gif").fails(2, words).stdout, "");
        assert_eq!(sandbox.list("."), ["b.txt"]);
    }
    sandbox.run("run menu --script .").fails(2, "cannot read .");
}

#[test]
fn scripts_are_read_as_editors_save_them() {
    let sandbox = Sandbox::new();
    let script = "\u{feff}GAME Menu\r\n\r\n\tWait\t7\r\n";
    sandbox.write("utf8.txt", script);
    sandbox.write("utf16.txt", script.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for name in ["utf8.txt", "utf16.txt"] {
        assert_eq!(sandbox.run(&format!("run --script {name}")).json()["tick"], 7);
    }
}

#[test]
fn reading_stops_at_the_size_limit() {
    let sandbox = Sandbox::new();
    let longest = "#".repeat(MAX_FILE_BYTES);
    sandbox.feed("run menu --script -", &longest).json();
    sandbox
        .feed("run menu --script -", longest + "#")
        .fails(2, "<stdin>: it is larger than the limit of 16 MB");
    if cfg!(unix) {
        sandbox.run("run menu --script /dev/zero").fails(2, "16 MB");
        sandbox.run("run menu --load /dev/zero").fails(2, "16 MB");
    }
}

#[test]
fn a_failed_expectation_prints_the_report_and_exits_1() {
    let sandbox = Sandbox::new();
    let outcome =
        sandbox.feed("run menu --script - --shot s.png --ticks 9", "wait 2\nexpect tick 3\nwait 5\n");
    sandbox.write("report.json", &outcome.fails(1, "<stdin>:2: expected tick to be 3, but it is 2").stdout);
    assert_eq!(sandbox.json("report.json")["tick"], 2);
    assert!(sandbox.read("s.png").starts_with(b"\x89PNG"));
}

#[test]
fn an_output_may_not_destroy_an_input_or_another_output() {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", "wait 1\n");
    sandbox.write("b.json", "{}");
    for (flags, words) in [
        ("--script b.txt --record ./b.txt", "--record would overwrite ./b.txt, the file of --script"),
        ("--script b.txt --save b.txt", "the file of --script"),
        ("--load b.json --shot b.json", "the file of --load"),
        ("--shot new --gif new", "the file of --shot"),
        ("--record -", "needs a file"),
        ("--wav .", "cannot write ."),
        ("--wav new/", "cannot write new/"),
        ("--shot b.json --wav absent/a.wav", "cannot write absent/a.wav"),
        ("--save b.json", "needs a game in play"),
    ] {
        sandbox.run(&format!("run menu {flags}")).fails(2, words);
        assert_eq!(sandbox.list("."), ["b.json", "b.txt"]);
        assert_eq!((sandbox.read("b.txt"), sandbox.read("b.json")), (b"wait 1\n".into(), b"{}".into()));
    }
}

#[test]
#[cfg(unix)]
fn an_output_that_fails_leaves_the_old_file() {
    for flag in ["--shot", "--gif", "--wav"] {
        let sandbox = Sandbox::new();
        sandbox.write("out", "precious");
        sandbox.run_on_full_disk(&format!("run menu --ticks 30 {flag} out")).fails(1, "cannot write out");
        assert_eq!((sandbox.list("."), sandbox.read("out")), (vec!["out".to_owned()], b"precious".into()));
    }
}

#[test]
#[cfg(unix)]
fn links_and_pipes_are_written_through() {
    let sandbox = Sandbox::new();
    sandbox.write("real.txt", "old");
    std::os::unix::fs::symlink("real.txt", sandbox.path("link.txt")).unwrap();
    sandbox.run("run menu --ticks 4 --record link.txt").json();
    assert!(sandbox.path("link.txt").is_symlink() && sandbox.read("real.txt").ends_with(b"wait 4\n"));
    sandbox.run("run menu --script link.txt --record real.txt").fails(2, "would overwrite");
    assert!(sandbox.run("run menu --ticks 4 --wav /dev/stdout").text().starts_with("RIFF"));
}
