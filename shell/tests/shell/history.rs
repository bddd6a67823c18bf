//! Clips and crash reports, which are both drawn from a play's inputs.

use std::panic::catch_unwind;

use isocade_shell::testing::Disk;

use crate::{BOTH, boot};

#[test]
fn a_clip_redraws_the_last_ten_seconds_from_a_snapshot() {
    let picking = "tap @fruit\nwait 80\nkey Escape\nkey Escape\nwait 95\n".repeat(11);
    let mut runner = boot(Disk::default(), &format!("countdown on\ntap @play\nwait 90\n{picking}"));
    let clip = runner.app.clip().unwrap();
    let (launch, script) = BOTH.launch(&clip.script);
    let first_tick = isocade_shell::App::new(launch).unwrap().report().tick;
    assert!(script.header.state.is_some() && first_tick > 600);

    let (redrawn, live) = (BOTH.play(&clip.script).report(), runner.app.report());
    assert_eq!(redrawn.tick - first_tick - u64::from(clip.lead_in_ticks), 600);
    assert_eq!((redrawn.score, redrawn.frame_hash), (110, live.frame_hash));
}

#[test]
fn a_game_that_panics_leaves_its_save_and_a_script_that_repeats_the_fault() {
    for fault in ["key T", "key D down\nwait 1"] {
        let steps = format!("game brittle\ntap @play\nkey Enter\nwait 200\nkey Enter\n{fault}");
        let mut runner = boot(Disk::default(), &steps);
        let report = runner.app.report();
        assert_eq!(report.game, "menu");
        assert!(report.text.iter().any(|text| text.starts_with("A fault stopped this game")));
        runner.play("tap @continue\nexpect score 1".parse().unwrap()).unwrap();
        assert!(catch_unwind(|| BOTH.play(&runner.observer.crash).report()).is_err());
        assert!(runner.observer.crash.contains("game brittle"));
    }
}
