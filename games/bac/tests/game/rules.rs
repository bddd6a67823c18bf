//! One round, alone.

use std::collections::BTreeSet;

use serde_json::json;

use crate::{ENGLISH_B, FAULTY_B, GAME, STAMPING, UNLISTED_B, fill, hand_in, stamped};

#[test]
fn a_full_sheet_wins_110_on_the_tick_that_it_is_handed_in() {
    let mut play = hand_in("set letter=B", ENGLISH_B);
    play.script("expect status \"won\"\nexpect score 110\nexpect state.round_score 110");
    play.script(STAMPING).script("expect sounds.submit 1\nexpect sounds.valid 6\nexpect sounds.bonus 1");
    play.script("expect sounds.key 28\nexpect sounds.invalid 0");
}

#[test]
fn the_marked_sheet_stays_until_the_player_moves_on() {
    let mut play = hand_in("set letter=B", ENGLISH_B);
    assert!(!play.script("wait 3000").has_target("quit") && play.says("110/110"));
    assert!(play.script("tap @continue").has_target("quit"));
}

#[test]
fn each_refusal_gives_its_reason_and_a_word_that_works() {
    let mut play = hand_in("lang fr\nset letter=B", FAULTY_B);
    play.script(STAMPING).script("expect score 20\nexpect status \"won\"\nexpect sounds.invalid 4");
    for reason in ["Mot inconnu", "Il fallait un mot en B", "Pas de réponse", "C’est un fruit/légume"] {
        play.assert_says(reason);
    }
    let text = play.report().text;
    let examples: Vec<_> = text.windows(2).filter(|pair| pair[0] == "Ex.\u{a0}:").map(|it| &*it[1]).collect();
    let [animal, name, object, job] = examples[..] else { panic!("{examples:?}") };
    let mended = ["Belgique", animal, name, object, job, "brocolis"];
    assert_eq!(hand_in("lang fr\nset letter=B", mended).score(), 110);
}

#[test]
fn a_word_scores_once_in_whatever_form() {
    let mut play = hand_in("lang fr\nset letter=A", ["", "", "", "", "avocat", "les Avocats"]);
    play.script("expect state.verdicts.job \"valid\"\nexpect state.verdicts.produce \"repeated\"");
    assert_eq!(play.score(), 10);
}

#[test]
fn an_article_neither_hides_the_letter_nor_supplies_it() {
    for (letter, answer, verdict) in [
        ("C", "le chat", "valid"),
        ("L", "le chat", "wrong-letter"),
        ("L", "le lion", "valid"),
        ("E", "l’Éléphant", "valid"),
    ] {
        let play = hand_in(&format!("lang fr\nset letter={letter}"), ["", answer, "", "", "", ""]);
        assert_eq!(play.state()["verdicts"]["animal"], verdict, "{answer} for {letter}");
    }
}

#[test]
fn the_clock_runs_from_the_first_tick_and_hands_in_the_sheet() {
    let mut play = GAME.play("set letter=B\nexpect state.time_left 120\ntype Brazil\nwait 54");
    play.script("expect state.time_left 119\nwait 6539\nexpect sounds.tick 0\nwait 600");
    play.script("expect status \"playing\"\nwait 1\nexpect status \"won\"\nexpect state.time_left 0");
    play.script("expect score 10\nexpect sounds.tick 10\nexpect sounds.submit 1");
}

#[test]
fn rare_letters_come_only_when_asked_for() {
    let drawn = |rare: &str| -> BTreeSet<String> {
        let mut play = GAME.play(&format!("set rare={rare}"));
        (0..300).map(|_| play.script("tap @new-letter").state()["letter"].as_str().unwrap().into()).collect()
    };
    assert_eq!(String::from_iter(drawn("off")), "ABCDEFGHIJLMNOPQRSTUV");
    assert_eq!(drawn("on").len(), 26);
}

#[test]
fn a_category_with_no_answer_is_waived() {
    let mut play = GAME.play("set letter=X\nwait 1");
    let waived = play.state()["waived"].as_array().unwrap().clone();
    assert!(waived.contains(&json!("country")));
    assert_eq!(play.bot_to_end().score() as usize, 110 - 10 * waived.len());
    assert_eq!(play.state()["verdicts"]["country"], "waived");
}

#[test]
fn a_new_letter_starts_a_fresh_round_before_or_after_marking() {
    for steps in ["wait 200", "tap @submit"] {
        let mut play = GAME.play(&format!("type abc\n{steps}"));
        let before = play.state()["letter"].clone();
        play.script("tap @new-letter\nexpect status \"playing\"\nexpect state.time_left 120");
        assert_ne!(play.script("expect state.answers.country \"\"").state()["letter"], before);
    }
}

#[test]
fn a_restart_never_deals_the_same_letter() {
    let mut play = GAME.play("");
    for _ in 0..100 {
        let before = play.state()["letter"].clone();
        play.script("tap @submit\ntap @restart\ntap @confirm\nexpect status \"playing\"");
        assert_ne!(play.state()["letter"], before);
    }
}

#[test]
fn a_vouched_word_scores_marks_the_record_and_is_known_from_then_on() {
    let mut play = stamped("set letter=B", UNLISTED_B);
    play.script("expect score 50\ntap @vouch-animal\nexpect score 110\nexpect sounds.bonus 1");
    let scores = &play.stored("bac-records")["scores"];
    assert!(scores[0]["marked"] == true && scores[1].is_null(), "{scores}");
    play.script("tap @restart").script(&fill(["", "the Blorgs", "", "blorg", "", ""]));
    play.script("expect score 10\nexpect state.verdicts.animal \"valid\"\nexpect state.vouched true");
}

#[test]
fn nobody_vouches_for_a_word_of_another_category_or_at_a_kiosk() {
    let play = stamped("lang fr\nset letter=B", FAULTY_B);
    assert!(play.has_target("vouch-animal") && !play.has_target("vouch-job"));
    for (kiosk, is_offered) in [("", true), ("kiosk on", false)] {
        let play = stamped(&format!("set letter=B\n{kiosk}\nwait 120"), FAULTY_B);
        assert_eq!((play.has_target("continue"), play.has_target("vouch-animal")), (true, is_offered));
    }
}

#[test]
fn a_round_keeps_the_language_that_it_began_in() {
    let save = GAME.play("lang fr\nset letter=B\ntype Belgique").save();
    let mut play = GAME.play(&format!("lang en\nstate {save}\ntap @submit\nexpect score 10"));
    assert!(play.says("Pays") && play.says("Time"));
    play.script("tap @new-letter\nexpect state.words \"en\"");
}

#[test]
fn the_bot_fills_the_sheet_for_every_letter() {
    for (lang, letter) in ('A'..='Z').flat_map(|letter| [("en", letter), ("fr", letter)]) {
        let mut play = GAME.play(&format!("lang {lang}\nset letter={letter}\nset seconds=10"));
        let waived = play.bot_to_end().state()["waived"].as_array().unwrap().len();
        assert_eq!(play.score() as usize, 110 - 10 * waived, "{lang}: {}", play.state());
    }
}

#[test]
fn a_near_miss_scores_nothing_and_is_shown_its_spelling() {
    let mut play =
        hand_in("lang fr\nset letter=B", ["Belgqiue", "balaine", "", "blorg", "bibliotécaire", "brocollis"]);
    let text = play.script(STAMPING).script("expect score 0").report().text;
    let spellings: Vec<_> = text.windows(2).filter(|pair| pair[0] == "→").map(|pair| &*pair[1]).collect();
    assert_eq!(spellings, ["Belgique", "baleine", "bibliothécaire", "brocoli"]);
}

#[test]
fn a_blank_sheet_says_what_to_write() {
    let mut play = GAME.play("set letter=B");
    assert!(play.says("Starts with B…") && !play.script("type b").says("Starts with B…"));
}
