//! The results as one web page that needs no other file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use isocade_host::log::plain_line;
use isocade_host::storage::Replacement;
use quick_xml::escape::escape;

use super::outcome::{Evidence, Medium, Outcome, Totals};
use crate::cli::failure::Failure;
use crate::cli::outputs::not_written;

/// A browser could not open much more. Evidence that does not fit is only named.
const MOST_EMBEDDED_BYTES: u64 = 50_000_000;
const POLICY: &str = "default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn write(path: &Path, outcomes: &[Outcome]) -> Result<(), Failure> {
    let written = Replacement::create(path).and_then(|file| {
        let mut page = Page { out: BufWriter::new(file), room: MOST_EMBEDDED_BYTES };
        page.write(outcomes)?;
        page.out.into_inner()?.commit()
    });
    written.map_err(|error| not_written(path, &error))
}

struct Page {
    out: BufWriter<Replacement>,
    room: u64,
}

impl Page {
    fn write(&mut self, outcomes: &[Outcome]) -> io::Result<()> {
        let totals = Totals::of(outcomes);
        write!(
            self.out,
            include_str!("report/head.html"),
            policy = POLICY,
            style = include_str!("report/page.css"),
            verdict = if totals.failed > 0 { "failed" } else { "passed" },
            tests = totals.tests(),
            references = totals.references(),
        )?;
        let (failed, rest): (Vec<_>, Vec<_>) = outcomes.iter().partition(|outcome| outcome.has_failed());
        let (passed, updated): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|outcome| outcome.findings.is_empty());
        for (heading, outcomes) in [("Failed", failed), ("Updated", updated)] {
            if !outcomes.is_empty() {
                writeln!(self.out, "<h2>{heading}</h2>")?;
                outcomes.into_iter().try_for_each(|outcome| self.write_outcome(outcome))?;
            }
        }
        if !passed.is_empty() {
            writeln!(self.out, "<h2>Passed</h2>\n<ul>")?;
            for Outcome { name, matched, .. } in passed {
                writeln!(self.out, "<li>{} <small>{matched} matched</small></li>", escape(name))?;
            }
            writeln!(self.out, "</ul>")?;
        }
        writeln!(self.out, "<script type=\"module\">\n{}</script>", include_str!("report/page.js"))
    }

    fn write_outcome(&mut self, outcome: &Outcome) -> io::Result<()> {
        let Outcome { name, matched, findings, .. } = outcome;
        writeln!(
            self.out,
            "<details open>\n<summary>{} <small>{matched} matched</small></summary>",
            escape(name)
        )?;
        for finding in findings {
            let class = if finding.kind.is_failure() { "failed" } else { "updated" };
            writeln!(
                self.out,
                "<p><b class=\"{class}\">{}</b> {}</p>",
                finding.kind.label(),
                escape(&finding.text)
            )?;
            finding.evidence.iter().try_for_each(|evidence| self.write_evidence(evidence))?;
        }
        writeln!(self.out, "</details>")
    }

    fn write_evidence(&mut self, evidence: &Evidence) -> io::Result<()> {
        let file = File::open(&evidence.path).and_then(|file| Ok((file.metadata()?.len(), file)));
        let Some((bytes, mut file)) = file.ok().filter(|(bytes, _)| *bytes <= self.room) else {
            let path = plain_line(evidence.path.display());
            return writeln!(self.out, "<p><small>Not in this page; see {}</small></p>", escape(path));
        };
        self.room -= bytes;
        let (class, element, format, caption) = match evidence.medium {
            Medium::Sheet => ("sheet", "img", "image/png", "Expected, difference and actual"),
            Medium::Frame => ("frame", "img", "image/png", "The actual frame"),
            Medium::Clip => ("frame", "img", "image/gif", "The actual animation"),
            Medium::Sound => ("sound", "audio", "audio/wav", "The actual sound"),
        };
        let (attributes, end) = match evidence.medium {
            Medium::Sound => ("controls".to_owned(), "</audio>"),
            _ => (format!("alt=\"{caption}\""), ""),
        };
        write!(self.out, "<figure class=\"{class}\"><{element} {attributes} src=\"data:{format};base64,")?;
        let mut encoder = EncoderWriter::new(&mut self.out, &BASE64_STANDARD);
        io::copy(&mut file, &mut encoder)?;
        writeln!(encoder.finish()?, "\">{end}<figcaption>{caption}</figcaption></figure>")
    }
}
