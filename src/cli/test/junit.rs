//! The results as JUnit XML, for CI servers: one suite, with a case for each test.

use std::io;
use std::path::Path;
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::outcome::{Finding, Kind, Outcome, Totals};
use crate::cli::failure::Failure;
use crate::cli::outputs;

type Xml = Writer<Vec<u8>>;

pub fn write(path: &Path, outcomes: &[Outcome]) -> Result<(), Failure> {
    outputs::write(path, &document(outcomes).map_err(Failure::system)?)
}

fn document(outcomes: &[Outcome]) -> io::Result<Vec<u8>> {
    let (tests, failures) = (outcomes.len().to_string(), Totals::of(outcomes).failed.to_string());
    let time = seconds(outcomes.iter().map(|outcome| outcome.time).sum());
    let totals =
        [("name", "isocade"), ("tests", &tests), ("failures", &failures), ("errors", "0"), ("time", &time)];

    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attributes(totals).with_attribute(("skipped", "0"));
        suite
            .write_inner_content(|xml| outcomes.iter().try_for_each(|outcome| write_case(xml, outcome)))
            .map(drop)
    })?;
    xml.get_mut().push(b'\n');
    Ok(xml.into_inner())
}

fn write_case(xml: &mut Xml, outcome: &Outcome) -> io::Result<()> {
    let folder = Path::new(&outcome.name).parent().and_then(Path::to_str).filter(|folder| !folder.is_empty());
    let case = xml.create_element("testcase").with_attributes([
        ("name", &*outcome.name),
        ("classname", folder.unwrap_or("isocade")),
        ("file", &outcome.name),
        ("time", &seconds(outcome.time)),
    ]);
    if outcome.findings.is_empty() {
        return case.write_empty().map(drop);
    }
    let (failures, updates): (Vec<_>, Vec<_>) = outcome.findings.iter().partition(|it| it.kind.is_failure());
    case.write_inner_content(|xml| {
        // Servers read one failure of a case, so it holds them all.
        if let Some(first) = failures.first() {
            let kind = if first.kind == Kind::Stale { "reference" } else { "script" };
            let failure =
                xml.create_element("failure").with_attributes([("message", &*first.text), ("type", kind)]);
            failure.write_text_content(BytesText::new(&lines(&failures)))?;
        }
        if !updates.is_empty() {
            xml.create_element("system-out").write_text_content(BytesText::new(&lines(&updates)))?;
        }
        Ok(())
    })
    .map(drop)
}

fn lines(findings: &[&Finding]) -> String {
    findings.iter().map(|finding| format!("{finding}\n")).collect()
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}
