//! The time that a UAI `go` gives to a move.

use isocade_blobs::rules::Side;
use isocade_blobs::uai::go::Go;

fn time_ms(line: &str, side: Side) -> Option<u128> {
    Go::parse(&line.split(' ').collect::<Vec<_>>()).0.time(side).map(|time| time.as_millis())
}

#[test]
fn red_uses_btime_and_blue_wtime() {
    let line = "btime 3030 wtime 6030 binc 100 winc 0";
    assert_eq!(time_ms(line, Side::Red), Some(175));
    assert_eq!(time_ms(line, Side::Blue), Some(200));
}

#[test]
fn a_move_never_uses_up_the_clock() {
    assert_eq!(time_ms("btime 130 binc 5000", Side::Red), Some(50));
    assert_eq!(time_ms("btime 1030 movestogo 0", Side::Red), Some(500));
    assert_eq!(time_ms("btime -5 movetime 900", Side::Red), Some(0));
}

#[test]
fn limits_are_found_among_other_words() {
    assert_eq!(time_ms("ponder depth movetime 50.7 simulations 9", Side::Red), Some(50));
    assert_eq!(time_ms("movetime -1 movetime nan", Side::Red), None);
}

#[test]
fn other_limits_set_no_time() {
    assert_eq!(time_ms("movetime 50", Side::Blue), Some(50));
    assert_eq!(time_ms("depth 3 nodes 9", Side::Blue), None);
}
