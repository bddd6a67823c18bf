//! Blob Wars, with the mouse.

use isocade_engine::glam::IVec2;
use isocade_shell::run::Runner;
use serde_json::json;

use crate::mirror::{self, doubled, settle};
use crate::program::Program;
use crate::xvfb::Xvfb;
use crate::{PRESENTERS, wait_until};

/// Two players on the small board: blue walks into two captures.
const MOVES: [[&str; 2]; 5] = [["a6", "a4"], ["f6", "f4"], ["a4", "a2"], ["f4", "d4"], ["f1", "e3"]];

fn middle_of(target: &str, mirror: &Runner) -> IVec2 {
    mirror.app.targets().iter().find(|found| found.id == *target).unwrap().rect.middle().as_ivec2()
}

fn click(xvfb: &Xvfb, at: IVec2) {
    xvfb.xdotool(&format!("mousemove {} {} click 1", at.x * 2, at.y * 2));
}

fn click_steps(at: IVec2) -> String {
    format!("mouse move {} {}\nmouse left down\nwait 1\nmouse left up", at.x, at.y)
}

/// The rules of the game in the window, until it has ended. Losing the focus makes it save them.
fn rules(program: &Program) -> Option<serde_json::Value> {
    program.xvfb.xdotool(&format!("windowfocus 0 windowfocus {}", program.window));
    program.xvfb.stored("blobs-save").map(|save| save["rules"].clone())
}

#[test]
fn blob_wars_is_played_to_a_result() {
    for presenter in PRESENTERS {
        let xvfb = Xvfb::new();
        let program =
            Program::start(&xvfb, &format!("play menu --mute --record play.txt --presenter {presenter}"));
        let mut mirror = mirror::launcher();
        for target in ["game-blobs", "option-players", "option-size"] {
            let at = middle_of(target, &mirror);
            click(&xvfb, at);
            settle(&mut mirror, &click_steps(at));
            xvfb.wait_to_show(&format!("the click on {target}"), &doubled(&mut mirror.app));
        }
        let play = middle_of("play", &mirror);
        click(&xvfb, play);
        mirror.play(format!("{}\nwait 120", click_steps(play)).parse().unwrap()).unwrap();
        program.wait_for_title("Blob Wars - Isocade");

        for cells in MOVES {
            let before = crate::wait_for("a save", || rules(&program));
            // A click during an animation may be ignored, and one after the move does no harm.
            wait_until(&cells.join(" to "), || {
                cells.iter().for_each(|cell| click(&xvfb, middle_of(cell, &mirror)));
                rules(&program).is_none_or(|rules| rules != before)
            });
        }
        assert_eq!(program.stop("TERM"), "");

        let report = xvfb.run("blobs --script play.txt");
        assert_eq!(report["status"], "won");
        assert_eq!((&report["state"]["red"], &report["state"]["blue"]), (&json!(4), &json!(0)));
    }
}
