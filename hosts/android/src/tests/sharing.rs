use isocade_engine::Share;
use isocade_shell::Output;
use isocade_shell::store::MAX_FILE_BYTES;

use super::handset::{ARRIVAL, DEPARTURE, Handset};
use crate::message::Message;

#[test]
fn a_failure_is_told_in_the_players_language_alone() {
    let in_french = || Handset::start(tempfile::tempdir().unwrap(), "fr");
    for (clipboard, words) in [(None, "presse-papiers"), (Some("x".repeat(2 << 20)), "dépasse la limite")] {
        let mut handset = in_french();
        handset.android().clipboard = clipboard;
        handset.phone.main_loop.carry_out(Output::Share(Share::Paste));
        assert!(handset.shows(words) && !handset.shows("clipboard"), "{words}");
    }
    for (message, words) in [
        (Message::Exported(Err("No space left".into())), "a échoué"),
        (Message::Opened(Err("No space left".into())), "pas pu être lu"),
    ] {
        let mut handset = in_french();
        handset.tell(message);
        assert!(handset.shows(words) && !handset.shows("space"), "{words}");
    }
}

#[test]
fn a_file_that_is_picked_while_the_app_is_hidden_arrives_as_a_paste() {
    let mut handset = Handset::playing("snake");
    handset.phone.main_loop.carry_out(Output::Share(Share::Open));
    assert!(handset.android().picker > Some(MAX_FILE_BYTES));
    handset.steps(DEPARTURE);
    handset.tell(Message::Opened(Ok("\u{feff}code".into())));
    handset.steps(ARRIVAL);
    assert!(handset.app().clip().unwrap().script.contains("paste \"code\""));
}

#[cfg(feature = "all-games")]
#[test]
fn a_marble_track_goes_out_by_clipboard_or_file_and_comes_back() {
    let with_track = |track| {
        let mut handset = Handset::playing("marbles");
        handset.resize(super::handset::LANDSCAPE);
        ["library", "tab-showpieces", track, "library", "tab-share", "copy"]
            .into_iter()
            .for_each(|id| handset.tap(id));
        handset
    };
    let mut sender = with_track("track-1");
    sender.tap("export");
    let code = sender.android().clipboard.clone().unwrap();
    let (name, contents) = sender.android().exports.remove(0);
    assert_eq!(name, "marble-track.json");

    for text in [code.clone(), contents] {
        let mut receiver = with_track("track-2");
        assert_ne!(receiver.android().clipboard.replace(text).as_ref(), Some(&code));
        ["paste", "library", "tab-share", "copy"].into_iter().for_each(|id| receiver.tap(id));
        assert_eq!(receiver.android().clipboard.as_ref(), Some(&code));
    }
}
