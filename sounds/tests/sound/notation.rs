//! Each shorthand sounds exactly like its long form, and each mistake is named.

use isocade_sounds::{Bank, Command, Tone};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::probe::*;

/// Plays a section, with `;` for a new line.
fn section(head: &str, lanes: &str) -> Frames {
    bank(&format!("tempo 240;{head};section a;{lanes};order a").replace(';', "\n")).song_take(0.0).frames
}

#[test]
fn shorthands_equal_their_long_forms() {
    let head = "pattern up = c4 d4 e4 f4;pattern twice = $up | $up+2;instrument soft = saw gain=0.5";
    for (short, long) in [
        ("saw/4: c4:3 db4", "saw/4: c4 - - c#4"),
        ("saw/4: c4*4 | %*2", "saw/4: c4 c4 c4 c4 | c4 c4 c4 c4;| c4 c4 c4 c4 |"),
        ("saw/4: c4:8", "saw/4: c4:4 | -:4"),
        ("saw/4: $twice-12", "saw/4: c3 d3 e3 f3 | d3 e3 f#3 g3"),
        ("saw/4: (c4 d4) (e4 . g4 -):2 .", "saw: c4 d4 e4 . g4 - . ."),
        ("saw/2: (c4 d4 e4) .", "saw/6: c4 d4 e4 . . ."),
        ("saw note=g3: x.Xo x-..", "saw: g3 . g3! g3? g3:2 . ."),
        ("saw/2: Am7 F#", "saw/2: g3+a3+c4+e4 a#3+c#4+f#4"),
        ("chords: C Gm7;saw/4: 1 10 7 5_", "saw/4: c4 e5 f4 d3"),
        ("chords: C | - F | %;saw/2: @ @", "saw/2: C C | C F | C F"),
        ("saw/1: c4;sine/1: e4 | g4", "saw/1: c4 | c4;sine/1: e4 | g4"),
        ("soft/1 gain=0.5 transpose=12: c4 # a comment", "saw/1 gain=0.25: c5"),
        ("saw/1 gate=1: c4'", "saw/1 gate=0.45: c4"),
    ] {
        let frames = section(head, short);
        assert!(peak(&frames) > 0.0 && frames == section("", long), "`{short}` differs from `{long}`");
    }
}

#[test]
fn sections_copy_replace_mute_and_transpose_all_but_drums() {
    let song = |text: &str| bank(&text.replace(';', "\n")).song_take(0.0).frames;
    let copied = song(
        "section a;saw/1: c4;tom/1: x;hat/1: x;bell/1: c5;section b = a;mute hat;bell/1: e5;order b+2*2",
    );
    assert!(copied == song("section a;saw/1: d4 | d4;tom/1: x;bell/1: f#5;order a"));
}

#[test]
fn swing_delays_offbeats_but_not_triplets() {
    for (head, lane, beats) in [
        ("swing 0.6", "hat: xxxx....", [0.0, 0.6, 1.0, 1.6]),
        ("swing 0.7/16", "hat/16: xx.x.x.. .:8", [0.0, 0.35, 0.85, 1.35]),
        ("swing 0.6", "hat/4: (x x x) x . .", [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0]),
        ("swing 0.6;meter 3/4", "hat/12: xxxx.....", [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0]),
    ] {
        let heard = onsets(&section(&format!("tempo 60;{head}"), lane));
        assert_eq!(heard.len(), beats.len());
        assert!(heard.iter().zip(beats).all(|(a, b)| (a - b).abs() < 0.001), "{head}, {lane}: {heard:?}");
    }
}

#[test]
fn a_bank_lists_what_it_holds() {
    let tour = bank(&TOUR.replace('\n', "\r\n"));
    assert_eq!(tour.effect_names().collect::<Vec<_>>(), ["zap", "fanfare"]);
    assert_eq!(tour.loop_names().collect::<Vec<_>>(), ["wind", "clock"]);
    assert_eq!((tour.effect("wind"), tour.looped("zap")), (None, None));
    assert!((tour.song_seconds() - 80.0 * 60.0 / 132.0).abs() < 0.001);
}

#[test]
fn mistakes_are_named_with_their_line() {
    for (text, line, cause) in [
        ("section a;lead: c4:8 | c4:7;| c4:8;order a", 2, "bar 2 has 7 steps, not 8"),
        ("section a;lead: c4:8;| c4:8 | c4*9;order a", 3, "bar 3 has 9 steps, not 8"),
        ("section a;hat: xxxxxxxxxxxxxxxx;order a", 2, "bar 1 has 16 steps, not 8"),
        ("pattern p = c4:7 | c4:9;section a;lead: $p;order a", 1, "bar 1 has 7 steps"),
        ("section a;lead: c4:32;bass: c2:24;order a", 3, "3 bars do not go evenly into the 4"),
        ("section a;chords: C | F | G;bass: 1:32;order a", 2, "3 bars do not go evenly"),
        ("meter 3/4;section a;lead/2: c4;order a", 3, "steps of /2 do not fill a bar of 3/4"),
        ("section a;lead: h4", 2, "`h4` is not a note"),
        ("section a;lead: Cfoo", 2, "`Cfoo` is not a chord"),
        ("section a;lead: 1:8;order a", 2, "need a `chords:` line"),
        ("section a;lead: (c4 d4 | e4)", 2, "`(` is not closed"),
        ("section a;lead: %", 2, "no bar before it"),
        ("section a;lead: $tune", 2, "no pattern above is called `tune`"),
        ("section a;lead: c4:0", 2, "a length must be a whole number"),
        ("section a;lead:", 2, "no notes"),
        ("section a;kazoo: c4", 2, "is called `kazoo`"),
        ("section a;lead loud=1: c4", 2, "`loud` is not an instrument setting"),
        ("section a;lead pan=NaN: c4", 2, "pan must be a number from -1 to 1, not `NaN`"),
        ("section a;lead c4 d4", 2, "needs a `:`"),
        ("section a;lead: c4:8", 1, "needs an `order`"),
        ("section a;order a", 1, "has no lanes"),
        ("section a;lead: c4:8;order a b", 3, "no section above is called `b`"),
        ("section a;lead: c4:8;order a;order a", 4, "already given on line 3"),
        ("section a;lead: c4:256;order a*99", 3, "more than 900 seconds"),
        ("section a;lead: c4:8;section b = a;mute hat", 4, "no copied `hat` lane"),
        ("pattern p = c9;effect e;lead: $p+48", 3, "outside c0 to b9"),
        ("effect e;hat: x;effect e", 3, "defined twice"),
        ("effect ../e", 1, "is not a name"),
        ("effect e;hat/16: x", 2, "count in `step=` seconds"),
        ("instrument i = snare;+ snare;+ hat", 3, "more than 4 layers"),
        ("hat: x", 1, "belongs under"),
        ("# fast;;tempo 9000", 3, "tempo must be a number from 20 to 400"),
        ("tempo 90;| c4", 2, "go on to another line"),
        ("pattern a = c4*256;pattern b = $a*256;pattern c = $b*256", 3, "expands to more than"),
    ] {
        let error = Bank::parse(&text.replace(';', "\n")).expect_err(text);
        assert!(error.line == line && error.cause.contains(cause), "`{text}` gave: {error}");
    }
    let huge = Bank::parse(&" ".repeat(300_000)).unwrap_err();
    assert_eq!(huge.to_string(), "line 1: the file is larger than 256 KB");
}

#[test]
fn the_manuals_examples_parse() {
    let examples: Vec<_> = include_str!("../../../docs/sound.md").split("```song").skip(1).collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let bank = bank(example.split("```").next().unwrap());
        assert!(bank.song_seconds() > 0.0 || bank.effect_names().len() > 0);
    }
}

/// A file either fails on one of its lines, or plays within the ceiling.
fn check(text: String) -> Result<(), TestCaseError> {
    match Bank::parse(&text) {
        Err(error) => prop_assert!((1..=text.lines().count()).contains(&error.line), "{error}"),
        Ok(parsed) => {
            let bank: &'static Bank = Box::leak(Box::new(parsed));
            let mut commands = vec![Command::Song(bank)];
            commands.extend(bank.effect_names().map(|name| effect(bank, name, Tone::default())));
            prop_assert!(peak(&run(&mut mixer_with(&commands), 0.3)) < 29_200.0);
        }
    }
    Ok(())
}

const SCRAPS: &str =
    "| ( ) : * % $ + - > = / # @ _ . ! 0 1 256 4294967296 1e39 inf é \u{a0} \n x b9 Cm :256 *256 /1 /255 +48";

const EXTREMES: &str = "gain=16 drive=50 resonance=30 lowpass=20 highpass=18000 bandpass=20 sweep=8 sweep=-8 \
    sweep-time=0 transpose=60 transpose=-60 bend=60 bend=-60 bend-time=30 vibrato=2400 vibrato-rate=200 track=1 \
    attack=0 decay=0 sustain=0 ratio=32 ratio=0.1 index=20 strike=20 duty=0.02 pwm=0.48 damping=0 damping=1 \
    arp=48,-48 arp-rate=200 detune=100 echo=1 tremolo=1 gate=0.05 strum=0.5 note=b8";

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics(text in "(\\PC|\n){0,80}") {
        check(text)?;
    }

    #[test]
    fn no_damaged_file_panics(
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(SCRAPS.split(' ').collect::<Vec<_>>())), 1..4),
    ) {
        let mut text: Vec<_> = TOUR.chars().collect();
        for (at, removed, scrap) in edits {
            let at = at.index(text.len() - removed);
            text.splice(at..at + removed, scrap.chars());
        }
        check(text.into_iter().collect())?;
    }

    #[test]
    fn no_extreme_instrument_escapes_the_limiter(
        wave in select(&["sine", "triangle", "saw", "pulse", "fm", "pluck", "noise", "grit"][..]),
        settings in prop::collection::vec(select(EXTREMES.split(' ').collect::<Vec<_>>()), 0..12),
    ) {
        let text = format!("effect it gain=16\n{wave} {}: c0>b9 b9>c0 C9 c0 b9", settings.join(" "));
        prop_assert!(Bank::parse(&text).is_ok());
        check(text)?;
    }
}
