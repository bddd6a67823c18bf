//! Note names, chord names and chord degrees.

use arrayvec::ArrayVec;

/// The most notes in a chord.
pub const MAX_CHORD_NOTES: usize = 6;

/// Semitones above the root: root, third (or what stands for it), fifth, then any others.
const QUALITIES: [(&str, &[i32]); 19] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("5", &[0, 7, 7]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("m7b5", &[0, 3, 6, 10]),
    ("dim", &[0, 3, 6]),
    ("dim7", &[0, 3, 6, 9]),
    ("aug", &[0, 4, 8]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("7sus4", &[0, 5, 7, 10]),
    ("9", &[0, 4, 7, 10, 14]),
    ("m9", &[0, 3, 7, 10, 14]),
    ("maj9", &[0, 4, 7, 11, 14]),
    ("7b9", &[0, 4, 7, 10, 13]),
];

/// Reads a note such as `c4`, `f#5` or `bb2`.
pub fn note(word: &str) -> Result<i32, String> {
    match pitch_class(word, 'a').map(|(class, rest)| (class, rest.as_bytes())) {
        Some((class, [octave @ b'0'..=b'9'])) => Ok(12 * (i32::from(octave - b'0') + 1) + class),
        _ => Err(format!(
            "`{word}` is not a note: write a letter, perhaps `#` or `b`, and an octave, as in `f#4`"
        )),
    }
}

/// Reads a letter, in the case of `a`, and its accidental, as semitones above C.
fn pitch_class(word: &str, a: char) -> Option<(i32, &str)> {
    const FROM_A: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];
    let mut chars = word.chars();
    let natural = *FROM_A.get(u32::from(chars.next()?).checked_sub(a.into())? as usize)?;
    let rest = chars.as_str();
    Some(match chars.next() {
        Some('#') => (natural + 1, chars.as_str()),
        Some('b') => (natural - 1, chars.as_str()),
        _ => (natural, rest),
    })
}

/// A named chord, in no particular octave.
#[derive(Clone, Copy, Debug)]
pub struct Chord {
    root: i32,
    intervals: &'static [i32],
}

impl Chord {
    /// Reads a chord such as `C`, `F#m` or `Bbmaj7`.
    pub fn parse(word: &str) -> Result<Self, String> {
        let chord = pitch_class(word, 'A').and_then(|(root, quality)| {
            let (_, intervals) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
            Some(Self { root, intervals })
        });
        chord.ok_or_else(|| {
            let known = QUALITIES.map(|(name, _)| format!("C{name}")).join(" ");
            format!("`{word}` is not a chord; the kinds are {known}")
        })
    }

    pub fn transposed(self, semitones: i32) -> Self {
        Self { root: self.root + semitones, ..self }
    }

    /// Its notes from low to high, each in the octave nearest to `home`, so that chords lead smoothly into
    /// each other. A ninth chord leaves its root to the bass.
    pub fn voiced(self, home: i32) -> ArrayVec<i32, MAX_CHORD_NOTES> {
        let intervals = &self.intervals[usize::from(self.intervals.len() > 4)..];
        let mut pitches = ArrayVec::<i32, MAX_CHORD_NOTES>::new();
        for pitch in intervals.iter().map(|interval| nearest(self.root + interval, home)) {
            if !pitches.contains(&pitch) {
                pitches.push(pitch);
            }
        }
        pitches.sort_unstable();
        pitches
    }

    /// A degree of the chord, where 1 is the root nearest to `home` and 8 is an octave above that.
    pub fn degree(self, degree: u32, home: i32) -> i32 {
        let (octaves, step) = ((degree - 1) / 7, (degree - 1) % 7);
        let interval = match step {
            0 => 0,
            1 => self.intervals.get(4).map_or(2, |ninth| ninth - 12),
            2 => self.intervals[1],
            3 => 5,
            4 => self.intervals[2],
            5 => 9,
            // A triad has no seventh, and the octave is always safe.
            _ => self.intervals.get(3).copied().unwrap_or(12),
        };
        nearest(self.root, home) + interval + 12 * octaves as i32
    }
}

/// The same note, from five semitones below `home` to six above.
fn nearest(pitch: i32, home: i32) -> i32 {
    home - 5 + (pitch - home + 5).rem_euclid(12)
}
