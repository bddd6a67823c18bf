//! Runs one test.
//!
//! A script is first played to find what fails, and nothing is written. Only then is it played again, for the
//! evidence and any update. So a sound is never held in memory, and a script with a failed step approves nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Instant;

use isocade_host::log::plain_line;
use isocade_shell::golden::{Moment, Take, Variant};
use isocade_shell::script::{Check, Script, ScriptError, Subject};

use super::evidence::{Folder, Recording};
use super::outcome::{Evidence, Finding, Kind, Outcome};
use super::reference::{self, Mismatch, Sample};
use super::suite::{Case, ScriptFile};
use crate::cli::failure::Failure;
use crate::cli::outputs::not_written;
use crate::cli::shared::Shared;
use crate::cli::start::Start;

pub struct Settings<'a> {
    pub shared: &'a Shared,
    pub results: &'a Path,
    pub updates: bool,
    /// Whether an update leaves evidence too.
    pub shows_updates: bool,
}

/// Whatever goes wrong, even a panic, fails this test alone.
pub fn judge(case: &Case, settings: &Settings) -> Outcome {
    let (started, name) = (Instant::now(), plain_line(case.path().display()));
    let mut outcome = Outcome { name, ..Outcome::default() };
    let ended = catch_unwind(AssertUnwindSafe(|| match case {
        Case::Script(file) => Run::read(file, settings)?.judge(&mut outcome),
        Case::Stray(path) => {
            let finding = if settings.updates { remove(path, settings.results)? } else { unused(path) };
            outcome.findings.push(finding);
            Ok(())
        }
    }));
    let failure = ended.unwrap_or_else(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Failure::system(format_args!(
            "{}: the game crashed: {}",
            outcome.name,
            message.unwrap_or_default()
        )))
    });
    outcome.findings.extend(failure.err().map(|failure| Finding::new(Kind::Broken, failure)));
    Outcome { time: started.elapsed(), ..outcome }
}

fn unused(path: &Path) -> Finding {
    Finding::new(Kind::Stale, format_args!("{}: no script uses this reference", path.display()))
}

/// Keeps a copy, since only its name says that the file was a reference.
fn remove(path: &Path, results: &Path) -> Result<Finding, Failure> {
    let (name, copy) = (path.display(), Folder::emptied(results, path).copy(path)?);
    fs::remove_file(path).map_err(|error| Failure::system(format_args!("cannot remove {name}: {error}")))?;
    Ok(Finding::new(Kind::Removed, format_args!("{name}: no script uses it; a copy is {}", copy.display())))
}

/// What the first play of a variant found.
#[derive(Default)]
struct Faults {
    /// The lines of the checks that failed.
    lines: BTreeSet<u32>,
    has_failed_step: bool,
}

struct Run<'a> {
    file: &'a ScriptFile,
    settings: &'a Settings<'a>,
    folder: Folder<'a>,
    start: Start,
    script: Script,
    /// Whether references are to be written.
    approves: bool,
}

impl<'a> Run<'a> {
    fn read(file: &'a ScriptFile, settings: &'a Settings) -> Result<Self, Failure> {
        let folder = Folder::emptied(settings.results, &file.path);
        let (start, script) = Start::scripted(&file.path, None, settings.shared)?;
        start.require_game()?;
        Ok(Self { file, settings, folder, start, script, approves: settings.updates })
    }

    fn judge(mut self, outcome: &mut Outcome) -> Result<(), Failure> {
        let mut variants = Variant::all(&self.script);
        let unused_names = self.file.unused_references(&self.script, &variants)?;
        variants.retain(|variant| {
            variant.lang.zip(self.settings.shared.lang).is_none_or(|(own, wanted)| own == wanted)
        });
        let faults = variants.iter().map(|&variant| self.find_faults(variant, &mut outcome.matched));
        let faults = faults.collect::<Result<Vec<_>, _>>()?;
        self.approves &= faults.iter().all(|faults| !faults.has_failed_step);

        // First, since one that differs from a new name only by case is the same file on some systems.
        for path in unused_names.into_iter().map(|name| self.file.path.with_extension(name)) {
            outcome.findings.push(match self.approves {
                true => remove(&path, self.settings.results)?,
                false => unused(&path),
            });
        }
        for (variant, faults) in variants.into_iter().zip(faults) {
            if faults.has_failed_step || !faults.lines.is_empty() {
                self.settle(variant, &faults, &mut outcome.findings)?;
            }
        }
        Ok(())
    }

    fn take(&self, variant: Variant) -> Result<Take, Failure> {
        Take::new(self.start.launch(), &self.script, variant)
            .map_err(|error| self.start.launch_failure(&error))
    }

    fn compare(&self, name: &str, sample: Sample) -> Result<(), Mismatch> {
        let path = self.file.path.with_extension(name);
        // By the folder's listing, so that letter case counts on every system.
        match self.file.references.contains(name) {
            true => reference::compare(&path, sample),
            false => Err(Mismatch::of_file(&path, "is missing")),
        }
    }

    fn find_faults(&self, variant: Variant, matched: &mut usize) -> Result<Faults, Failure> {
        let (mut take, mut faults) = (self.take(variant)?, Faults::default());
        while let Some(moment) = take.next() {
            let (check, sample) = match moment {
                Moment::Shot(check) => (check, Sample::Frame(take.app().draw(1.0))),
                Moment::Hash(check, hash) => (check, Sample::Hash(hash)),
                Moment::Failure(_) | Moment::Tick => {
                    faults.has_failed_step |= matches!(moment, Moment::Failure(_));
                    continue;
                }
            };
            match self.compare(&variant.reference(&check), sample) {
                Ok(()) => *matched += 1,
                Err(_) => drop(faults.lines.insert(check.line)),
            }
        }
        Ok(faults)
    }

    /// Plays `variant` again, and makes a finding of each fault.
    fn settle(&self, variant: Variant, faults: &Faults, findings: &mut Vec<Finding>) -> Result<(), Failure> {
        let mut take = self.take(variant)?;
        let is_shown = !self.approves || self.settings.shows_updates;
        // By the line of the check that ends each: at most a sound and a clip.
        let mut recordings: BTreeMap<u32, Result<Recording, Failure>> = BTreeMap::new();
        let record_next = |extension: &str, after: u32, take: &mut Take| {
            let check =
                self.checks_after(after).iter().find(|check| check.subject.extension() == extension)?;
            let record = || (check.line, self.folder.record(&variant.reference(check), check.subject, take));
            (is_shown && faults.lines.contains(&check.line)).then(record)
        };
        for extension in Subject::EXTENSIONS.into_iter().filter(|&it| it != Subject::Frame.extension()) {
            recordings.extend(record_next(extension, 0, &mut take));
        }

        while let Some(moment) = take.next() {
            let (finding, evidence) = match moment {
                Moment::Tick => {
                    recordings.values_mut().flatten().for_each(|recording| recording.tick(&mut take));
                    continue;
                }
                Moment::Shot(check) if faults.lines.contains(&check.line) => {
                    let (name, frame) = (variant.reference(&check), take.app().draw(1.0));
                    let Err(mismatch) = self.compare(&name, Sample::Frame(frame)) else { continue };
                    let evidence =
                        is_shown.then(|| self.folder.picture(&name, mismatch.expected.as_ref(), frame));
                    (self.resolve(variant, &check, &mismatch, Sample::Frame(frame))?, evidence)
                }
                Moment::Shot(_) => continue,
                Moment::Hash(check, hash) => {
                    let evidence =
                        recordings.remove(&check.line).map(|recording| recording?.finish(&mut take));
                    recordings.extend(record_next(check.subject.extension(), check.line, &mut take));
                    let Err(mismatch) = self.compare(&variant.reference(&check), Sample::Hash(hash)) else {
                        continue;
                    };
                    (self.resolve(variant, &check, &mismatch, Sample::Hash(hash))?, evidence)
                }
                Moment::Failure(error) => {
                    // No name has a space, so this is no shot's.
                    let name = format!("line {}{}.png", error.line, variant.suffix());
                    let finding = self.failed_step(variant, &error, take.has_stopped());
                    (finding, Some(self.folder.picture(&name, None, take.app().draw(1.0))))
                }
            };
            findings.push(with_evidence(finding, evidence));
        }
        Ok(())
    }

    /// Fails `check`, or else writes its reference.
    fn resolve(
        &self,
        variant: Variant,
        check: &Check,
        mismatch: &Mismatch,
        sample: Sample,
    ) -> Result<Finding, Failure> {
        if !self.approves {
            let text = format_args!("{}: {check}: {}", self.place(variant, check.line), mismatch.reason);
            return Ok(Finding::new(Kind::Stale, text));
        }
        let name = variant.reference(check);
        let path = self.file.path.with_extension(&name);
        reference::write(&path, sample).map_err(|error| not_written(&path, &error))?;
        Ok(match self.file.references.contains(&*name) {
            true => Finding::new(Kind::Changed, format_args!("{}: {}", path.display(), mismatch.reason)),
            false => Finding::new(Kind::Added, path.display()),
        })
    }

    fn failed_step(&self, variant: Variant, error: &ScriptError, has_stopped: bool) -> Finding {
        let rest = match self.checks_after(error.line).len() {
            left if has_stopped && left > 0 => {
                format!("; the script stops here, with {left} of its references to go")
            }
            _ => String::new(),
        };
        Finding::new(
            Kind::Broken,
            format_args!("{}: {}{rest}", self.place(variant, error.line), error.message),
        )
    }

    fn checks_after(&self, line: u32) -> &[Check] {
        &self.script.checks[self.script.checks.partition_point(|check| check.line <= line)..]
    }

    fn place(&self, variant: Variant, line: u32) -> String {
        let words: Vec<_> = variant.words().collect();
        let words = if words.is_empty() { String::new() } else { format!(": in {}", words.join(", ")) };
        format!("{}:{line}{words}", self.file.path.display())
    }
}

/// Evidence that cannot be written does not hide the finding.
fn with_evidence(finding: Finding, evidence: Option<Result<Evidence, Failure>>) -> Finding {
    match evidence.transpose() {
        Ok(evidence) => Finding { evidence, ..finding },
        Err(failure) => Finding::new(finding.kind, format_args!("{} ({failure})", finding.text)),
    }
}
