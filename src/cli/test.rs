//! `isocade test`, which `docs/testing.md` describes.

mod evidence;
mod judge;
mod junit;
mod outcome;
mod progress;
mod reference;
mod report;
mod suite;
mod workers;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use clap::Args;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use self::judge::Settings;
use self::outcome::{Kind, Outcome, Totals};
use self::progress::Progress;
use super::failure::Failure;
use super::shared::Shared;
use super::{console, outputs};

const REPORT_PAGE: &str = "index.html";

#[derive(Debug, Args)]
pub struct Test {
    /// Scripts, and folders in which every *.txt is one
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Write the references that are missing or differ, and remove those that no script uses
    #[arg(long)]
    update: bool,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the results as one web page, DIR/index.html
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Leave the pictures and sounds of failures here
    #[arg(long, value_name = "DIR", default_value = "isocade-results")]
    results: PathBuf,
    /// Run this many scripts at once; by default, one for each core
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Test {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let cases = suite::find(&self.paths)?;
        let page = self.report.as_ref().map(|folder| folder.join(REPORT_PAGE));
        self.check_outputs(&page, &cases)?;

        let settings =
            Settings { shared, results: &self.results, updates: self.update, shows_updates: page.is_some() };
        let (mut progress, mut outcomes) = (Progress::new(cases.len()), Vec::new());
        let judge = |case: &suite::Case| judge::judge(case, &settings);
        let is_interrupted = self.catch_interrupt().map_err(Failure::system)?;
        workers::run(&cases, self.jobs, &is_interrupted, judge, |in_order| {
            progress.advance(&in_order);
            outcomes.extend(in_order);
        });

        let totals = Totals::of(&outcomes);
        let written = [
            progress.finish(&totals),
            self.junit.as_ref().map_or(Ok(()), |path| junit::write(path, &outcomes)),
            page.as_ref().map_or(Ok(()), |path| {
                report::write(path, &outcomes)?;
                console::print(format_args!("report: {}", path.display()))
            }),
        ];
        let verdict = match cases.len() - outcomes.len() {
            0 => self.verdict(&outcomes, &totals),
            left => {
                Err(Failure::System(format!("interrupted, with {left} of {} tests not run", cases.len())))
            }
        };
        written.into_iter().chain([verdict]).collect()
    }

    /// In an update, the first Ctrl+C lets the scripts under way finish, so that every change is listed.
    fn catch_interrupt(&self) -> io::Result<Arc<AtomicBool>> {
        let is_interrupted = Arc::default();
        if self.update {
            flag::register_conditional_default(SIGINT, Arc::clone(&is_interrupted))?;
            flag::register(SIGINT, Arc::clone(&is_interrupted))?;
        }
        Ok(is_interrupted)
    }

    /// Makes the outputs' folders, as a CI job expects.
    fn check_outputs(&self, page: &Option<PathBuf>, cases: &[suite::Case]) -> Result<(), Failure> {
        if let Some(file) = self.report.iter().chain([&self.results]).find(|folder| folder.is_file()) {
            return Err(Failure::bad_input(format_args!(
                "{} is a file, and a folder is needed",
                file.display()
            )));
        }
        for path in self.junit.iter().chain(page) {
            if let Some(name) = cases.iter().find_map(|case| case.file_at(path)) {
                return Err(Failure::bad_input(format_args!("an output would overwrite {}", name.display())));
            }
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.map_err(|error| Failure::bad_input(outputs::not_written(path, &error)))?;
        }
        outputs::check(&[], &[("--junit", &self.junit), ("--report", page)])
    }

    fn verdict(&self, outcomes: &[Outcome], totals: &Totals) -> Result<(), Failure> {
        if totals.failed == 0 {
            return Ok(());
        }
        let is_stale = outcomes.iter().flat_map(|outcome| &outcome.findings).any(|it| it.kind == Kind::Stale);
        let advice = match (is_stale, self.update) {
            (false, _) => "",
            (true, false) => "; if a change is meant, approve it with --update",
            (true, true) => "; a script's references are not updated while one of its steps fails",
        };
        Err(Failure::Expectation(format!("{} of {} tests failed{advice}", totals.failed, outcomes.len())))
    }
}
