//! How the shell's own screens look and sound.

use crate::GAME;

#[test]
fn menus() {
    GAME.play("game menu\nlang fr\ntap @settings\npad Down")
        .golden("settings")
        .script("tap @controls")
        .golden("controls")
        .script("tap @map-pad\nwait 90")
        .golden("remap");
    GAME.title_card("size 360x780\ndevice touch").golden("title-portrait");
}

#[test]
fn overlays() {
    let mut play = GAME.play("size 480x360\ncountdown on\nwait 20");
    play.golden("countdown").script("pad Start\nwait 10").golden("pause");
    play.script("pad Start").bot(320).golden("medal").bot_to_end().script("wait 100").golden("result");
    play.script("tap @initials\ntype a").golden("initials");
    play.script("key Enter\ntap @quit\ntap @game-ripe\ntap @records\nwait 10").golden("records");
}

#[test]
fn games_put_away() {
    let again = "tap @fruit\nwait 70\ntap @pause\ntap @quit\ntap @game-ripe";
    let mut play = GAME.title_card("size 480x360\nlang fr\ndevice touch");
    play.script(&format!("tap @play\ntap @fruit\n{again}\ntap @option-goal\ntap @play\nwait 20"))
        .golden("replace");
    play.script(&format!("tap @confirm\n{again}\ntap @play\ntap @confirm\n{again}\nwait 20"))
        .golden("title-continue");
    play.script("tap @put-away\nwait 20").golden("put-away");
}

#[test]
fn sound() {
    GAME.golden_audio("menus", "game menu\nwait 120\nkey Enter\nwait 30\nkey Enter", 120);
}
