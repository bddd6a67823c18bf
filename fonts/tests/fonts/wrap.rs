//! Where lines break.

use isocade_fonts::Face;
use proptest::prelude::*;

/// Wraps `text` to the width of `measure`.
fn wrap<'a>(text: &'a str, measure: &str) -> Vec<&'a str> {
    Face::Text.wrap(text, Face::Text.width(measure)).collect()
}

#[test]
fn lines_fill_to_the_last_pixel() {
    assert_eq!(wrap("un deux trois", "un deux"), ["un deux", "trois"]);
    assert_eq!(
        Face::Text.wrap("un deux", Face::Text.width("un deux") - 1).collect::<Vec<_>>(),
        ["un", "deux"]
    );
    assert_eq!(wrap("  un   deux  ", "deux"), ["un", "deux"]);
}

#[test]
fn newlines_break_and_blank_lines_are_kept() {
    assert_eq!(wrap("a\r\n\nb\n", "plenty"), ["a", "", "b"]);
    assert!(wrap("", "plenty").is_empty());
}

#[test]
fn hyphens_break_only_within_words() {
    assert_eq!(wrap("un arc-en-ciel", "un arc-en-c"), ["un arc-en-", "ciel"]);
    assert_eq!(wrap("total -50", "total -5"), ["total", "-50"]);
    assert_eq!(wrap("score 3-2", "score 3-"), ["score", "3-2"]);
}

#[test]
fn french_punctuation_stays_with_its_word() {
    for sign in [':', ';', '!', '?', '»', '%', '€'] {
        assert_eq!(
            wrap(&format!("encore un {sign}"), "encore un"),
            ["encore".to_owned(), format!("un {sign}")]
        );
    }
    assert_eq!(wrap("elle dit « oui »", "elle dit « o"), ["elle dit", "« oui »"]);
}

#[test]
fn no_break_spaces_hold() {
    assert_eq!(wrap("voici M.\u{a0}Roy", "voici M. R"), ["voici", "M.\u{a0}Roy"]);
    assert_eq!(wrap("gain 1\u{202f}250", "gain 1 2"), ["gain", "1\u{202f}250"]);
}

#[test]
fn a_long_word_is_split_between_whole_letters() {
    assert_eq!(wrap("a 0123456", "000"), ["a", "012", "345", "6"]);
    assert_eq!(Face::Text.wrap("e\u{301}t e", i32::MIN).collect::<Vec<_>>(), ["e\u{301}", "t", "e"]);
}

/// The byte offsets in `text` of the glyphs of `part`, spaces aside.
fn offsets(face: Face, text: &str, part: &str) -> Vec<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    let offsets = face.glyphs(part).map(|placed| start + placed.index);
    offsets.filter(|&offset| !text[offset..].starts_with([' ', '\t'])).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_line_is_too_wide_and_no_text_is_lost(
        text in "([a-zTé]{1,9}|[ \t\n\r«»!?.\u{a0}\u{202f}\u{301}\u{200b}\u{1}-]| |.){0,40}",
        face in prop::sample::select(&Face::ALL[..]),
        max_width in -5..250,
    ) {
        let mut kept = Vec::new();
        for line in face.wrap(&text, max_width) {
            prop_assert!(face.width(line) <= max_width || face.glyphs(line).count() <= 1, "{line:?} is too wide");
            prop_assert!(!line.contains('\n'));
            kept.extend(offsets(face, &text, line));
        }
        prop_assert_eq!(kept, offsets(face, &text, &text));
    }
}
