//! Asks cargo which crates a program is made of.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub authors: Vec<String>,
    pub manifest_path: PathBuf,
    /// None for the workspace's own.
    source: Option<String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

/// The third-party crates that are linked into `package`, by name. What only runs in the build is left out.
pub fn crates(package: &str, target: &str) -> Result<Vec<Crate>> {
    // Only the tree follows one package's features, and only the metadata says where each crate is.
    let tree =
        cargo(&["tree", "-p", package, "--target", target, "-e", "normal,no-proc-macro", "--prefix=none"])?;
    let linked: BTreeSet<_> = tree.lines().filter_map(name_and_version).collect();
    let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|found| found.source.is_some() && linked.contains(&(&*found.name, &*found.version)));
    crates.sort_by(|a, b| (&a.name, &a.version).cmp(&(&b.name, &b.version)));
    Ok(crates)
}

/// Reads a line such as `png v0.18.0 (*)`.
fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split(' ');
    Some((words.next()?, words.next()?.strip_prefix('v')?))
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let mut command = Command::new("cargo");
    command.args(arguments).args(["--locked", "--color=never"]).stderr(Stdio::inherit());
    let output = command.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo {} failed", arguments.join(" "));
    Ok(String::from_utf8(output.stdout)?)
}
