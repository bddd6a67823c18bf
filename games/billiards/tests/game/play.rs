//! Whole games through the shell: endings, practice, sound and balance.

use isocade_shell::testing::rounds;

use crate::{GAME, HIT_THE_MOLE, round_of, wait_for_rest};

#[test]
fn the_bombs_go_off_at_exactly_a_hundred_seconds() {
    let mut play = GAME.play("expect state.time_left 100\nwait 5999\nexpect status \"playing\"");
    play.script("expect sounds.boom 0\nwait 1\nexpect status \"lost\"\nexpect state.time_left 0");
    play.script("expect sounds.boom 1\nexpect haptics.long 1\nwait 200\nexpect sounds.blast 6");
    play.assert_says("The clock ran out.");
    play.script("tap @restart\nexpect status \"playing\"\nexpect state.bombs_left 6");
}

#[test]
fn the_clock_ticks_faster_as_it_runs_down() {
    let mut play = GAME.play("wait 600\nexpect sounds.tick 10\nwait 4800");
    let before = play.report().sounds["tick"];
    assert!(play.script("wait 599").report().sounds["tick"] - before >= 40);
}

#[test]
fn pausing_stops_the_clock_and_the_balls() {
    let mut play = GAME.play("drag 300 200 200 200 3\nwait 5\ntap @pause");
    let before = play.state();
    assert_eq!(play.script("wait 300\nexpect status \"paused\"").state(), before);
}

#[test]
fn the_line_warns_of_a_black_bomb_and_hitting_it_loses() {
    let mut play = GAME.play("set table=3\ntouch 0 down 300 200\ntouch 0 move 220 200\nwait 1");
    play.assert_says("Black bomb: you lose!");
    play.script("touch 0 up 220 200\nwait 40\nexpect status \"lost\"\nexpect state.outcome \"black_bomb\"");
}

#[test]
fn the_costs_are_told_before_the_first_shot_and_not_once_they_are_known() {
    let mut play = GAME.play("set table=3\nwait 20");
    assert!(play.shows("you lose") && play.shows("-10"));
    for _ in 0..3 {
        wait_for_rest(play.script("drag 300 200 300 215 3\nwait 1"));
    }
    play.script(HIT_THE_MOLE).script("wait 6000\ntap @restart\nwait 20\nexpect state.shots 0");
    assert!(!play.shows("you lose") && !play.shows("-10"));
}

#[test]
fn shots_in_earlier_plays_count_towards_the_tips() {
    let mut records = String::new();
    for is_told in [true, true, true, false] {
        let mut play = GAME.play(&format!("{records}\ndevice touch\nset table=3\nwait 20"));
        assert_eq!([play.shows("you lose"), play.shows("-10"), play.shows("let go")], [is_told; 3]);
        play.script("drag 300 200 300 215 3\nwait 1");
        records = format!("stored billiards-records {}", play.stored("billiards-records"));
    }
}

#[test]
fn the_plaques_name_their_balls_and_nothing_else_speaks_of_the_black() {
    let text = GAME.play("set table=3\nkey Up\nwait 30").report().text;
    let about = |ball: &str| text.iter().filter(|line| line.contains(ball)).collect::<Vec<_>>();
    assert_eq!(about("black"), ["Hit black first: you lose"]);
    assert_eq!(about("white"), ["Pocket the white: -10\u{a0}s"]);
}

#[test]
fn a_win_sounds_right_and_leads_to_the_next_table() {
    let mut play = GAME.play("");
    let sounds = play.bot_to_end().script("expect status \"won\"\nexpect sounds.defuse 6").report().sounds;
    for cue in ["fuse", "cue", "clack", "thud", "pocket", "tick", "win"] {
        assert!(sounds.contains_key(cue), "no {cue}");
    }
    play.script("wait 120\ntap @next\nexpect status \"playing\"\nexpect state.table 2\nexpect score 0");
}

#[test]
fn practice_has_no_clock_and_takes_shots_back() {
    let mut play =
        GAME.play("set mode=practice\nwait 6100\nexpect status \"playing\"\nexpect state.time_left null");
    let start = round_of(&play);
    for undo in ["tap @undo", "key U", "pad North"] {
        wait_for_rest(play.script("drag 300 200 360 250 5"));
        let middle = round_of(&play);
        assert_eq!(round_of(play.script("drag 300 200 200 200 5\nwait 9").script(undo)), middle);
        assert_eq!(round_of(play.script(undo)), start);
        assert_eq!(round_of(play.script(undo)), start);
    }
}

#[test]
fn the_bot_takes_four_seconds_to_aim() {
    GAME.play("").bot(240).script("expect state.shots 0");
    GAME.play("").bot(241).script("expect state.shots 1");
}

fn wins(table: u32, seed: u32) -> bool {
    let mut play = GAME.play(&format!("seed {seed}\nset table={table}"));
    play.bot_to_end().status() == "won" && play.figure("bombs_left") == 0.0
}

#[test]
fn the_bot_clears_the_first_table_four_times_in_five() {
    let seeds = rounds(20, 200);
    let won = (0..seeds).filter(|&seed| wins(1, seed)).count() as u32;
    assert!(won * 5 >= seeds * 4, "{won} of {seeds}");
}

#[test]
fn the_bot_clears_every_table_with_some_seed() {
    for table in 1..=12 {
        assert!((0..10).any(|seed| wins(table, seed)), "table {table}");
    }
}
