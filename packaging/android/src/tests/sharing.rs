use isocade_engine::Share;
use isocade_shell::Output;

use super::handset::Handset;
use crate::News;

#[test]
fn a_paste_or_an_export_that_fails_says_why() {
    for (clipboard, cause) in
        [(None, "no text on the clipboard"), (Some("x".repeat(2 << 20)), "limit of 1 MB")]
    {
        let mut handset = Handset::new();
        handset.android().clipboard = clipboard;
        handset.phone.carry_out(&Output::Share(Share::Paste));
        handset.skip(30);
        assert!(handset.shows(cause), "{cause}");
    }
    let mut handset = Handset::new();
    handset.tell(News::Exported(Err("No space left".into())));
    handset.skip(30);
    assert!(handset.shows("Nothing could be exported. No space left"));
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
