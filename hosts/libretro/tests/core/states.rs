//! Save states, and what they must not cost.

use isocade_engine::Random;
use isocade_libretro::state::{self, Refusal};
use isocade_registry::GAMES;
use isocade_shell::with_cup;

use crate::console::*;

const SNAKE: &str = "game snake\nseed 7";

/// Content for each mode of each game.
pub fn every_mode() -> Vec<String> {
    let of_game = |game: &'static isocade_shell::Cartridge| {
        let (id, modes) = (game.info.id, game.info.modes());
        let choice = move |mode| if modes.len() > 1 { format!("set mode={mode}") } else { String::new() };
        modes.iter().map(move |mode| format!("game {id}\nseed 5\n{}", choice(mode.id)))
    };
    with_cup(GAMES).flat_map(of_game).collect()
}

/// The hash of every tenth frame, while the play lasts. The menus show what has been earned since.
fn frames(console: &mut Console, inputs: &[Held]) -> Vec<u64> {
    let last_of = |part: &[Held]| {
        console.skip(&part[1..]);
        let hash = console.frame(&part[0]);
        console.core.app().playing().map(|_| hash)
    };
    inputs.chunks(10).map_while(last_of).collect()
}

#[test]
fn a_state_from_a_random_frame_of_any_mode_carries_on_to_the_same_frames() {
    let (mut random, buttons) = (Random::new(1, "states"), [SOUTH, SOUTH, UP, DOWN, LEFT, RIGHT]);
    let differs = |content: &String| {
        let mut console = Console::in_play(content);
        let before = 200 + random.bits() as usize % 600;
        console.skip(&mashing(&mut random, &buttons, before));
        let (state, inputs) = (console.save(), mashing(&mut random, &buttons, 150));
        let expected = frames(&mut console, &inputs);
        // Both in the same run, and in another that has nothing stored.
        [console, Console::new("")].into_iter().any(|mut console| {
            console.load(&state).unwrap();
            frames(&mut console, &inputs) != expected
        })
    };
    assert_eq!(Vec::from_iter(every_mode().into_iter().filter(differs)), [""; 0]);
}

#[test]
fn a_bad_state_is_refused_and_play_goes_on() {
    let (mut console, mut twin) = (Console::in_play(SNAKE), Console::in_play(SNAKE));
    let good = console.save();
    [&mut console, &mut twin].into_iter().for_each(|it| it.skip(&vec![vec![button(0, UP)]; 30]));
    let altered =
        |at: usize| Vec::from_iter(good.iter().enumerate().map(|(i, byte)| byte + u8::from(i == at)));
    let cut_short = Refusal::Damaged("it is cut short".to_owned());
    let cases = [
        (Vec::new(), cut_short.clone()),
        (good[..20].to_vec(), cut_short.clone()),
        (good[..state::SIZE - 1].to_vec(), cut_short),
        (vec![7; state::SIZE], Refusal::Foreign),
        (altered(8), Refusal::Newer),
        (altered(16), Refusal::OtherBuild),
        (altered(100), Refusal::Damaged("its checksum is wrong".to_owned())),
    ];
    for (state, refusal) in cases {
        assert_eq!(console.load(&state), Err(refusal));
        assert_eq!(std::mem::take(&mut console.front_end.messages).len(), 1);
        assert_eq!(console.frame(&[]), twin.frame(&[]));
    }
    assert!(!console.core.save(&mut [0; 100], &mut console.front_end));
}

#[test]
fn loading_takes_back_no_record_or_medal() {
    let mut console = Console::in_play(SNAKE);
    let at_start = console.save();
    console.score(200);
    let earned = console.core.app().shelf().records("snake").unwrap().clone();
    assert!(earned.medals[0] && earned.scores.len() == 1, "{earned:?}");

    // A worse end to the same play writes the records from a shelf that has none.
    console.load(&at_start).unwrap();
    console.score(1);
    console.wait(300);
    console.tap("quit");
    let shown = console.core.app().shelf().records("snake").unwrap().clone();
    assert_eq!((shown.medals, shown.scores[0].points), (earned.medals, earned.scores[0].points));

    console.load(&at_start).unwrap();
    let records = &stored(&console.close())["snake-records"];
    assert_eq!(
        (&records["medals"][0], &records["scores"][0]["points"]),
        (&true.into(), &earned.scores[0].points.into())
    );
}

#[test]
fn a_state_puts_away_another_play_in_progress() {
    let mut earlier = Console::in_play(SNAKE);
    earlier.press(0, UP);
    let state = earlier.save();
    let mut console = Console::in_play("game snake\nseed 8");
    [UP, START].into_iter().for_each(|it| console.press(0, it));
    console.load(&state).unwrap();
    let documents = stored(&console.close());
    let seeds = Vec::from_iter(
        documents.iter().filter_map(|(name, it)| Some((name.contains("away"), it["seed"].as_u64()?))),
    );
    assert!(seeds.len() == 2 && seeds.contains(&(true, 8)) && seeds.contains(&(false, 7)), "{seeds:?}");
}

#[test]
fn running_ahead_changes_neither_the_frames_nor_what_is_stored() {
    let (mut plain, mut ahead) = (Console::in_play(SNAKE), Console::in_play(SNAKE));
    ahead.front_end.purpose = isocade_libretro::Purpose::RunAhead;
    for (frame, held) in
        mashing(&mut Random::new(2, "ahead"), &[UP, DOWN, LEFT, RIGHT], 600).iter().enumerate()
    {
        assert_eq!(ahead.frame(held), plain.frame(held), "frame {frame}");
        let state = ahead.save();
        ahead.skip(&[held.clone(), held.clone()]);
        ahead.load(&state).unwrap();
    }
    assert_eq!(stored(&ahead.close()), stored(&plain.close()));
}
