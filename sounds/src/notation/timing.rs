//! The settings of a whole song: tempo, meter, swing, echo and gain.

use super::words;

/// The longest delay of a song's echo.
pub const MAX_ECHO_SECONDS: f32 = 0.75;

/// A beat is a quarter note, whatever the meter.
#[derive(Clone, Copy)]
pub struct Timing {
    beats_per_minute: f32,
    /// The time signature's upper and lower numbers.
    meter: (u32, u32),
    /// The share of each pair of swung notes that the first takes.
    swing: f32,
    swung_pair_beats: f64,
    echo_beats: f32,
    pub echo_feedback: f32,
    pub gain: f32,
}

impl Timing {
    pub const KEYWORDS: [&str; 5] = ["tempo", "meter", "swing", "echo", "gain"];

    pub fn new() -> Self {
        Self {
            beats_per_minute: 120.0,
            meter: (4, 4),
            swing: 0.5,
            swung_pair_beats: 1.0,
            echo_beats: 0.75,
            echo_feedback: 0.4,
            gain: 1.0,
        }
    }

    /// Reads a statement that starts with one of the keywords.
    pub fn set(&mut self, keyword: &str, text: &str) -> Result<(), String> {
        match keyword {
            "tempo" => self.beats_per_minute = words::number(keyword, text, 20.0..=400.0)?,
            "meter" => {
                let (upper, lower) = text.split_once('/').ok_or("expected a meter such as `3/4`")?;
                self.meter = (words::count("a meter", upper)?, words::count("a meter", lower)?);
                if self.meter.0 > 32 || ![2, 4, 8, 16].contains(&self.meter.1) {
                    return Err(format!("a meter is up to 32 over 2, 4, 8 or 16, not `{text}`"));
                }
            }
            "swing" => {
                let (share, value) = text.split_once('/').unwrap_or((text, "8"));
                self.swing = words::number(keyword, share.trim(), 0.5..=0.8)?;
                self.swung_pair_beats = match value {
                    "8" => 1.0,
                    "16" => 0.5,
                    _ => return Err(format!("swing applies to `/8` or `/16`, not `/{value}`")),
                };
            }
            "echo" => {
                for pair in words::pairs(text) {
                    match pair? {
                        ("beats", value) => self.echo_beats = words::number("beats", value, 0.05..=4.0)?,
                        ("feedback", value) => {
                            self.echo_feedback = words::number("feedback", value, 0.0..=0.85)?
                        }
                        (key, _) => return Err(format!("echo has `beats` and `feedback`, not `{key}`")),
                    }
                }
            }
            _ => self.gain = words::number(keyword, text, 0.0..=4.0)?,
        }
        Ok(())
    }

    /// How many notes of a value, such as 8 for eighths, fill a bar.
    pub fn steps_per_bar(&self, value: u32) -> Result<u32, String> {
        let (upper, lower) = self.meter;
        if (upper * value).is_multiple_of(lower) {
            Ok(upper * value / lower)
        } else {
            Err(format!("steps of /{value} do not fill a bar of {upper}/{lower}"))
        }
    }

    /// The time of a position in bars.
    pub fn seconds(&self, bars: f64, straight: bool) -> f32 {
        let bar_beats = f64::from(4 * self.meter.0) / f64::from(self.meter.1);
        // Swing starts afresh in each bar, and a last half pair in an odd meter is left straight.
        let pairs = bars.fract() * bar_beats / self.swung_pair_beats;
        let is_swung = !straight && pairs.ceil() * self.swung_pair_beats <= bar_beats;
        let lateness = f64::from(self.swing - 0.5) * (1.0 - (2.0 * pairs.fract() - 1.0).abs());
        let beats = bars * bar_beats + if is_swung { lateness * self.swung_pair_beats } else { 0.0 };
        (beats * 60.0 / f64::from(self.beats_per_minute)) as f32
    }

    /// The echo's delay, halved until it fits so that it stays on the beat.
    pub fn echo_seconds(&self) -> f32 {
        let mut seconds = self.echo_beats * 60.0 / self.beats_per_minute;
        while seconds > MAX_ECHO_SECONDS {
            seconds /= 2.0;
        }
        seconds
    }
}
