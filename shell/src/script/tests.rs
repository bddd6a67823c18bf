use isocade_engine::Insets;
use isocade_engine::glam::vec2;
use isocade_engine::input::{Key, MouseButton, Pad, PadButton, Phase};
use proptest::prelude::*;

use super::*;

fn refusal(text: &str) -> String {
    text.parse::<Script>().unwrap_err().to_string()
}

type Parts = (Header, Vec<(String, u32)>, Vec<(u32, Step)>);

fn parts(text: &str) -> Parts {
    let Script { header, header_lines, steps, .. } = text.parse().unwrap();
    (header, header_lines, steps.map(Result::unwrap).collect())
}

#[test]
fn case_tabs_and_line_endings_do_not_matter() {
    let clean = parts("seed 4\nset a=b\n# note\nkey Up\ntap @go\n");
    assert_eq!(clean.2.last(), Some(&(5, Step::TapTarget("go".to_owned()))));
    for end in ["\r\n", "\r", " \n"] {
        assert_eq!(parts(&"SEED\t4|Set a = b|  # note|\tKey up|TAP  @go|".replace('|', end)), clean);
    }
}

#[test]
fn what_would_fill_the_memory_is_refused_by_its_limit() {
    let objects = format!("[{}{{}}]", "{},".repeat(30_000));
    for (text, line, limit) in [
        ("set a=b\n".repeat(1001), 1001, "1000 lines"),
        (format!("text \"{}\"", "a".repeat(100_001)), 1, "100000 inputs"),
        ("wheel 1\nwait 0\n".repeat(100_001), 200_001, "100000 inputs"),
        ("shot a\n".repeat(100_001), 100_001, "100000 references"),
        (format!("game {}", "a".repeat(1001)), 1, "1000 bytes"),
        (format!("paste {}", "a".repeat(MAX_PASTE_BYTES + 1)), 1, "1 MB"),
        (format!("stored settings {objects}\nstate {objects}"), 2, "32,000 JSON objects"),
        (format!("expect state [{objects},{objects}]"), 1, "32,000 JSON objects"),
    ] {
        let refusal = refusal(&text);
        assert!(refusal.starts_with(&format!("line {line}: ")) && refusal.contains(limit), "{refusal}");
    }
}

#[test]
fn a_long_script_takes_little_more_room_than_its_text() {
    let text = "key A\nexpect a {\"\":{}}\n".repeat(50_000);
    let used = allocation_counter::measure(|| drop(Playback::new(text.parse().unwrap())));
    assert!(used.bytes_max < 3 * text.len() as u64, "{} bytes", used.bytes_max);
}

#[test]
fn refusals_give_the_line_and_the_cause() {
    assert_eq!(refusal("wait 1\n\njump"), "line 3: unknown step \"jump\"");
    assert_eq!(refusal("wait -1"), "line 1: expected a number of ticks, found \"-1\"");
    assert_eq!(refusal("tap 1 nan"), "line 1: expected a number for Y, found \"nan\"");
    assert_eq!(refusal("wait 1 2"), "line 1: unexpected \"2\" after the wait step");
    assert_eq!(refusal("wait 1\nseed 2"), "line 2: seed belongs in the header, before any other step");
    assert_eq!(refusal("stick 2 0"), "line 1: a stick goes from -1 to 1");
    assert!(refusal("wait 5184000\nkey A").starts_with("line 2: the script passes the limit of 24 hours"));
    assert_eq!(refusal("expect status < \"won\""), "line 1: < compares numbers only");
    assert_eq!(refusal("lang en, EN"), "line 1: \"EN\" is listed twice");
    assert_eq!(refusal("pad5 South"), "line 1: unknown step \"pad5\"");
    assert!(refusal("until score 1").contains("within 600") && refusal("attract 4").contains("5 to 3600"));
    assert!(refusal("shot").contains("a name") && refusal("watch a every 0").contains("1 tick or more"));
    assert!(refusal("expect status won").contains("double quotes"));
}

#[test]
fn a_recording_reads_back_as_the_same_events() {
    let events = [
        Event::Resize("360x780".parse().unwrap()),
        Event::Key { key: Key::A, down: true },
        Event::Typed('q'),
        Event::Key { key: Key::B, down: true },
        Event::Typed('b'),
        Event::Typed('\u{301}'),
        Event::Typed('"'),
        Event::Key { key: Key::Digit1, down: false },
        Event::Button { pad: Pad::Second, button: PadButton::South, down: true },
        Event::Stick { pad: Pad::Second, position: vec2(0.1, -1.0 / 3.0) },
        Event::Unplug(Pad::Second),
        Event::Button { pad: Pad::Third, button: PadButton::Up, down: false },
        Event::Stick { pad: Pad::Fourth, position: vec2(1.0, 0.0) },
        Event::Touch { finger: 3, phase: Phase::Cancel, position: vec2(1e-7, 359.999) },
        Event::MouseMove(vec2(-4.5, 2.0)),
        Event::Mouse { button: MouseButton::Right, down: true },
        Event::Wheel(-0.25),
        Event::Pasted("two\nlines".to_owned()),
        Event::Focus(false),
        Event::Insets(Insets { left: 1, top: 2, right: 3, bottom: 4 }),
    ];
    let header =
        Header { seed: Some(u64::MAX), countdown: true, device: Some(Device::Pad), ..Header::default() };
    let mut recorder = Recorder::new(&header);
    recorder.tick(&events);
    recorder.tick(&[]);

    let (read_header, _, steps) = parts(&recorder.script());
    let read = steps.into_iter().map(|(_, step)| match step {
        Step::Text(text) => Step::Input(Event::Typed(text.parse().unwrap())),
        other => other,
    });
    let expected = [Step::Wait(0)].into_iter().chain(events.map(Step::Input)).chain([Step::Wait(2)]);
    assert_eq!(read_header, header);
    assert_eq!(read.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

proptest! {
    #[test]
    fn any_line_parses_or_is_refused_in_one_line(
        line in "(key|tap|type|text|drag|touch|mouse|expect|until|shot|watch|set|state|size|insets|\\PC{0,4})( (@|down|within|every|<=|-?[0-9]{1,12}|\\PC{0,3})){0,5}"
    ) {
        if let Err(error) = line.parse::<Script>() {
            prop_assert_eq!((error.line, error.message.lines().count()), (1, 1));
        }
    }
}
