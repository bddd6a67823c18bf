//! The changes that are waiting for the disk, and the rules of their order.

use isocade_shell::Output;
use isocade_shell::store::Document;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Write this, keeping a backup.
    Store(String),
    /// Write this, with no backup.
    Overwrite(String),
    Remove,
    SetAside,
}

/// One change to one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub name: String,
    pub change: Change,
    document: Option<Document>,
}

impl Job {
    /// What `output` asks of the data folder, if anything.
    pub fn of(output: &Output) -> Option<Self> {
        let (document, change) = match output {
            Output::Store(document, text) => (document, Change::Store(text.clone())),
            Output::Remove(document) => (document, Change::Remove),
            Output::SetAside(document) => (document, Change::SetAside),
            Output::Replay { game, script } => return Some(Self::script(format!("{game}-last.txt"), script)),
            Output::Crash { game, script } => return Some(Self::script(format!("{game}-crash.txt"), script)),
            _ => return None,
        };
        Some(Self { name: document.file_name(), change, document: Some(*document) })
    }

    fn script(name: String, script: &str) -> Self {
        Self { name, change: Change::Overwrite(script.to_owned()), document: None }
    }

    fn is_write(&self) -> bool {
        matches!(self.change, Change::Store(_) | Change::Overwrite(_))
    }

    /// Whether both are about saves of one game, which move from file to file.
    fn shares_plays_with(&self, other: &Self) -> bool {
        self.document
            .zip(other.document)
            .is_some_and(|(a, b)| a.slot.is_play() && b.slot.is_play() && a.slot.game() == b.slot.game())
    }

    /// Whether this must not overtake `earlier`. A save stays until its score is stored, or it has been put away.
    fn depends_on(&self, earlier: &Self) -> bool {
        let game = |job: &Self| job.document.and_then(|document| document.slot.game());
        self.name == earlier.name
            || self.shares_plays_with(earlier)
            || (self.change == Change::Remove && game(self) == game(earlier))
    }
}

#[derive(Debug, Default)]
pub struct Queue(Vec<Job>);

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `job`, dropping what it makes pointless. No write moves back and no removal moves forward.
    pub fn push(&mut self, job: Job) {
        while let Some(last) = self.0.iter().rposition(|waiting| waiting.name == job.name) {
            if self.0[last + 1..].iter().any(|later| job.shares_plays_with(later)) {
                break;
            }
            if job.is_write() && self.0[last].is_write() {
                self.0[last] = job;
                return;
            }
            if job.change != Change::Remove || self.0[last].change == Change::SetAside {
                break;
            }
            self.0.remove(last);
        }
        self.0.push(job);
    }

    pub fn jobs(&self) -> &[Job] {
        &self.0
    }

    /// Drops the jobs that `keeps` refuses, and any that are then pointless.
    pub fn retain(&mut self, keeps: impl FnMut(&Job) -> bool) {
        std::mem::take(&mut self.0).into_iter().filter(keeps).for_each(|job| self.push(job));
    }

    /// Offers each job to `succeeds`, in order. Those that fail stay, with those that depend on them.
    pub fn work(&mut self, mut succeeds: impl FnMut(&Job) -> bool) {
        for job in std::mem::take(&mut self.0) {
            if self.0.iter().any(|failed| job.depends_on(failed)) || !succeeds(&job) {
                self.0.push(job);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use isocade_shell::store::Slot;

    use super::*;

    const SAVE: Document = Document { slot: Slot::Save("snake"), player: 0 };
    const RECORDS: Document = Document { slot: Slot::Records("snake"), player: 0 };

    fn store(document: Document, text: &str) -> Output {
        Output::Store(document, text.to_owned())
    }

    fn jobs(outputs: &[Output]) -> Vec<Job> {
        outputs.iter().filter_map(Job::of).collect()
    }

    fn queue(outputs: &[Output]) -> Queue {
        let mut queue = Queue::default();
        jobs(outputs).into_iter().for_each(|job| queue.push(job));
        queue
    }

    #[test]
    fn merging_keeps_a_score_ahead_of_the_removal_of_its_save() {
        let queue =
            queue(&[store(SAVE, "1"), store(RECORDS, "2"), Output::Remove(SAVE), store(RECORDS, "3")]);
        assert_eq!(queue.0, jobs(&[store(RECORDS, "3"), Output::Remove(SAVE)]));
    }

    #[test]
    fn a_save_is_not_overwritten_until_it_has_been_put_away() {
        let away = Slot::PutAway("snake", "classic", 1).into();
        let outputs = [store(SAVE, "old"), store(away, "old"), store(SAVE, "new")];
        let mut queue = queue(&outputs);
        assert_eq!(queue.0, jobs(&outputs));
        queue.work(|job| job.name != away.file_name());
        assert_eq!(queue.0, jobs(&outputs[1..]));
    }

    #[test]
    fn setting_aside_is_never_merged_away() {
        let queue =
            queue(&[Output::SetAside(SAVE), store(SAVE, "1"), Output::Remove(SAVE), store(SAVE, "2")]);
        assert_eq!(queue.0, jobs(&[Output::SetAside(SAVE), Output::Remove(SAVE), store(SAVE, "2")]));
    }

    #[test]
    fn a_failure_holds_back_only_what_depends_on_it() {
        let mut queue =
            queue(&[store(RECORDS, "1"), Output::Remove(SAVE), store(Slot::Settings.into(), "2")]);
        queue.work(|job| job.name != RECORDS.file_name());
        assert_eq!(queue.0, jobs(&[store(RECORDS, "1"), Output::Remove(SAVE)]));
        queue.work(|_| true);
        assert!(queue.is_empty());
    }

    #[test]
    fn a_file_that_could_not_be_set_aside_is_not_overwritten() {
        let outputs = [Output::SetAside(SAVE), store(SAVE, "1")];
        let mut queue = queue(&outputs);
        queue.work(Job::is_write);
        assert_eq!(queue.0, jobs(&outputs));
    }
}
