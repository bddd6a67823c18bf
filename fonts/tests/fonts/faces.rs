//! What the faces cover, their metrics, and how a line is set.

use std::collections::BTreeSet;

use isocade_fonts::{Face, Glyph, Styled};

const LETTERED: [Face; 5] = [Face::Small, Face::Text, Face::Bold, Face::Heading, Face::Display];
const ACCENTED: &str = "àâäæçéèêëîïôöœùûüÿáíìóòúñãõåøýðþ";
const SIGNS: &str = "ß«»‘’“”…–—€£°×÷·•←↑→↓★♥✓✗−¡¿";

fn glyphs(face: Face, text: &str) -> Vec<&'static Glyph> {
    face.glyphs(text).map(|placed| placed.glyph).collect()
}

fn ink(face: Face, text: &str) -> BTreeSet<(i32, i32)> {
    face.glyphs(text)
        .flat_map(|placed| placed.glyph.ink.pixels().map(move |(x, y)| (placed.x + x, y)))
        .collect()
}

#[test]
fn english_and_french_are_covered_by_glyphs_that_all_differ() {
    let visible = ('!'..='~').collect::<String>() + ACCENTED + &ACCENTED.to_uppercase() + SIGNS;
    for face in LETTERED {
        let mut seen = BTreeSet::new();
        for character in visible.chars() {
            assert!(face.has_glyph(character), "{face:?} lacks {character}");
            let ink = ink(face, &character.to_string());
            assert!(!ink.is_empty() && seen.insert(ink), "{face:?} {character} is blank or a duplicate");
        }
    }
}

#[test]
fn spaces_are_blank_and_the_narrow_one_is_narrower() {
    for face in LETTERED {
        assert!(ink(face, " \u{a0}\u{202f}\t").is_empty());
        assert_eq!(face.width("a\u{a0}b"), face.width("a b"));
        assert!((face.width("ab") + 1..face.width("a b")).contains(&face.width("a\u{202f}b")));
    }
}

#[test]
fn capitals_and_digits_run_from_the_cap_line_to_the_baseline() {
    for face in LETTERED {
        for Glyph { ink, .. } in glyphs(face, "ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789") {
            assert_eq!((ink.top, ink.height), (0, face.cap_height()), "{face:?}");
        }
        assert!(glyphs(face, "É")[0].ink.top < 0);
    }
}

#[test]
fn digits_are_tabular() {
    for face in Face::ALL {
        let widths: BTreeSet<_> = (0..100).map(|number| face.width(&format!("{number:02}"))).collect();
        assert_eq!(widths.len(), 1, "{face:?}");
    }
}

#[test]
fn width_is_that_of_the_ink() {
    for face in LETTERED {
        assert_eq!(face.width(""), 0);
        for text in ["H", "Tour 12", "Déjà vu !", "Yes."] {
            let ink = ink(face, text);
            assert_eq!(
                (ink.first().unwrap().0, ink.last().unwrap().0 + 1),
                (0, face.width(text)),
                "{face:?} {text}"
            );
        }
    }
}

#[test]
fn loose_pairs_are_kerned() {
    for face in LETTERED {
        assert!(face.width("To") < face.width("T") + face.letter_space() + face.width("o"), "{face:?}");
    }
}

#[test]
fn sixty_characters_of_french_fit_a_phone() {
    assert!(Face::Text.width("Le gardien vous demande pourquoi vous êtes revenu aussi tard") <= 344);
}

#[test]
fn segments_lie_within_an_eight() {
    let face = Face::Segment;
    assert!("0123456789:.- ".chars().all(|character| face.has_glyph(character)));
    for text in "0123456789- ".chars().map(String::from) {
        assert!(ink(face, &text).is_subset(&ink(face, "8")), "{text}");
        assert_eq!(face.width(&text), face.width("8"));
    }
}

#[test]
fn a_missing_character_is_a_visible_box() {
    for face in Face::ALL {
        assert!(!face.has_glyph('字'));
        assert!(!ink(face, "字").is_empty());
        assert_eq!(glyphs(face, "字🎲"), glyphs(face, "\u{fffd}\u{fffd}"));
    }
}

#[test]
fn marks_join_their_letter_and_invisible_characters_vanish() {
    let face = Face::Text;
    assert_eq!(glyphs(face, "e\u{301}C\u{327}"), glyphs(face, "éÇ"));
    assert_eq!(glyphs(face, "\u{301}q\u{301}\u{302}\0\n\u{200d}♥\u{fe0f}"), glyphs(face, "q♥"));
    assert_eq!(face.glyphs("é\0e\u{301}a").map(|placed| placed.index).collect::<Vec<_>>(), [0, 3, 6]);
}

#[test]
fn styles_follow_their_pieces_and_markup_is_just_text() {
    let mut line = Styled::new();
    line.push("Zoé", 'a');
    line.push("", 'b');
    line.push(format_args!("<{}>", 7), 'c');
    assert_eq!(line.text(), "Zoé<7>");
    assert_eq!(line.spans().len(), 2);
    assert_eq!((0..9).filter_map(|index| line.style_at(index)).collect::<String>(), "aaaaccc");
    line.clear();
    assert_eq!((line.text(), line.style_at(0)), ("", None));
}

#[test]
fn nothing_allocates_after_first_use() {
    let mut line = Styled::new();
    let mut set = || {
        line.clear();
        line.push("« Prêt ? » Peut-être\nde\u{301}jà 字 ", 0);
        line.push(1250, 1);
        for face in Face::ALL {
            assert!(face.wrap(line.text(), 60).map(|text| face.width(text)).sum::<i32>() > 0);
        }
    };
    set();
    assert_eq!(allocation_counter::measure(set).count_total, 0);
}
