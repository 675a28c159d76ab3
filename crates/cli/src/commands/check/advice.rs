//! What the user can do about a failure.

use std::path::Path;
use std::time::Duration;

use humantime::format_duration;
use wording_game::{Limits, Position};
use wording_harness::engine::BuiltIn;
use wording_harness::{Finding, Verdict};

use super::stages::{self, Cases, Stage};
use crate::args::Check;
use crate::layout::{count, size};
use crate::shell::Invocation;

/// The command that builds and contains one file as this run did.
pub fn command(args: &Check, file: Option<&Path>) -> Invocation {
    (file.into_iter().fold(Invocation::new("check"), Invocation::path))
        .option_if("--cmd", args.cmd.as_ref())
        .option_if("--game", args.game)
        .option_if("--entry", args.entry.as_ref())
        .option_if("--timeout", args.timeout.map(|time| format!("{}ms", time.as_millis().max(1))))
        .option_if("--memory", args.memory)
        .option_if("--max-output", args.max_output)
        .option_if("--compile-timeout", args.compile_timeout.map(format_duration))
        .limits(args.sizes.lower(Limits::CONTEST))
}

/// Completes `check` so that it fails again: on the shrunk case if that can be pasted or was saved,
/// and otherwise on the case of `stage` that it was shrunk from.
pub fn reproduce<G: BuiltIn>(
    check: Invocation,
    args: &Check,
    seed: u64,
    finding: &Finding<Position>,
    saved: Option<&Path>,
    stage: &Stage<'_, G>,
    index: u64,
) -> Invocation {
    let from = |path: &Path| check.clone().flag("--input").path(path);
    let rerun = || {
        let budget = check
            .clone()
            .option_if("--cases", args.cases)
            .option_if("--time", args.time.map(format_duration));
        budget.option("--seed", seed).option_if("--profile", args.profile)
    };
    if finding.failure.verdict == Verdict::Unstable {
        // One case will not do: it takes the run that led up to it.
        return args.input.as_deref().map_or_else(rerun, from);
    }
    let piped = || check.clone().flag("--input -");
    let generate = |limits: Limits| Invocation::generate(G::KIND, seed, index, limits);
    piped().fed_with(&finding.position).or(saved.map(from)).unwrap_or_else(|| match &stage.cases {
        Cases::Stored(cases) => from(&cases[index as usize].0.path),
        Cases::Examples(_) | Cases::Shapes => rerun(),
        Cases::Drawn(profiles, limits) => {
            piped().fed_by(&generate(*limits).option("--profile", stages::profile(profiles, index)))
        }
        Cases::Sized(floor) => {
            piped().fed_by(&generate(stage.limits).option("--size", stages::size(*floor, index)))
        }
    })
}

/// Tells a slow solution from a stuck one, and says what unstable means.
pub fn remark(finding: &Finding<Position>, passed: u64, timeout: Duration) -> Option<String> {
    /// No honest algorithm is slow on a case of this many words or pieces.
    const TINY: usize = 16;
    let (passed, limit) = (count(passed, "case"), format_duration(timeout));
    let (tiny, size) = (
        Limits::CONTEST.with_items(TINY).with_word_length(TINY).check(&finding.position).is_ok(),
        size(&finding.position),
    );
    match finding.failure.verdict {
        Verdict::Timeout if tiny => Some(format!("It took over {limit} on only {size}, so it may never finish.")),
        Verdict::Timeout => Some(format!(
            "It is right on the {passed} that it finished, but too slow: it took over {limit} on {size}. \
             --max-words lowers the sizes, and --timeout raises the limit."
        )),
        Verdict::Unstable => Some(
            "It failed on this case once, and passed it on another run. Either it keeps state from one \
             call to the next, or its answer depends on chance."
                .to_owned(),
        ),
        _ => None,
    }
}
