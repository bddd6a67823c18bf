//! The bot, and through it the balance.

use isocade_shell::testing::rounds;

use crate::GAME;

#[test]
fn the_median_score_is_500_or_more_and_games_end() {
    let mut scores: Vec<u32> = (0..rounds(3, 101))
        .map(|seed| {
            let mut play = GAME.play(&format!("seed {seed}"));
            assert_ne!(play.bot_to_end().status(), "playing", "seed {seed}");
            play.score()
        })
        .collect();
    scores.sort_unstable();
    assert!(scores[scores.len() / 2] >= 500, "{scores:?}");
}

#[test]
fn it_copes_with_every_arena_at_speed_alone_and_in_a_duel() {
    for arena in ["classic", "wrap", "walls"] {
        for players in [1, 2] {
            let header = format!("set arena={arena}\nset players={players}\nset speed=fast\nset field=20x15");
            assert!(GAME.play(&header).bot(1500).score() >= 50, "{header}");
        }
    }
}
