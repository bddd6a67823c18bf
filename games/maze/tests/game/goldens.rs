//! Frames and sound that have been reviewed.

use serde_json::json;

use crate::{GAME, save};

#[test]
fn each_depth_and_view() {
    GAME.play("").bot(150).golden("landscape");
    GAME.play("size 360x780\nlang fr\nseed 2").bot(650).golden("portrait");
    GAME.play("set view=ascii").bot(150).golden("ascii");
    GAME.play("size 480x360").bot(150).script("key B\nwait 14").golden("bomb");
}

#[test]
fn the_bot_wins_through_real_inputs() {
    let mut play = GAME.play("seed 2");
    play.bot_to_end().script("expect status \"won\"\nexpect state.retries 0\nwait 20").golden("win");
}

#[test]
fn sound() {
    GAME.golden_audio("play", "", 600);
}

#[test]
fn a_tip_keeps_off_an_enemy_and_no_figure_hides_a_trap() {
    let mut save = save("", ".EEE");
    for (enemy, cell) in [[18, 5], [1, 7], [1, 4]].into_iter().enumerate() {
        save["rules"]["attempt"]["enemies"][enemy]["cell"] = json!(cell);
    }
    for row in [3, 6] {
        save["rules"]["plan"][row] = json!(format!("#T{}.#", "#".repeat(16)));
    }
    save["rules"]["attempt"]["hero"] = json!([10, 1]);
    GAME.play(&format!("state {save}")).script("wait 30").golden("tip");
}
