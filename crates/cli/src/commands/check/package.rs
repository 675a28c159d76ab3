//! `check PACKAGE`: each submission against what its folder says of it.

use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use wording_discover::{Submission, expected_of};
use wording_engine::stages::Progress;
use wording_engine::{Answer, Case, Caught, Counterexample, Witness};
use wording_model::{Refusal, Verdict};

use super::commands::Commands;
use super::disputes::unproven;
use super::examine::Examiner;
use crate::commands::replay::Audit;
use crate::input::{ReadEntry, Reader, Stored};
use crate::report::{Ending, Expectation, Provenance, Row};
use crate::session::Session;
use crate::solutions::BuiltSolution;

/// The valid tests of a package.
pub struct PackageTests {
    tests: Vec<Stored>,
    cases: Vec<Case>,
}

impl PackageTests {
    /// A test that is invalid, or has a wrong answer, goes into the report.
    pub fn read(session: &Session<'_>, root: &Path) -> Result<Self> {
        let reader = Reader::new(&session.games).with_answer_files();
        let mut audit = Audit::default();
        let mut all = Self { tests: Vec::new(), cases: Vec::new() };
        for entry in reader.read_all(vec![root.to_owned()], session.interrupt) {
            let ReadEntry::Case(stored) = entry? else { continue };
            if let Some(case) = audit.examine(session, &stored)?.cloned() {
                all.cases.push(case);
                all.tests.push(stored);
            }
        }
        ensure!(!all.cases.is_empty(), "{} has no valid test in data", root.display());
        session.report().unconfirmed = audit.unjudged.len();
        Ok(all)
    }

    /// Each test that a submission fails. Where no judge can follow, the package's answer holds.
    fn failed_by(
        &self,
        built: &BuiltSolution<'_>,
        progress: &mut Progress,
    ) -> Result<Vec<Caught<Case>>, Refusal> {
        let unjudged = Mutex::new(Vec::new());
        let witness = |case, answer: &Answer| {
            unjudged.lock().expect("it is only added to").push((case, answer.clone()))
        };
        let mut failures = built.failures(&self.cases, true, &witness, progress)?;
        for (case, answer) in unjudged.into_inner().expect("it is only added to") {
            let index =
                self.cases.iter().position(|test| *test == case).expect("it met only these");
            if let Some(stated) = self.tests[index].stated.first()
                && case.contradict(stated, &answer)?
            {
                let counterexample = Counterexample {
                    expected: Some(stated.clone()),
                    ..unproven(&case, Verdict::WrongAnswer, &answer, false)
                };
                failures.push(Caught { case: index as u64, original: case, counterexample });
            }
        }
        Ok(failures)
    }
}

impl Examiner<'_> {
    /// Runs a submission on the tests of its package, and if it passes them, on our cases.
    pub fn judge_submission(
        &self,
        package: &PackageTests,
        submission: &Submission,
        built: &BuiltSolution<'_>,
        witness: Witness<'_>,
        row: &mut Row,
    ) -> Result<Ending, Refusal> {
        let folder = submission.argument.as_deref().and_then(expected_of).unwrap_or_default();
        let mut progress = Progress::default();
        let failures = package.failed_by(built, &mut progress)?;
        let mut verdicts: Vec<Verdict> =
            failures.iter().map(|caught| caught.counterexample.failure.verdict).collect();
        verdicts.sort_by_key(|verdict| verdict.name());
        verdicts.dedup();
        let is_met = self.session.games.package.is_as_expected(&folder, &verdicts);
        let places =
            failures.iter().map(|caught| package.tests[caught.case as usize].place()).collect();
        let ending = match failures.into_iter().next() {
            Some(caught) => {
                row.counts.update(&progress.total(), built.game.facts());
                row.counts.failed = Some(places);
                let test = &package.tests[caught.case as usize];
                let commands = Commands::new(self.args, submission, self.builder.seed);
                let origin = Provenance::Stored(test.place(), caught.original);
                self.session.finding(None, caught.counterexample, origin, None, |_, _| {
                    commands.on(&test.path)
                })
            }
            None => self.judge(submission, built, witness, row)?,
        };
        let is_refuted = verdicts.is_empty() && matches!(ending, Ending::Failed(_));
        let is_met = is_met.is_none_or(|is_met| is_met && !is_refuted);
        row.expectation = Some(Expectation { folder, verdicts, is_met });
        Ok(ending)
    }
}
