//! Killing the program while it saves.

use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use isocade_engine::Random;

use crate::data_folder::CONTINUE;
use crate::sandbox::Sandbox;

const SAVE: &str = "data/snake-save.json";

#[test]
fn no_kill_loses_a_stored_game() {
    let kills = isocade_shell::testing::rounds(12, 200);
    let (sandbox, mut random) = (Sandbox::new(), Random::new(1, "kills"));
    // Left alone on a field that wraps, the snake never dies; and run flat out, it is always being saved.
    sandbox.run("run snake --data-dir data --seed 9 --set arena=wrap --ticks 1").json();
    let stored_tick = || sandbox.json(SAVE)["tick"].as_u64().unwrap();
    for _ in 0..kills {
        let before = stored_tick();
        let mut command = sandbox.command(&format!("run --data-dir data --load {SAVE} --ticks 5184000"));
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        let mut seen = before;
        while seen == before {
            assert_eq!(child.try_wait().unwrap(), None, "it stopped without saving");
            sleep(Duration::from_millis(1));
            seen = stored_tick();
        }
        sleep(Duration::from_micros(u64::from(random.bits() % 20_000)));
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success(), "it finished before it was killed");

        assert!(stored_tick() >= seen);
        assert_eq!(sandbox.feed("run menu --data-dir data --script -", CONTINUE).json()["seed"], 9);
    }
    assert_eq!(
        sandbox.list("data"),
        ["isocade.lock", "settings.json", "snake-save.json", "snake-save.json.bak"]
    );
}
