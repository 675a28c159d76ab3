//! `gen --suite`: the engine's test set, with a case against each wrong solution that it lets through.

use anyhow::{Result, ensure};
use wording_discover::{Finder, Submission};
use wording_engine::stages::{Budget, Progress};
use wording_engine::{Answer, AnyGame, Case, Halt, Suite};
use wording_model::{Refusal, RefusalKind, Verdict};

use crate::args::GenArgs;
use crate::exit::Exit;
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::output;
use crate::report::case::brief;
use crate::report::coverage;
use crate::solutions::{self, BuildSettings};

/// The cases, and how the run should end: a solution that cannot be run is an error.
pub fn suite(
    games: &Games,
    game: &dyn AnyGame,
    args: &GenArgs,
    seed: u64,
    interrupt: &Interrupt,
) -> Result<(Vec<Case>, Exit)> {
    let caps = args.sizes.caps();
    let containment = args.allowances.containment(games.package);
    let Suite { mut cases, coverage, escaped } = game.suite(seed, args.caps())?;
    if let Some(shortfall) = coverage::shortfall(game.facts(), &coverage) {
        output::note(&format!(
            "{shortfall}. A suite has only cases that can be judged, and with --reference FILE a fast \
             solution that you trust would judge larger ones"
        ));
    }
    for label in escaped {
        output::note(&format!("found no case against {} within these limits", label.name));
    }
    let builder = BuildSettings { games, entry: None, containment, caps, seed, interrupt };
    let finder = Finder::new(solutions::search(games, &args.containers, interrupt));
    let mut exit = Exit::Clean;
    for submission in args.against.iter().flat_map(|path| finder.find(path)) {
        match beat(&builder, &submission, &mut cases) {
            Ok(outcome) => output::note(&format!("{}: {outcome}", submission.name)),
            Err(refusal) => {
                ensure!(!interrupt.is_set(), Halt::Interrupted);
                ensure!(refusal.kind != RefusalKind::Oracle, refusal.message);
                output::error(&format!("{}: {}", submission.name, refusal.message));
                exit = Exit::Error;
            }
        }
    }
    let passed_over = finder.passed_over();
    crate::report::passed_over::in_words(&passed_over)
        .iter()
        .for_each(|skipped| output::note(skipped));
    for entry in passed_over.not_judged {
        if entry.is_error {
            output::error(&format!("not judged: {entry}"));
            exit = Exit::Error;
        } else {
            output::note(&format!("not judged: {entry}"));
        }
    }
    Ok((cases, exit))
}

/// Adds a case that a solution fails on, unless there is one already, and says how that went.
fn beat(
    builder: &BuildSettings<'_>,
    submission: &Submission,
    cases: &mut Vec<Case>,
) -> Result<String, Refusal> {
    let (built, progress) = (builder.build(submission)?, &mut Progress::default());
    // A judge gives each case a fresh process, where an unstable failure may not show.
    let failures = built.failures(cases, false, &|_, _| (), progress)?;
    if let Some(caught) =
        failures.first().filter(|caught| caught.counterexample.failure.verdict != Verdict::Unstable)
    {
        let verdict = caught.counterexample.failure.verdict.name();
        return Ok(format!("fails case {} ({verdict})", caught.case + 1));
    }
    let caught =
        built.run(&built.stages()?, &[], &Budget::Default, &|_, _| (), progress, |_| ())?;
    let Some(found) = caught.map(|(_, caught)| caught.counterexample) else {
        return Ok("could not be beaten: it passes the suite, and a check finds no fault".into());
    };
    let (verdict, brief) = (found.failure.verdict, brief(&found.position, 40));
    Ok(match (verdict, found.expected.filter(Answer::is_whole)) {
        (Verdict::Unstable, _) => {
            "could not be beaten: it fails now and then, but on no one case".into()
        }
        (_, None) => {
            format!("could not be beaten: its {} needs a case too large to judge", verdict.name())
        }
        (_, Some(_)) => {
            cases.push(found.position);
            format!("added case {} against it: {brief} ({})", cases.len(), verdict.name())
        }
    })
}
