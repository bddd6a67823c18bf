//! Points, paper balls, the end and the medals.

use isocade_bac::buzzer::rules::{DAZE_TICKS, Event, FLIGHT_TICKS, Move, OPEN_TICKS, Phase, Position};
use isocade_engine::party::{Contest, Lineup, Strength};
use isocade_engine::prelude::*;
use isocade_shell::run::Runner;
use serde_json::{Value, json};

use super::{GAME, make, opened, run_to, wait, way};

fn pick(position: &mut Position, seat: usize, slip: usize) -> Vec<Event> {
    make(position, seat, Move::Pick(way(position, slip)))
}

#[test]
fn right_words_score_by_their_order_and_a_wrong_one_costs() {
    let mut position = opened();
    position.pupils[3].points = 30;
    for (seat, slip) in [(3, 1), (2, 0), (0, 0), (1, 0)] {
        assert_eq!(position.points(), [0, 0, 0, 30], "nothing scores before the marking");
        pick(&mut position, seat, slip);
        wait(&mut position, 1);
    }
    assert_eq!((position.phase, position.points()), (Phase::Marked, [18, 13, 25, 20]));
    assert_eq!(position.pupils.map(|pupil| pupil.balls), [1, 1, 1, 2], "the worst answer earns a ball");
}

#[test]
fn picks_on_one_tick_share_a_place_and_points_stop_at_zero() {
    let mut position = opened();
    [(0, 0), (1, 0), (2, 2)].into_iter().for_each(|(seat, slip)| _ = pick(&mut position, seat, slip));
    wait(&mut position, OPEN_TICKS);
    assert_eq!((position.phase, position.points()), (Phase::Marked, [25, 25, 0, 0]));
}

#[test]
fn a_pick_is_final_and_needs_the_words_to_be_up() {
    let mut position = Position::between(Lineup::default(), 0);
    assert_eq!(pick(&mut position, 0, 0), [Event::Refused(0)]);
    assert_eq!(make(&mut position, 0, Move::Throw), [Event::Refused(0)]);
    run_to(&mut position, Phase::Open);
    pick(&mut position, 0, 1);
    assert_eq!(pick(&mut position, 0, 0), [Event::Refused(0)]);
    assert_eq!(position.gain(0), -10);
}

#[test]
fn a_ball_holds_back_a_pick_until_the_daze_is_over() {
    let mut position = opened();
    position.pupils[2].points = 1;
    make(&mut position, 0, Move::Throw);
    assert_eq!(wait(&mut position, FLIGHT_TICKS), [Event::Hit { thrower: 0, target: 2 }]);
    pick(&mut position, 2, 0);
    assert_eq!(wait(&mut position, DAZE_TICKS - 1), []);
    pick(&mut position, 0, 0);
    assert_eq!(wait(&mut position, 2), [Event::Raised(0), Event::Raised(2)]);
    run_to(&mut position, Phase::Marked);
    assert_eq!((position.points(), position.standing().medals), ([30, 0, 19, 0], [true, false, false]));
}

#[test]
fn a_slate_that_is_up_in_time_stops_the_ball() {
    let mut position = opened();
    position.pupils[2].points = 1;
    make(&mut position, 0, Move::Throw);
    wait(&mut position, FLIGHT_TICKS - 1);
    pick(&mut position, 2, 0);
    assert_eq!(wait(&mut position, 1), [Event::Raised(2), Event::Blocked(2)]);
    assert_eq!(position.points(), [0, 0, 1, 0]);
}

#[test]
fn balls_go_only_up_the_standings_and_one_to_a_seat() {
    let mut position = opened();
    position.pupils.iter_mut().zip([10, 40, 30, 20]).for_each(|(pupil, points)| pupil.points = points);
    assert_eq!([0, 1, 2, 3].map(|seat| position.target(seat)), [Some(1), None, Some(1), Some(1)]);
    make(&mut position, 3, Move::Throw);
    assert_eq!(make(&mut position, 3, Move::Throw), [Event::Refused(3)], "it has no ball left");
    assert_eq!(make(&mut position, 2, Move::Throw), [Event::Refused(2)], "the leader has one coming");
    assert_eq!((position.target(0), position.pupils[2].balls), (Some(2), 1));
    pick(&mut position, 2, 0);
    assert_eq!(position.target(0), Some(3));
}

#[test]
fn the_last_questions_count_double_and_a_faultless_win_has_its_medals() {
    for (strength, has_gold) in [(Strength::Normal, false), (Strength::Hard, true)] {
        let mut position = Position::between(Lineup([None, Some(strength), None, None]), 5);
        let mut gains = Vec::new();
        while position.phase != Phase::Over {
            run_to(&mut position, Phase::Open);
            [(0, 0), (2, 1), (3, 1)].into_iter().for_each(|(seat, slip)| _ = pick(&mut position, seat, slip));
            while !position.is_marked() {
                wait(&mut position, 1);
            }
            gains.push(position.gain(0));
        }
        assert!(gains.is_sorted() && gains[0] == 25 && gains.ends_with(&[50, 50]), "{gains:?}");
        let standing = position.standing();
        assert_eq!(standing.score as i32, gains.iter().sum::<i32>());
        assert_eq!((standing.status, standing.medals), (Status::Won, [false, true, has_gold]));
    }
}

#[test]
fn the_bot_beats_easy_computers_and_doing_nothing_loses() {
    assert_eq!(GAME.play("set computers=easy").bot_to_end().status(), "won");
    GAME.play("set computers=easy\nuntil status \"lost\" within 4700");
}

#[test]
fn each_impossible_field_of_a_save_is_refused_with_its_cause() {
    let sound: Value = serde_json::from_str(&GAME.play("wait 150").save()).unwrap();
    let cases = [
        ("/ticks_left", json!(9000), "ticks_left is 9000"),
        ("/number", json!(79), "number is 79"),
        ("/age", json!(361), "age is 361"),
        ("/pupils/1/points", json!(1000), "points is 1000"),
        ("/pupils/1/balls", json!(4), "balls is 4"),
        ("/pupils/1/pick", json!(["up", 999]), "a pick's time is 999"),
        ("/pupils/1/incoming", json!([4, 30]), "a ball's thrower is 4"),
        ("/pupils/1/incoming", json!([0, 999]), "a ball's time is 999"),
    ];
    for (path, value, cause) in cases {
        let mut save = sound.clone();
        *save["rules"].pointer_mut(path).unwrap() = value;
        let refusal = Runner::new(GAME.launch(&format!("state {save}")).0).err().expect(path).to_string();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}
