//! One solution, from its text to its row of the report.

use std::panic::resume_unwind;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use wording_discover::Submission;
use wording_engine::stages::{Budget, Progress};
use wording_engine::{AnyGame, Case, Cases, Caught, Coverage, Stage, StageKind, Witness};
use wording_model::explanation::number;
use wording_model::{Refusal, RefusalKind};

use super::commands::Commands;
use super::package::PackageTests;
use super::stored::StoredCases;
use crate::args::CheckArgs;
use crate::games;
use crate::layout::plain;
use crate::report::case::noun;
use crate::report::{Counts, Ending, Examination, Identity, Provenance, Remark, Row};
use crate::session::Session;
use crate::solutions::{BuildSettings, BuiltSolution};

/// What the checks of all solutions have in common.
pub struct Examiner<'a> {
    pub session: &'a Session<'a>,
    pub args: &'a CheckArgs,
    pub builder: BuildSettings<'a>,
    pub stored_cases: &'a StoredCases<'a>,
    pub spinner: &'a ProgressBar,
    /// Each solution's share of `--time`.
    pub time: Duration,
    /// The tests of the problem package that is checked as a whole.
    pub package: Option<PackageTests>,
}

/// One solution on its way through its stages.
struct Passage<'a> {
    submission: &'a Submission,
    built: &'a BuiltSolution<'a>,
    stages: Vec<Stage>,
    stored: Vec<Case>,
    /// Where each stored case stands.
    places: Vec<String>,
    progress: Progress,
}

impl Examiner<'_> {
    /// `witness` hears its answers to the cases that no judge can follow.
    pub fn examine(&self, submission: &Submission, witness: Witness<'_>) -> Row {
        let start = Instant::now();
        let game = self.session.games.chosen().map(|game| game.facts().name().to_owned());
        let solver = Identity {
            name: submission.name.clone(),
            game: game.or_else(|| submission.game.clone()),
            id: submission.id.clone(),
            ..Identity::default()
        };
        let mut row = Row { solver, ..Row::default() };
        self.show(submission, "building");
        let built = self.builder.build(submission);
        let ending = built.and_then(|built| {
            row.solver.game = Some(built.game.facts().name().to_owned());
            row.solver.about = built.program().description();
            row.solver.is_whole = built.program().is_whole();
            match &self.package {
                Some(package) => {
                    self.judge_submission(package, submission, &built, witness, &mut row)
                }
                None => self.judge(submission, &built, witness, &mut row),
            }
        });
        Row { ending: ending.unwrap_or_else(Ending::NotRun), time: start.elapsed(), ..row }
    }

    /// Runs it, notes in its row what it has met, and returns how that ended.
    pub fn judge(
        &self,
        submission: &Submission,
        built: &BuiltSolution<'_>,
        witness: Witness<'_>,
        row: &mut Row,
    ) -> Result<Ending, Refusal> {
        let facts = built.game.facts();
        let (places, stored) = self.stored_cases.cases_for(facts.name());
        let stages = self.stages(built, stored.len())?;
        let mut trial =
            Passage { submission, built, stages, stored, places, progress: Progress::default() };

        let caught =
            with_tested_judges(built.game, || self.run(&mut trial, witness, &mut row.counts));
        row.counts.update(&trial.progress.total(), facts);
        row.examination = Some(self.examination(&trial));
        match caught? {
            Some((stage, caught)) => Ok(self.failed(&trial, stage, caught)),
            None => self.passed(&trial),
        }
    }

    /// The first failure, and the index of its stage.
    fn run(
        &self,
        trial: &mut Passage<'_>,
        witness: Witness<'_>,
        counts: &mut Counts,
    ) -> Result<Option<(usize, Caught<Case>)>, Refusal> {
        let Passage { submission, built, stages, stored, places, progress } = trial;
        if !self.args.keep_going {
            let show = |stage: &Stage| self.show(submission, &format!("{}s", noun(stage.kind)));
            return built.run(stages, stored, &self.budget(built), witness, progress, show);
        }
        let failures = built.failures(stored, true, witness, progress)?;
        let failed = failures.iter().map(|caught| places[caught.case as usize].clone());
        counts.failed.insert(failed.collect()).dedup();
        Ok(failures.into_iter().next().map(|caught| (0, caught)))
    }

    fn examination(&self, trial: &Passage<'_>) -> Examination {
        let Passage { built, stages, stored, progress, .. } = trial;
        let met = progress.coverage.iter().map(Coverage::positions);
        Examination {
            facts: built.game.facts().clone(),
            stages: stages.iter().cloned().zip(met).collect(),
            coverage: progress.total(),
            notes: self.notes(built),
            beyond_limits: stored.iter().filter(|case| case.breach(built.caps).is_some()).count(),
            aims_at_limits: self.args.input.is_none() && self.args.profile.is_none(),
        }
    }

    /// A run that has compared nothing is no pass.
    fn passed(&self, trial: &Passage<'_>) -> Result<Ending, Refusal> {
        let coverage = trial.progress.total();
        if coverage.positions() == 0 {
            let game = trial.built.game.facts().name();
            let why = format!("none of the cases is of {game} and within the limits");
            return Err(Refusal::new(RefusalKind::Unreadable, why));
        }
        if coverage.compared == 0 {
            return Ok(Ending::NothingJudged);
        }
        let commands = Commands::new(self.args, trial.submission, self.builder.seed);
        Ok(Ending::Passed(Some(commands.repeat(&trial.progress.counts))))
    }

    fn failed(&self, trial: &Passage<'_>, stage: usize, caught: Caught<Case>) -> Ending {
        let Passage { submission, stages, places, progress, .. } = trial;
        let Caught { case: index, original, counterexample } = caught;
        let seed = self.builder.seed;
        let origin = match &stages[stage] {
            Stage { cases: Cases::Stored, .. } => {
                Provenance::Stored(places[index as usize].clone(), original)
            }
            &Stage { kind, .. } => Provenance::Stage { kind, index, seed, case: original },
        };
        let passed = progress.total().compared.saturating_sub(1);
        let remark =
            Remark::on(counterexample.failure.verdict, passed, self.builder.containment.time);
        let commands = Commands::new(self.args, submission, seed);
        self.session.finding(
            Some(&submission.name),
            counterexample,
            origin,
            remark,
            |found, saved| commands.reproduce(found, saved, progress, stage),
        )
    }

    /// What the user should know of how it was run.
    fn notes(&self, built: &BuiltSolution<'_>) -> Vec<String> {
        let mut notes = built.program().notes().to_vec();
        notes.extend(self.args.sizes.beyond(built.game.facts()));
        notes.extend(built.caps.magnitude.map(|exact| {
            format!(
                "integers were kept to {}, since greater ones would reach it rounded",
                number(exact)
            )
        }));
        notes
    }

    fn stages(&self, built: &BuiltSolution<'_>, stored: usize) -> Result<Vec<Stage>, Refusal> {
        /// With `--profile`, one stage has about the time that all of them have otherwise.
        const PROFILE_MILLIS: u64 = 4_000;
        let name = if self.args.input.is_some() { StageKind::Given } else { StageKind::Saved };
        let mut stages = vec![Stage::whole(name, Cases::Stored, stored)];
        if let Some(profile) = self.args.profile {
            let unfit = |why: anyhow::Error| Refusal::new(RefusalKind::Unreadable, why.to_string());
            let cases = Cases::of_profile(games::profile(built.game, profile).map_err(unfit)?);
            stages.push(Stage::timed(StageKind::Random, cases, 8..500_000, PROFILE_MILLIS));
        } else if self.args.input.is_none() {
            stages.extend(built.stages()?);
        }
        let given = self.args.counts.len();
        let needed = stages.len();
        if given != 0 && given != needed {
            let why = format!("--counts has {given} numbers, and this check has {needed} stages");
            return Err(Refusal::new(RefusalKind::Unreadable, why));
        }
        Ok(stages)
    }

    fn budget(&self, built: &BuiltSolution<'_>) -> Budget {
        match *self.args {
            CheckArgs { cases: Some(cases), .. } => Budget::Cases(cases),
            CheckArgs { time: Some(_), .. } => {
                Budget::Time(self.time.saturating_sub(built.loading))
            }
            CheckArgs { ref counts, .. } if !counts.is_empty() => Budget::Counts(counts.clone()),
            _ => Budget::Default,
        }
    }

    pub fn show(&self, submission: &Submission, what: &str) {
        self.spinner.set_message(format!("{}: {what}", plain(&submission.name)));
    }
}

/// No verdict counts unless the judges agree with each other. That is tested meanwhile.
fn with_tested_judges<T>(
    game: &dyn AnyGame,
    run: impl FnOnce() -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    thread::scope(|scope| {
        let testing = scope.spawn(|| game.test_judges());
        let outcome = run()?;
        testing.join().unwrap_or_else(|panic| resume_unwind(panic))?;
        Ok(outcome)
    })
}
