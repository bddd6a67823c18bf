//! Brings the data folder up to date, through whatever happens to it meanwhile.
//!
//! A file is replaced only if it is as this copy of the program last saw it. Any other is foreign, and its
//! changes wait until it has been merged or set aside.

mod reconcile;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};

use isocade_engine::Text;
use isocade_shell::store::{Document, Shelf, decode_text};
use isocade_shell::{Games, Output};

use super::file::read_stored;
use super::folder::Folder;
use super::load::{self, Texts};
use super::notice::{Fault, Kind, Notice};
use super::queue::{Change, Job, Queue};

/// A file that something else has changed.
#[derive(Debug)]
struct Foreign {
    text: String,
    /// Whether it cannot be merged, and is to be set aside.
    is_displaced: bool,
}

#[derive(Debug)]
pub struct Keeper {
    path: Option<PathBuf>,
    games: Games,
    folder: Option<Folder>,
    inbox: Receiver<Job>,
    queue: Queue,
    /// Each file as this copy last read or wrote it.
    known: Texts,
    foreign: BTreeMap<Document, Foreign>,
    /// Whether the folder went from under this copy, and has yet to be claimed again.
    has_vanished: bool,
    /// Whether vanished files are being written again.
    is_remaking: bool,
    /// Why the last try failed.
    fault: Option<Fault>,
    /// The cause of failure that the player knows of.
    told: Option<Text>,
    notices: Sender<Notice>,
}

impl Keeper {
    /// Claims the folder if it can, and reads it.
    pub fn open(
        path: Option<PathBuf>,
        games: Games,
        inbox: Receiver<Job>,
        notices: Sender<Notice>,
    ) -> (Self, Shelf) {
        let (folder, queue, known, foreign, has_vanished, is_remaking, fault, told) = Default::default();
        let mut keeper = Self {
            path,
            games,
            folder,
            inbox,
            queue,
            known,
            foreign,
            has_vanished,
            is_remaking,
            fault,
            told,
            notices,
        };
        match keeper.claim() {
            Ok(folder) => keeper.folder = Some(folder),
            Err(fault) => keeper.fault = Some(fault),
        }
        keeper.report(false);
        let Some(path) = &keeper.path else { return (keeper, Shelf::default()) };
        let (shelf, known) = load::shelf(path, keeper.folder.as_ref(), games, |notice| keeper.tell(notice));
        (Self { known, ..keeper }, shelf)
    }

    #[cfg(test)]
    pub fn has_folder(&self) -> bool {
        self.folder.is_some()
    }

    pub fn is_failing(&self) -> bool {
        self.fault.is_some()
    }

    /// Tries every job that is waiting. A failure is reported once, and again only if it `reminds`.
    pub fn work(&mut self, reminds: bool) {
        self.take_jobs();
        self.fault = match self.hold_folder() {
            Ok(folder) => {
                let fault = self.write(&folder);
                self.folder = Some(folder);
                fault
            }
            Err(fault) => Some(fault),
        };
        self.report(reminds);
    }

    fn take_jobs(&mut self) {
        self.inbox.try_iter().for_each(|job| self.queue.push(job));
    }

    fn claim(&self) -> Result<Folder, Fault> {
        Folder::claim(self.path.as_deref().ok_or_else(Fault::no_folder)?)
    }

    /// Takes the folder, claiming it afresh and catching up with its files if this copy did not have it.
    fn hold_folder(&mut self) -> Result<Folder, Fault> {
        match self.folder.take() {
            Some(folder) if folder.is_held() => return Ok(folder),
            lost => self.has_vanished |= lost.is_some(),
        }
        let folder = self.claim()?;
        self.has_vanished |= folder.is_new;
        for document in Document::all(self.games) {
            // A file that cannot be looked at matters only to a job, which will look again.
            let _ = self.look_at(&folder, document);
        }
        self.has_vanished = false;
        Ok(folder)
    }

    /// Compares a file with what this copy knows of it. Afterwards it is either foreign or safe to replace.
    fn look_at(&mut self, folder: &Folder, document: Document) -> Result<(), Fault> {
        let name = document.file_name();
        let path = folder.join(&name);
        let failed = |error| Fault::io(&path, &error);
        let Some(bytes) = read_stored(&path).map_err(failed)? else {
            // In a folder that is otherwise intact, the file was removed on purpose.
            if self.has_vanished {
                return self.write_back(folder, document).map_err(failed);
            }
            self.known.remove(&document);
            self.foreign.remove(&document);
            return Ok(());
        };
        let text = decode_text(&bytes);
        if text.as_ref().is_ok_and(|text| self.known.get(&document) == Some(text)) {
            self.foreign.remove(&document);
            return Ok(());
        }
        let notice = match self.foreign.get(&document).filter(|foreign| text.as_ref() == Ok(&foreign.text)) {
            Some(Foreign { is_displaced: false, .. }) => return Ok(()),
            Some(_) => Notice::displaced(&folder.join(&folder.set_aside(&name).map_err(failed)?)),
            None => match text
                .and_then(|text| Shelf::default().load_text(self.games, document, &text).map(|()| text))
            {
                Ok(text) => {
                    self.foreign.insert(document, Foreign { text, is_displaced: false });
                    return Ok(());
                }
                Err(error) => {
                    let aside = folder.set_aside(&name).map_err(failed)?;
                    Notice::unusable(&Fault::contents(&path, &error), Some(aside), false)
                }
            },
        };
        self.tell(notice);
        self.foreign.remove(&document);
        self.known.remove(&document).into_iter().for_each(|text| self.put_back(document, text));
        Ok(())
    }

    /// Restores a file that vanished with the folder.
    fn write_back(&mut self, folder: &Folder, document: Document) -> io::Result<()> {
        if let Some(foreign) = self.foreign.get(&document) {
            // No job may write it, since it has yet to be merged.
            folder.store(&document.file_name(), &foreign.text)?;
        } else if let Some(text) = self.known.remove(&document) {
            self.put_back(document, text);
        } else {
            return Ok(());
        }
        self.is_remaking = true;
        Ok(())
    }

    /// Queues a file that has gone, unless a later change to it is waiting.
    fn put_back(&mut self, document: Document, text: String) {
        if self.last_change(document).is_none() {
            self.push(&Output::Store(document, text));
        }
    }

    /// Works through the queue, and returns the first fault.
    fn write(&mut self, folder: &Folder) -> Option<Fault> {
        let (mut first_fault, mut documents, mut held) = (None, BTreeMap::new(), Vec::new());
        for document in Document::all(self.games) {
            let name = document.file_name();
            if self.queue.jobs().iter().any(|job| job.name == name) {
                let fault = self.look_at(folder, document).err();
                held.extend((fault.is_some() || self.foreign.contains_key(&document)).then(|| name.clone()));
                first_fault = first_fault.or(fault);
                documents.insert(name, document);
            }
        }
        self.queue.work(|job| {
            if held.contains(&job.name) {
                return false;
            }
            match (carry_out(job, folder), documents.get(&job.name)) {
                (Ok(Some(text)), Some(&document)) => drop(self.known.insert(document, text)),
                (Ok(None), Some(document)) => drop(self.known.remove(document)),
                (Ok(_), None) => {}
                (Err(error), _) => {
                    first_fault.get_or_insert_with(|| Fault::io(&folder.join(&job.name), &error));
                    return false;
                }
            }
            true
        });
        first_fault
    }

    fn report(&mut self, reminds: bool) {
        let is_behind = !self.queue.is_empty();
        if let Some(fault) = &self.fault {
            match (self.told.replace(fault.cause) != Some(fault.cause), is_behind) {
                (true, false) => self.tell(Notice::not_storing(fault)),
                (true, true) => self.tell(Notice::not_written(Kind::Failure, fault)),
                (false, true) if reminds => self.tell(Notice::not_written(Kind::Reminder, fault)),
                (false, _) => {}
            }
        } else if !is_behind {
            let recovery = self.told.take().map(|_| Notice::storing_again());
            let is_remade = std::mem::take(&mut self.is_remaking);
            let remade = self.path.as_deref().filter(|_| is_remade).map(Notice::remade);
            remade.or(recovery).into_iter().for_each(|notice| self.tell(notice));
        }
    }

    fn tell(&self, notice: Notice) {
        // The storage has the other end, and outlives this.
        let _ = self.notices.send(notice);
    }

    fn push(&mut self, output: &Output) {
        Job::of(output).into_iter().for_each(|job| self.queue.push(job));
    }

    fn last_change(&self, document: Document) -> Option<Change> {
        let name = document.file_name();
        self.queue.jobs().iter().rfind(|job| job.name == name).map(|job| job.change.clone())
    }
}

/// Returns what the file then holds.
fn carry_out(Job { name, change, .. }: &Job, folder: &Folder) -> io::Result<Option<String>> {
    match change {
        Change::Store(text) => folder.store(name, text).map(|()| Some(text.clone())),
        Change::Overwrite(text) => folder.overwrite(name, text).map(|()| Some(text.clone())),
        Change::Remove => folder.remove(name).map(|()| None),
        Change::SetAside => {
            // The backup gets its chance at the next start.
            folder.set_aside(name).and_then(|_| folder.promote_backup(name))?;
            let backup = read_stored(&folder.join(name)).ok().flatten();
            Ok(backup.and_then(|bytes| decode_text(&bytes).ok()))
        }
    }
}
