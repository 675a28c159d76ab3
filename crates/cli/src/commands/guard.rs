//! Keeps reports from overwriting the user's files, as in `check --junit *.py`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::is_same_file;

use crate::args::Outputs;
use crate::file;
use crate::report::is_report;

/// Only an empty file or an earlier report may be replaced. Anything else could be the code or the
/// cases of a game that this run knows nothing about.
pub fn refuse_overwriting(outputs: &Outputs, inputs: &[PathBuf]) -> Result<()> {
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
        let bytes = file::read(report)?;
        let text = wording_text::decode(&bytes);
        ensure!(
            text.trim().is_empty() || is_report(&text),
            "{name} holds something other than an earlier report, and a report would overwrite \
             it; give the report a name of its own"
        );
    }
    Ok(())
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
