//! What a report tells the user of a check, and the commands that it offers.

use std::path::Path;
use std::time::Duration;

use humantime::format_duration;
use wording_discover::Submission;
use wording_engine::explanation::count;
use wording_engine::stages::Progress;
use wording_engine::{Case, Counterexample};
use wording_model::{Form, Verdict};

use crate::args::CheckArgs;
use crate::report::Row;
use crate::shell::Invocation;

/// The commands that run one solution again.
pub struct Commands<'a> {
    /// Builds and contains it as this run did.
    check: Invocation,
    args: &'a CheckArgs,
    seed: u64,
}

impl<'a> Commands<'a> {
    pub fn new(args: &'a CheckArgs, submission: &Submission, seed: u64) -> Self {
        let (allowed, containers) = (&args.allowances, &args.containers);
        let check = (submission
            .argument
            .iter()
            .fold(Invocation::new("check"), |check, file| check.path(file)))
        .option_if("--cmd", args.cmd.as_ref())
        .option_if("--game", submission.game.as_ref().or(args.game.as_ref()))
        .reference(args.trusted.reference.as_deref())
        .option_if("--entry", args.entry.as_ref())
        .flag_if("--all-versions", args.all_versions)
        .option_if("--language", containers.language.map(|language| language.name))
        .option_if("--field", containers.field.as_ref())
        .option_if(
            "--timeout",
            allowed.timeout.map(|time| format!("{}ms", time.as_millis().max(1))),
        )
        .option_if("--memory", allowed.memory)
        .option_if("--max-output", allowed.max_output)
        .option_if("--compile-timeout", allowed.compile_timeout.map(format_duration))
        .caps(args.sizes.caps());
        Self { check, args, seed }
    }

    /// Runs it beside the solution that it contradicts: on their case if that can be pasted or was
    /// saved, and otherwise on the cases of this run.
    pub fn against(mut self, rival: &Submission, case: &Case, saved: Option<&Path>) -> Invocation {
        self.check = rival.argument.iter().fold(self.check, |check, file| check.path(file));
        let piped = self.check.clone().flag("--input -").fed_with(case);
        piped.or(saved.map(|path| self.on(path))).unwrap_or_else(|| self.as_it_was(false))
    }

    /// Runs exactly so many cases of each stage.
    pub fn repeat(&self, counts: &[u64]) -> Invocation {
        let listed: Vec<String> = counts.iter().map(u64::to_string).collect();
        self.rerun(counts[..counts.len().min(1)] != [0], |check| {
            check.option("--counts", listed.join(","))
        })
    }

    /// Fails again: on the shrunk case if that can be pasted or was saved, and otherwise on the cases
    /// of the `stage` that it came from.
    pub fn reproduce(
        &self,
        found: &Counterexample<Case>,
        saved: Option<&Path>,
        progress: &Progress,
        stage: usize,
    ) -> Invocation {
        if found.failure.verdict == Verdict::Unstable {
            // One case will not do: it takes the run that led up to it, and luck may need a longer one.
            return self.as_it_was(stage == 0);
        }
        let piped = self.check.clone().flag("--input -").fed_with(&found.position);
        piped.or(saved.map(|path| self.on(path))).unwrap_or_else(|| {
            let only = |(index, &count): (usize, &u64)| if index == stage { count } else { 0 };
            self.repeat(&progress.counts.iter().enumerate().map(only).collect::<Vec<_>>())
        })
    }

    fn as_it_was(&self, with_saved: bool) -> Invocation {
        let (cases, time) = (self.args.cases, self.args.time.map(format_duration));
        self.rerun(with_saved, |check| check.option_if("--cases", cases).option_if("--time", time))
    }

    /// This run again with another budget, and `with_saved` cases or without.
    fn rerun(&self, with_saved: bool, budget: impl FnOnce(Invocation) -> Invocation) -> Invocation {
        if let Some(input) = &self.args.input {
            return self.on(input);
        }
        let check = self.check.clone().option("--seed", self.seed);
        let check = budget(check.option_if("--profile", self.args.profile));
        let folder = self.args.outputs.save.iter().filter(|_| with_saved);
        folder.fold(check, |check, folder| check.flag("--save").path(folder))
    }

    fn on(&self, input: &Path) -> Invocation {
        self.check.clone().flag("--input").path(input)
    }
}

/// Tells a slow solution from a stuck one, and says what unstable means.
pub fn remark(found: &Counterexample<Case>, passed: u64, timeout: Duration) -> Option<String> {
    /// No honest algorithm is slow on a case of this size, unless it has many bytes or great numbers.
    const TINY: usize = 16;
    let case = &found.position;
    let facts = case.game().facts();
    let passed = count(passed, "case");
    let limit = format_duration(timeout);
    let lower = facts.limits.items.map(|_| format!("--max-{}s lowers the sizes, and ", facts.unit));
    let is_short = |text: String| {
        let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
        text.len() <= 2 * TINY * TINY && numbers.all(|number| number.len() <= 2)
    };
    let is_short = case.write(None, Form::Leetcode).is_ok_and(is_short);
    let size = case.size_in_words();
    match found.failure.verdict {
        Verdict::Timeout if case.size() <= TINY && is_short => {
            Some(format!("It took over {limit} on a tiny case ({size}), so it may never finish."))
        }
        Verdict::Timeout => Some(format!(
            "It is right on the {passed} that it finished, but too slow: it took over {limit} on this one ({size}). \
             {}--timeout raises the limit.",
            lower.unwrap_or_default()
        )),
        Verdict::Unstable => Some(
            "It failed on this case once, and passed it on another run. Either it keeps state from one \
             call to the next, or its answer depends on chance."
                .to_owned(),
        ),
        _ => None,
    }
}

/// If no solution passes, and most of them fail on one case, the rules are the likelier mistake.
pub fn doubt_the_rules(file: &str, rows: &[Row]) -> Option<String> {
    let judged: Vec<&Row> = rows.iter().filter(|row| row.error.is_none()).collect();
    let cases = judged.iter().map(|row| Some(&row.found.as_ref()?.counterexample.position));
    let cases: Vec<&Case> = cases.collect::<Option<_>>()?;
    let failing = |case: &Case| cases.iter().filter(|other| other.equals(&**case)).count();
    let (most, case) =
        cases.iter().map(|case| (failing(case), case)).max_by_key(|&(count, _)| count)?;
    (most > 1 && 2 * most >= cases.len()).then(|| {
        format!(
            "No solution passes, and {most} of {} fail on the same case, {}. Look at the rules in \
             {file}: `replay` of the problem's published examples tests them.",
            cases.len(),
            case.brief(40)
        )
    })
}
