//! The result of a command that judges, and the four ways to write it down.

mod audit;
mod by_game;
pub mod case;
pub mod coverage;
mod covered;
mod examination;
mod expectation;
mod extremes;
mod finding;
mod json;
mod junit;
mod markdown;
pub mod passed_over;
mod provenance;
mod remark;
mod row;
mod summary;
mod text;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

pub use self::audit::{Entries, Flaw, FlawKind};
pub use self::covered::{Covered, Swept};
pub use self::examination::Examination;
pub use self::json::FORMAT;
pub use self::provenance::Provenance;
pub use self::remark::Remark;
pub use self::row::{Counts, Ending, Expectation, Found, Identity, Role, Row};
pub use self::summary::{Job, Report};
pub use self::text::verdict_line;
use crate::args::Outputs;
use crate::exit::Exit;
use crate::output;

type Writer = fn(&Report) -> Result<String>;

/// Each report file that was asked for, with its writer.
fn files(outputs: &Outputs) -> impl Iterator<Item = (&PathBuf, Writer)> {
    let markdown: Writer = |report| Ok(markdown::render(report));
    let files = [(&outputs.junit, junit::render as Writer), (&outputs.markdown, markdown)];
    files.into_iter().filter_map(|(file, render)| Some((file.as_ref()?, render)))
}

/// Whether text is a report that this program wrote, and no more than that.
pub fn is_report(text: &str) -> bool {
    junit::is_report(text) || markdown::is_report(text)
}

impl Report {
    /// Writes the report files as those of an interrupted run. That finds out before a long run that
    /// its results have nowhere to go, and a run that is killed leaves no stale pass behind.
    pub fn reserve(command: Job, outputs: &Outputs) -> Result<()> {
        let report = Self { interrupted: true, ..Self::new(command) };
        // What goes to a pipe or a terminal cannot be taken back.
        let is_stream =
            |file: &Path| fs::metadata(file).is_ok_and(|kind| !kind.is_file() && !kind.is_dir());
        let mut files = files(outputs).filter(|(file, _)| !is_stream(file));
        files.try_for_each(|(file, render)| report.write(file, render))
    }

    /// Writes the report everywhere it was asked for.
    pub fn emit(mut self, outputs: &Outputs) -> Exit {
        let idle = self.rows.iter().find(|row| row.counts.cases == 0 && row.found().is_none());
        let audited = self
            .entries
            .as_ref()
            .is_some_and(|entries| entries.checked + entries.unanswered.len() > 0);
        if self.exit() == Exit::Clean && (idle.is_some() || self.rows.is_empty() && !audited) {
            let whom = idle.map(|row| format!(" for {}", row.title())).unwrap_or_default();
            self.error(&anyhow!("no case was compared{whom}"));
        }
        for (file, render) in files(outputs) {
            if let Err(error) = self.write(file, render) {
                self.error(&error);
            }
        }
        let read_some = self.entries.as_ref().is_some_and(|entries| entries.total > 0);
        let printed = match outputs.json {
            true => output::print_json(&json::render(&self)),
            false if self.rows.is_empty() && !read_some && !self.interrupted => Ok(()),
            false => output::print(&text::render(&self)),
        };
        // A reader that leaves early does not change the verdict.
        if let Some(error) =
            printed.context("cannot print the report").err().filter(|e| !output::is_closed_pipe(e))
        {
            self.error(&error);
        }
        self.exit()
    }

    fn write(&self, file: &Path, render: Writer) -> Result<()> {
        let write = || -> Result<()> {
            file.parent().map(fs::create_dir_all).transpose()?;
            Ok(fs::write(file, render(self)?)?)
        };
        write().with_context(|| format!("cannot write {}", file.display()))
    }
}
