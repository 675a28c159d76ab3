//! `sweep`: the published examples, then generated cases.

use std::time::Duration;

use anyhow::{Result, ensure};
use wording_game::Limits;
use wording_gen::Profile;
use wording_harness::engine::{BuiltIn, Shard, Solver, Source};

use crate::args::Sweep;
use crate::layout::count;
use crate::report::Role;
use crate::roster::{Roster, with_solvers};
use crate::session::{Job, Session};
use crate::shell::Invocation;

/// From this many cases of the default mix on, a known-bad solver's escape is a finding.
const DEFAULT_CASES: u64 = 1_000_000;

pub fn run(session: &mut Session<'_>, args: &Sweep, roster: &Roster) -> Result<()> {
    let roster = roster.select(args.judging.game, &args.judging.solvers)?;
    let (games, left_out): (Vec<_>, Vec<_>) =
        roster.games().into_iter().partition(|&game| args.profile.applies_to(game));
    if let Some(&game) = left_out.first() {
        // A solver that was asked for by name must not be dropped in silence.
        let rest = roster.select(games.first().copied(), &args.judging.solvers);
        ensure!(
            !games.is_empty() && rest.is_ok(),
            "profile {} does not apply to {game}",
            args.profile
        );
    }
    session.start(args.judging.threads)?;
    let seed = session.seed(args.seed, args.time.is_some() || args.cases > Some(DEFAULT_CASES));
    let time = args.time.map(|time| time / games.len() as u32);
    for game in games {
        if !session.interrupted() {
            with_solvers!(roster, game, |solvers| sweep(session, args, solvers, seed, time));
        }
    }
    Ok(())
}

fn sweep<G: BuiltIn>(
    session: &mut Session<'_>,
    args: &Sweep,
    solvers: &[Solver<'_, G>],
    seed: u64,
    time: Option<Duration>,
) {
    let (profile, shard) = (args.profile, args.shard.shard);
    let cases = args.cases.unwrap_or(if time.is_some() { u64::MAX } else { DEFAULT_CASES });
    let generated = Job {
        solvers,
        source: Source::random(seed, cases, |position: &mut G, dice| {
            position.draw(dice, profile, Limits::CONTEST)
        }),
        shard,
        time,
        known_bad: Role::of_known_bad(&args.judging.solvers, false),
        save_all: true,
        origin: &|case| format!("case {case} of seed {seed}, profile {profile}"),
        again: &|case, solver| {
            let generate = Invocation::generate(G::KIND, seed, case, Limits::CONTEST)
                .option("--profile", profile);
            Invocation::new("shrink -").option("--solver", solver).fed_by(&generate)
        },
    };
    let (mut rows, outcome) = session.sweep(&generated);

    // Only solvers on trial meet the examples: the known-bad ones are there to test the generator.
    let examples = G::examples();
    for (row, solver) in rows.iter_mut().zip(solvers) {
        if row.role == Role::OnTrial && row.found.is_none() {
            let job = Job {
                solvers: std::slice::from_ref(solver),
                source: Source::list(&examples),
                shard: Shard::WHOLE,
                time: None,
                origin: &|case| format!("published example {}", case + 1),
                ..generated
            };
            row.found = session.sweep(&job).0.remove(0).found;
        }
        if row.role == Role::MayEscape && profile == Profile::Mixed && outcome.done >= DEFAULT_CASES
        {
            row.role = Role::MustBeCaught;
        }
    }
    let what = format!(
        "{} and {}",
        count(examples.len(), "published example"),
        count(outcome.done, &format!("{profile} case"))
    );
    session.report.cover(G::KIND, &what, &outcome.coverage);
    session.report.rows.extend(rows);
}
