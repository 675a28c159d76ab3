//! Keeps reports from overwriting the user's files, as in `check --junit *.py`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::is_same_file;
use wording_harness::Roster;

use crate::args::{Containers, Outputs};
use crate::file;
use crate::games::Games;
use crate::input::Reader;
use crate::report::is_report;
use crate::solutions::Finder;

/// A file with any other extension may hold a solution or cases in a form that nothing here can
/// recognize, such as Perl.
const REPORT_EXTENSIONS: [&str; 9] =
    ["", "xml", "junit", "md", "markdown", "txt", "log", "html", "tmp"];

pub fn refuse_overwriting(outputs: &Outputs, inputs: &[PathBuf], roster: &Roster) -> Result<()> {
    if let (Some(junit), Some(markdown)) = (&outputs.junit, &outputs.markdown) {
        let is_same = match fs::metadata(junit) {
            Ok(found) => found.is_file() && is_same_file(junit, markdown).unwrap_or(false),
            Err(_) => destination(junit) == destination(markdown),
        };
        ensure!(!is_same, "{} cannot hold both reports", junit.display());
    }
    for report in [&outputs.junit, &outputs.markdown].into_iter().flatten() {
        if !report.is_file() {
            continue;
        }
        let is_input =
            |input: &PathBuf| input.is_file() && is_same_file(input, report).unwrap_or(false);
        let name = report.display();
        ensure!(
            !inputs.iter().any(is_input),
            "{name} is an input, and a report would overwrite it"
        );
        ensure!(
            !is_the_users(report, &Games::built_in(roster))?,
            "{name} seems to hold a solution or cases, and a report would overwrite it; give the \
             report a name of its own"
        );
    }
    Ok(())
}

fn is_the_users(file: &Path, games: &Games) -> Result<bool> {
    let bytes = file::read(file)?;
    let text = wording_text::decode(&bytes);
    if text.trim().is_empty() || is_report(&text) {
        return Ok(false);
    }
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let containers = Containers { language: None, field: None };
    let finder = Finder::new(games, &containers);
    Ok(!REPORT_EXTENSIONS.contains(&&*extension)
        || text.starts_with("#!")
        || wording_text::read_answers(&bytes).is_ok()
        || finder.finds_a_solution(file, &text)
        || Reader::new(games).finds_a_case(file))
}

/// Where a file that does not exist yet would be made.
fn destination(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let path =
        fs::read_link(&path).map_or_else(|_| path.clone(), |target| path.with_file_name(target));
    let mut resolved = PathBuf::new();
    for part in path.components() {
        match part {
            std::path::Component::ParentDir => _ = resolved.pop(),
            part => resolved.push(part),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}
