//! Gives each touch a small number, whatever the system calls it.

use isocade_engine::input::{AIMED_FINGER, Phase};

/// The system's id of each finger that is down, by the number that the app knows it by.
#[derive(Default)]
pub struct Fingers(Vec<Option<u64>>);

impl Fingers {
    /// The number of the touch `id`. A new one gets the lowest that is free, and never [`AIMED_FINGER`]. One
    /// that was never seen to start has none.
    pub fn number(&mut self, id: u64, phase: Phase) -> Option<u32> {
        if phase == Phase::Down && !self.0.contains(&Some(id)) {
            match self.0.iter().position(Option::is_none) {
                Some(free) => self.0[free] = Some(id),
                None if self.0.len() < AIMED_FINGER as usize => self.0.push(Some(id)),
                None => {}
            }
        }
        let finger = self.0.iter().position(|&held| held == Some(id))?;
        self.0[finger].take_if(|_| matches!(phase, Phase::Up | Phase::Cancel));
        Some(finger as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_finger_gets_the_number_of_a_script() {
        let mut fingers = Fingers::default();
        for id in 0..200 {
            assert_eq!([Phase::Down, Phase::Up].map(|phase| fingers.number(id, phase)), [Some(0); 2]);
        }
        let never_lifted = (0..200).filter_map(|id| fingers.number(id, Phase::Down));
        assert!(never_lifted.eq(0..AIMED_FINGER));
    }
}
