//! A kiosk's opening hours, and the time that it tells them by.

use jiff::civil::Date;
use serde::Deserialize;

/// The wall clock. It may be wrong, or jump, so nothing that matters may hang on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LocalTime {
    /// The date.
    pub date: Date,
    /// Since midnight.
    pub minute: u16,
}

/// From opening to closing, as in `09:00-18:00`. Closing may come after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Hours {
    opens: u16,
    closes: u16,
}

impl Hours {
    pub(crate) fn contain(self, LocalTime { minute, .. }: LocalTime) -> bool {
        match self.opens < self.closes {
            true => (self.opens..self.closes).contains(&minute),
            false => !(self.closes..self.opens).contains(&minute),
        }
    }
}

impl TryFrom<String> for Hours {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let minute = |time: &str| {
            let (hour, minute) = time.trim().split_once(':')?;
            let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse::<u8>().ok().filter(|&it| it < 60)?);
            Some(60 * u16::from(hour) + u16::from(minute)).filter(|&it| it <= 24 * 60)
        };
        let times = text.split_once('-').and_then(|(opens, closes)| minute(opens).zip(minute(closes)));
        match times {
            Some((opens, closes)) if opens != closes => Ok(Self { opens, closes }),
            _ => Err(format!("{text:?} is not two different times, as in \"09:00-18:00\"")),
        }
    }
}
