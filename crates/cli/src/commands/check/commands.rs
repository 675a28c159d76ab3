//! The commands that the report of a check offers.

use std::path::Path;

use humantime::format_duration;
use wording_discover::Submission;
use wording_engine::stages::Progress;
use wording_engine::{Case, Counterexample};
use wording_model::Verdict;

use crate::args::CheckArgs;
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

    pub fn on(&self, input: &Path) -> Invocation {
        self.check.clone().flag("--input").path(input)
    }
}
