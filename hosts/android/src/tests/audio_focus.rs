use super::handset::{ARRIVAL, Android, DEPARTURE, Handset};
use crate::audio_focus::AudioFocus::{self, Awaited, Held, Lost};
use crate::message::Message;

fn change(handset: &mut Handset, focus: AudioFocus) {
    handset.tell(Message::AudioFocus(focus));
    handset.run(2);
}

fn answered(answer: AudioFocus) -> Handset {
    let android = Android { focus_answer: Some(answer), ..Android::default() };
    Handset::on(android, tempfile::tempdir().unwrap(), "en")
}

#[test]
fn the_focus_is_given_back_on_leaving_and_late_news_makes_no_sound() {
    let mut handset = Handset::new();
    assert!(handset.android().wants_focus && handset.android().has_sound);
    handset.steps(DEPARTURE);
    change(&mut handset, Held);
    assert!(!handset.android().wants_focus && !handset.android().has_sound);
}

#[test]
fn a_call_pauses_and_silences_and_only_the_sound_comes_back() {
    let mut handset = Handset::playing("snake");
    change(&mut handset, Awaited);
    assert!(handset.app().is_paused() && !handset.android().has_sound);
    change(&mut handset, Held);
    assert!(handset.app().is_paused() && handset.android().has_sound);
}

#[test]
fn another_apps_music_is_left_alone_until_the_player_next_arrives() {
    let mut handset = Handset::playing("snake");
    change(&mut handset, Lost);
    handset.tap("resume");
    assert!(!handset.app().is_paused() && !handset.android().has_sound);
    handset.steps(DEPARTURE.into_iter().chain(ARRIVAL));
    assert!(handset.android().has_sound);
}

#[test]
fn a_refused_or_delayed_request_is_silent_until_it_is_granted() {
    assert!(!answered(Lost).android().has_sound);
    let mut handset = answered(Awaited);
    assert!(!handset.android().has_sound);
    change(&mut handset, Held);
    assert!(handset.android().has_sound);
}

#[test]
fn with_both_volumes_off_the_focus_is_left_to_other_apps() {
    let mut handset = Handset::new();
    for (music, effects, is_heard) in [(0, 1, true), (0, 0, false), (1, 0, true)] {
        handset.app().edit_settings(|settings| (settings.music, settings.effects) = (music, effects));
        handset.run(1);
        assert_eq!((handset.android().wants_focus, handset.android().has_sound), (is_heard, is_heard));
    }
}
