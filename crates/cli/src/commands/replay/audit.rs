//! Holds stored cases to the rules, and their stated answers to the truth.

use anyhow::{Result, anyhow};
use wording_engine::{Answer, Case, Halt};
use wording_model::Caps;
use wording_model::explanation::{clip, count};

use crate::file;
use crate::input::Stored;
use crate::report::case::brief;
use crate::report::{Covered, Entries, Flaw, FlawKind};
use crate::session::Session;

/// An answer may be a long list.
const LONGEST_MESSAGE: usize = 400;

#[derive(Default)]
pub struct Audit {
    entries: Entries,
    /// The places of the cases whose stated answers nothing could judge.
    pub unjudged: Vec<String>,
    /// The tests in the valid cases that have several.
    tests: usize,
}

impl Audit {
    /// Reports a case that is invalid or states a wrong answer, and returns it if it is valid.
    pub fn examine<'a>(
        &mut self,
        session: &Session<'_>,
        stored: &'a Stored,
    ) -> Result<Option<&'a Case>, Halt> {
        let report = |kind: FlawKind, message: String| {
            let flaw = Flaw { file: file::name(&stored.path), line: stored.line, kind, message };
            session.report().problems.push(flaw);
        };
        self.entries.total += 1;
        // The fuzzer is not bound by the contest's limits.
        let breach = |case: &Case| stored.line.and_then(|_| case.breach(Caps::default()));
        let case = stored.case.as_ref().map_err(String::clone);
        let case = match case.and_then(|case| breach(case).map_or(Ok(case), Err)) {
            Ok(case) => case,
            Err(rule) => {
                self.entries.invalid += 1;
                report(FlawKind::Invalid, rule);
                return Ok(None);
            }
        };
        self.tests += case.split().len();
        if let Some(cause) = &stored.unread_answer {
            session
                .report()
                .error(&anyhow!("{}: its answer cannot be read: {cause}", stored.place()));
        }
        if stored.stated.is_empty() {
            let is_unanswered = stored.line.is_some() && stored.unread_answer.is_none();
            self.entries.unanswered.extend(is_unanswered.then(|| stored.place()));
            return Ok(Some(case));
        }
        let truth = case.judge()?.into_answer();
        let wrong = if truth.is_some() { stored.wrong_answer(case)? } else { None };
        if !stored.is_covered_by(truth.as_ref()) || case.is_undecided() {
            self.unjudged.push(stored.place());
        }
        let Some(truth) = truth else { return Ok(Some(case)) };
        self.entries.checked += 1;
        if let Some((wrong, failure)) = wrong {
            case.cross_check()?;
            self.entries.wrong += 1;
            let brief = brief(case, 40);
            let message = match wrong {
                Answer::Value(wrong) => format!("{brief} is {truth}, not {wrong}"),
                _ => format!("{brief}: {}", failure.message()),
            };
            report(FlawKind::Wrong, clip(&message, LONGEST_MESSAGE));
        }
        Ok(Some(case))
    }

    pub fn finish(self, session: &Session<'_>, require_answers: bool) -> Entries {
        let Entries { total, invalid, wrong, ref unanswered, .. } = self.entries;
        let mut report = session.report();
        report.covered.push(Covered::Audit { total, invalid, wrong });
        report.covered.extend((self.tests > 0).then_some(Covered::Tests(self.tests)));
        if !self.unjudged.is_empty() {
            let (answers, places) =
                (count(self.unjudged.len(), "answer"), self.unjudged.join(", "));
            report.error(&anyhow!(
                "{answers} went unchecked, as too large to judge: {places}. With --reference FILE, a \
                 fast solution that you trust would judge them"
            ));
        }
        if let (true, Some(first)) = (require_answers, unanswered.first()) {
            let cases = count(unanswered.len(), "case");
            report.error(&anyhow!("no answer was found for {cases}, the first at {first}"));
        }
        report.entries = Some(self.entries.clone());
        self.entries
    }
}
