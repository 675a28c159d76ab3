//! A case as a file gives it.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use wording_engine::{Answer, Case, Halt};
use wording_model::Failure;

use crate::file::name;
use crate::layout::place;

/// What a reader finds in a file.
pub enum ReadEntry {
    Case(Stored),
    /// A stored case of another game than the chosen one.
    LeftOut(Arc<Path>),
}

pub struct Stored {
    pub path: Arc<Path>,
    /// The line it starts on. A fuzzer input has none.
    pub line: Option<usize>,
    /// The case, or the rule that it breaks.
    pub case: Result<Case, String>,
    /// The other positions that a fuzz target makes of the same input.
    pub derived: Vec<Case>,
    /// The answers stated for it, in the file itself and in its answer file.
    pub stated: Vec<Answer>,
    /// Why an answer that the file states for it cannot be read.
    pub unread_answer: Option<String>,
}

impl ReadEntry {
    pub fn into_case(self) -> Option<Stored> {
        if let Self::Case(stored) = self { Some(stored) } else { None }
    }
}

impl Stored {
    pub fn place(&self) -> String {
        place(&name(&self.path), self.line)
    }

    /// The first of its stated answers that is wrong for its case, and what is wrong with it.
    pub fn wrong_answer(&self, case: &Case) -> Result<Option<(&Answer, Failure)>, Halt> {
        for stated in &self.stated {
            if let Some(failure) = case.fault(stated)? {
                return Ok(Some((stated, failure)));
            }
        }
        Ok(None)
    }

    /// Whether there is a true answer for each test that has a stated one.
    pub fn is_covered_by(&self, truth: Option<&Answer>) -> bool {
        self.stated.iter().all(|stated| match (stated, truth) {
            (Answer::Each(stated), Some(Answer::Each(truths))) => {
                stated.iter().zip(truths).all(|(stated, truth)| stated.is_none() || truth.is_some())
            }
            _ => truth.is_some_and(Answer::is_whole),
        })
    }

    /// The case, for commands that have no use for an invalid one.
    pub fn valid(&self) -> Result<&Case> {
        self.case.as_ref().map_err(|rule| anyhow!("{}: {rule}", self.place()))
    }
}
