//! One solution, from its text to its row of the report.

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use indicatif::ProgressBar;
use wording_discover::Submission;
use wording_engine::explanation::number;
use wording_engine::stages::{Budget, Progress};
use wording_engine::{AnyGame, Case, Cases, Caught, Coverage, Stage, Witness};
use wording_model::{Refusal, RefusalKind};

use super::advice::{self, Commands};
use super::stock::Stock;
use crate::args::CheckArgs;
use crate::layout::plain;
use crate::report::{Examination, Found, Row};
use crate::session::Session;
use crate::solutions::{Builder, BuiltSolution};

pub const NOTHING_JUDGED: &str = "every case was too large to judge";

/// What the checks of all solutions have in common.
pub struct Examiner<'a> {
    pub session: &'a Session<'a>,
    pub args: &'a CheckArgs,
    pub builder: Builder<'a>,
    pub stock: &'a Stock<'a>,
    pub spinner: &'a ProgressBar,
}

impl Examiner<'_> {
    /// `witness` hears its answers to the cases that no judge can follow.
    pub fn examine(&self, submission: &Submission, witness: Witness<'_>) -> Row {
        let start = Instant::now();
        let game = self.session.games.chosen().map(|game| game.facts().name().to_owned());
        let mut row = Row {
            game: game.or_else(|| submission.game.clone()),
            solver: submission.name.clone(),
            id: submission.id.clone(),
            ..Row::default()
        };
        self.show(submission, "building");
        let built = self.builder.build(submission);
        row.error = built.and_then(|built| self.judge(submission, &built, witness, &mut row)).err();
        row.time = start.elapsed();
        row
    }

    fn judge(
        &self,
        submission: &Submission,
        built: &BuiltSolution<'_>,
        witness: Witness<'_>,
        row: &mut Row,
    ) -> Result<(), Refusal> {
        let facts = built.game.facts();
        row.game = Some(facts.name().to_owned());
        row.about = built.program().description();
        row.is_whole = built.program().is_whole();

        let (places, stored) = self.stock.cases_for(facts.name());
        let stages = self.stages(built, stored.len())?;
        let mut progress = Progress::default();
        let outcome = with_tested_judges(built.game, || {
            if !self.args.keep_going {
                let show = |stage: &Stage| self.show(submission, &format!("{}s", stage.name));
                return built.run(&stages, &stored, &self.budget(), witness, &mut progress, show);
            }
            let failures = built.failures(&stored, true, witness, &mut progress)?;
            let failed = failures.iter().map(|caught| places[caught.case as usize].clone());
            row.failed.insert(failed.collect()).dedup();
            Ok(failures.into_iter().next().map(|caught| (0, caught)))
        });
        let coverage = progress.total();
        row.count(&coverage, facts);
        let met = progress.coverage.iter().map(Coverage::positions);
        row.examination = Some(Examination {
            facts: facts.clone(),
            stages: stages.iter().cloned().zip(met).collect(),
            coverage: coverage.clone(),
            notes: self.notes(built),
            beyond_limits: stored.iter().filter(|case| case.breach(built.caps).is_some()).count(),
            aims_at_limits: self.args.input.is_none() && self.args.profile.is_none(),
        });

        let commands = Commands::new(self.args, submission, self.builder.seed);
        let Some((index, caught)) = outcome? else {
            self.must_have_compared(facts.name(), &coverage)?;
            row.repeat = Some(commands.repeat(&progress.counts));
            return Ok(());
        };
        let place =
            places.get(caught.case as usize).filter(|_| stages[index].cases == Cases::Stored);
        let origin = self.origin(&stages[index], place, &caught);
        let counterexample = caught.counterexample;
        let saved = self.save(submission, &counterexample.position, &origin);
        let reproduce = commands.reproduce(&counterexample, saved.as_deref(), &progress, index);
        let passed = coverage.compared.saturating_sub(1);
        let remark = advice::remark(&counterexample, passed, self.builder.containment.time);
        row.found = Some(Found { counterexample, origin, reproduce, saved, remark });
        Ok(())
    }

    pub fn save(&self, submission: &Submission, case: &Case, origin: &str) -> Option<PathBuf> {
        let name = Path::new(&submission.name).file_name().unwrap_or_default().to_string_lossy();
        self.session.save(case, &format!("{name} fails here; shrunk from {origin}"))
    }

    /// A run that has compared nothing is no pass.
    fn must_have_compared(&self, game: &str, coverage: &Coverage) -> Result<(), Refusal> {
        if coverage.positions() == 0 {
            let why = format!("none of the cases is of {game} and within the limits");
            return Err(Refusal::new(RefusalKind::Unreadable, why));
        }
        if coverage.compared == 0 {
            return Err(Refusal::new(RefusalKind::Oracle, NOTHING_JUDGED));
        }
        Ok(())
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
        let name = if self.args.input.is_some() { "given case" } else { "saved case" };
        let mut stages = vec![Stage::whole(name, Cases::Stored, stored)];
        if let Some(profile) = self.args.profile {
            let profile = built.game.facts().profile(profile);
            let cases = Cases::of_profile(
                profile.map_err(|why| Refusal::new(RefusalKind::Unreadable, why))?,
            );
            let stage = Stage::timed("random case", cases, 8..500_000, PROFILE_MILLIS);
            stages.push(Stage { oracle_slice: stage.slice, ..stage });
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

    fn budget(&self) -> Budget {
        match *self.args {
            CheckArgs { cases: Some(cases), .. } => Budget::Cases(cases),
            CheckArgs { time: Some(time), .. } => Budget::Time(time),
            CheckArgs { ref counts, .. } if !counts.is_empty() => Budget::Counts(counts.clone()),
            _ => Budget::Default,
        }
    }

    fn origin(&self, stage: &Stage, stored: Option<&String>, caught: &Caught<Case>) -> String {
        let from = match stored {
            Some(place) => place.clone(),
            None if stage.cases.are_random() => {
                let article = if stage.name.starts_with('a') { "an" } else { "a" };
                format!("{article} {} of seed {}", stage.name, self.builder.seed)
            }
            None if matches!(stage.cases, Cases::Least | Cases::All(_)) => {
                format!("one of the {}s", stage.name)
            }
            None => format!("{} {}", stage.name, caught.case + 1),
        };
        format!("{from} ({})", caught.original.size_in_words())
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
