//! `replay`: audits stored cases, then runs the solvers on the valid ones.

use anyhow::{Result, bail};
use wording_game::{Limits, Position};
use wording_harness::engine::{BuiltIn, Shard, Solver, Source};

use crate::args::Replay;
use crate::corpus::truth;
use crate::input::{self, Reader, Stored};
use crate::layout::{brief, count};
use crate::report::{Entries, Problem, ProblemKind, Report, Role};
use crate::roster::{Roster, with_solvers};
use crate::session::{Job, Session};
use crate::shell::Invocation;

pub fn run(session: &mut Session<'_>, args: &Replay, roster: &Roster) -> Result<()> {
    let names = &args.judging.solvers;
    let roster = roster.select(args.judging.game, names)?;
    let reader = Reader { game: args.judging.game, artifact: args.artifact };
    let mut stored = Vec::new();
    for case in reader.read_all(&input::or_corpus(&args.paths)) {
        match case {
            Ok(case) => stored.push(case),
            Err(error) => session.report.error(&error),
        }
    }
    session.start(args.judging.threads)?;
    let valid = audit(&mut session.report, &stored);
    for (case, position) in valid.iter().filter(|(case, _)| case.line.is_none()) {
        let name = case.path.file_name().unwrap_or_default().to_string_lossy();
        session.save(position, &format!("fuzzer input {name}"));
    }
    for game in roster.games() {
        // The project's own corpus answers for both games; a test set only for those it has.
        let expected = args.paths.is_empty() && args.require_caught;
        if (expected || valid.iter().any(|(case, _)| case.game == game)) && !session.interrupted() {
            with_solvers!(roster, game, |solvers| replay(session, args, solvers, &valid));
        }
    }
    let met_none = |name: &&String| session.report.rows.iter().all(|row| row.solver != **name);
    match names.iter().find(met_none) {
        Some(name) if !valid.is_empty() => {
            bail!("none of the cases is of the game that {name} plays")
        }
        _ => Ok(()),
    }
}

/// Reports each case that is invalid or states a wrong answer, and returns the valid ones.
fn audit<'a>(report: &mut Report, stored: &'a [Stored]) -> Vec<(&'a Stored, &'a Position)> {
    let mut valid = Vec::new();
    for case in stored {
        let mut problem = |kind: ProblemKind, message: String| {
            report.problems.push(Problem {
                file: input::name(&case.path),
                line: case.line,
                kind,
                message,
            });
        };
        let position = match &case.position {
            Ok(position) => position,
            Err(rule) => {
                problem(ProblemKind::Invalid, rule.clone());
                continue;
            }
        };
        // The fuzzer is not bound by the contest's limits.
        if let (Err(breach), Some(_)) = (Limits::CONTEST.check(position), case.line) {
            problem(ProblemKind::Invalid, breach.to_string());
            continue;
        }
        let truth = truth(position);
        if case.stated.contains(&!truth) {
            problem(
                ProblemKind::Wrong,
                format!("{} is {truth}, not {}", brief(position, 40), !truth),
            );
        }
        valid.push((case, position));
    }
    let (total, invalid) = (stored.len(), stored.len() - valid.len());
    let wrong = report.problems.len() - invalid;
    let written = valid.iter().filter(|(case, _)| case.line.is_some());
    let unanswered = written.filter(|(case, _)| case.stated.is_empty()).count();
    report.entries = Some(Entries { total, invalid, wrong, unanswered });
    let (total, wrong) = (count(total, "case"), count(wrong, "wrong answer"));
    report.covered.push(format!("{total} read: {invalid} invalid, {wrong}."));
    valid
}

fn replay<G: BuiltIn>(
    session: &mut Session<'_>,
    args: &Replay,
    solvers: &[Solver<'_, G>],
    valid: &[(&Stored, &Position)],
) {
    let (cases, positions): (Vec<&Stored>, Vec<G>) =
        valid.iter().filter_map(|&(case, position)| Some((case, G::of(position)?.clone()))).unzip();
    let job = Job {
        solvers,
        source: Source::list(&positions),
        shard: Shard::WHOLE,
        time: None,
        known_bad: Role::of_known_bad(&args.judging.solvers, args.require_caught),
        save_all: false,
        origin: &|case| cases[case as usize].place(),
        again: &|case, solver| {
            let replay = Invocation::new("replay").path(&cases[case as usize].path);
            replay
                .option("--game", G::KIND)
                .option("--solver", solver)
                .flag_if("--artifact", args.artifact)
        },
    };
    let (rows, outcome) = session.sweep(&job);
    session.report.cover(G::KIND, &count(outcome.done, "valid case"), &outcome.coverage);
    session.report.rows.extend(rows);
}
