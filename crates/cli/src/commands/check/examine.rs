//! One solution, from its text to its row of the report.

use std::panic::resume_unwind;
use std::path::Path;
use std::thread;
use std::time::Instant;

use indicatif::ProgressBar;
use wording_engine::explanation::{count, number};
use wording_engine::stages::{Budget, Progress};
use wording_engine::{AnyGame, Case, Cases, Caught, Stage};

use super::advice::{self, Commands};
use super::stock::Stock;
use crate::args::CheckArgs;
use crate::input::Stored;
use crate::layout::plain;
use crate::report::{Found, Refusal, Row};
use crate::session::Session;
use crate::solutions::{Builder, BuiltSolution, Submission};

/// What the checks of all solutions have in common.
pub struct Examiner<'a> {
    pub session: &'a Session<'a>,
    pub args: &'a CheckArgs,
    pub builder: Builder<'a>,
    pub stock: &'a Stock<'a>,
    pub spinner: &'a ProgressBar,
}

pub struct Examined {
    pub row: Row,
    /// What it met, as a paragraph of the report.
    pub covered: Option<String>,
}

impl Examined {
    /// The result for a solution that has the same text as the `first`.
    pub fn as_twin(submission: &Submission, first: Row) -> Self {
        let (solver, id) = (submission.name.clone(), submission.id.clone());
        let covered =
            Some(format!("{solver} is the same as {}, and has its verdict.", first.solver));
        let same_as = Some(first.solver.clone());
        Self { row: Row { solver, id, same_as, time: Default::default(), ..first }, covered }
    }
}

impl Examiner<'_> {
    pub fn examine(&self, submission: &Submission) -> Examined {
        let (start, solver, id) = (Instant::now(), submission.name.clone(), submission.id.clone());
        let game = self.session.games.chosen().map(|game| game.facts().name().to_owned());
        let game = game.or_else(|| submission.game.clone());
        let mut examined =
            Examined { row: Row { game, solver, id, ..Row::default() }, covered: None };
        self.show(submission, "building");
        let built = self.builder.build(submission);
        let judged = built.and_then(|built| self.judge(submission, &built, &mut examined));
        (examined.row.error, examined.row.time) = (judged.err(), start.elapsed());
        examined
    }

    fn judge(
        &self,
        submission: &Submission,
        built: &BuiltSolution<'_>,
        Examined { row, covered }: &mut Examined,
    ) -> Result<(), Refusal> {
        let (args, facts) = (self.args, built.game.facts());
        (row.game, row.about) = (Some(facts.name().to_owned()), built.program().description());
        let stock = self.stock.cases_for(facts.name());
        let (places, stored): (Vec<&Stored>, Vec<Case>) = (stock.iter())
            .flat_map(|stored| {
                stored.case.iter().chain(&stored.derived).map(move |case| (stored, case.clone()))
            })
            .filter(|(_, case)| case.game().facts().name() == facts.name())
            .unzip();
        let (stages, mut progress) = (self.stages(built, stored.len())?, Progress::default());
        let run = || {
            if !args.keep_going {
                let show = |stage: &Stage| self.show(submission, &format!("{}s", stage.name));
                return built.run(&stages, &stored, &self.budget(built.game), &mut progress, show);
            }
            let failures = built.failures(&stored, true, &mut progress)?;
            let mut failed: Vec<_> =
                failures.iter().map(|caught| places[caught.case as usize].place()).collect();
            failed.dedup();
            row.failed = Some(failed);
            Ok(failures.into_iter().next().map(|caught| (0, caught)))
        };
        let outcome = with_tested_judges(built.game, run);
        let total = progress.total();
        row.count(&total, facts);
        row.is_whole = built.program().is_whole();

        let mut notes = [built.program().notes(), &args.sizes.beyond(facts)].concat();
        notes.extend(built.caps.magnitude.map(|exact| {
            format!(
                "integers were kept to {}, since greater ones would reach it rounded",
                number(exact)
            )
        }));
        let left_out = stored.iter().filter(|case| case.breach(built.caps).is_some()).count();
        if left_out > 0 {
            notes.push(format!("left out {} beyond the limits", count(left_out, "stored case")));
        }
        let has_passed_all =
            matches!(outcome, Ok(None)) && args.input.is_none() && args.profile.is_none();
        notes.extend(built.game.shortfall(&total).filter(|_| has_passed_all));
        let notes: String =
            notes.iter().map(|note| format!(" Note: {}.", note.trim_end_matches('.'))).collect();
        let met = advice::describe(built.game, &stages, &progress, matches!(outcome, Ok(Some(_))));
        *covered = Some(format!("{} ({}): {met}{notes}", row.solver, row.about));

        let commands = Commands::new(args, submission, self.builder.seed);
        match outcome? {
            Some((index, caught)) => {
                let place = places
                    .get(caught.case as usize)
                    .filter(|_| stages[index].cases == Cases::Stored);
                let origin = self.origin(&stages[index], place.copied(), &caught);
                let Caught { counterexample, .. } = caught;
                let name = Path::new(&row.solver).file_name().unwrap_or_default().to_string_lossy();
                let why = format!("{name} fails here; shrunk from {origin}");
                let saved = self.session.save(&counterexample.position, &why);
                let reproduce =
                    commands.reproduce(&counterexample, saved.as_deref(), &progress, index);
                let passed = total.compared.saturating_sub(1);
                let remark = advice::remark(&counterexample, passed, self.builder.containment.time);
                row.found = Some(Found { counterexample, origin, reproduce, saved, remark });
            }
            None if total.positions() == 0 => {
                let why = format!("none of the cases is of {} and within the limits", facts.name());
                return Err(Refusal::new("unreadable", why));
            }
            None if total.compared == 0 => {
                return Err(Refusal::new("oracle", "every case was too large to judge"));
            }
            None => row.repeat = Some(commands.repeat(&progress.counts)),
        }
        Ok(())
    }

    fn stages(&self, built: &BuiltSolution<'_>, stored: usize) -> Result<Vec<Stage>, Refusal> {
        /// With `--profile`, one stage has about the time that all of them have otherwise.
        const PROFILE_MILLIS: u64 = 4_000;
        let name = if self.args.input.is_some() { "given case" } else { "saved case" };
        let mut stages = vec![Stage::whole(name, Cases::Stored, stored)];
        if let Some(profile) = self.args.profile {
            let profile = built.game.facts().profile(profile);
            let cases = Cases::of_profile(profile.map_err(|why| Refusal::new("unreadable", why))?);
            let stage = Stage::timed("random case", cases, 8..500_000, PROFILE_MILLIS);
            stages.push(Stage { oracle_slice: stage.slice, ..stage });
        } else if self.args.input.is_none() {
            stages.extend(built.stages()?);
        }
        let given = built.game.current_counts(&self.args.counts).len();
        let needed = stages.len();
        if given != 0 && given != needed {
            let why = format!("--counts has {given} numbers, and this check has {needed} stages");
            return Err(Refusal::new("unreadable", why));
        }
        Ok(stages)
    }

    fn budget(&self, game: &dyn AnyGame) -> Budget {
        match *self.args {
            CheckArgs { cases: Some(cases), .. } => Budget::Cases(cases),
            CheckArgs { time: Some(time), .. } => Budget::Time(time),
            CheckArgs { ref counts, .. } if !counts.is_empty() => {
                Budget::Counts(game.current_counts(counts))
            }
            _ => Budget::Default,
        }
    }

    fn origin(&self, stage: &Stage, stored: Option<&Stored>, caught: &Caught<Case>) -> String {
        let from = match stored {
            Some(stored) => stored.place(),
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

    fn show(&self, submission: &Submission, what: &str) {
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
