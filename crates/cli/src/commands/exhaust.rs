//! `exhaust`: every shape up to a size.

use anyhow::{Context, Result, ensure};
use wording_harness::engine::{BuiltIn, Solver, Source};

use crate::args::Exhaust;
use crate::layout::count;
use crate::report::{Role, Row};
use crate::roster::{Roster, with_solvers};
use crate::session::{Job, Session};
use crate::shell::Invocation;

pub fn run(session: &mut Session<'_>, args: &Exhaust, roster: &Roster) -> Result<()> {
    let roster = roster.select(args.judging.game, &args.judging.solvers)?;
    for game in roster.games() {
        with_solvers!(roster, game, |solvers| shapes(solvers, args.size).map(drop))?;
    }
    session.start(args.judging.threads)?;
    for game in roster.games() {
        if !session.interrupted() {
            with_solvers!(roster, game, |solvers| exhaust(session, args, solvers))?;
        }
    }
    Ok(())
}

/// The shapes of the game that the solvers play.
fn shapes<G: BuiltIn>(_: &[Solver<'_, G>], size: u32) -> Result<Source<'static, G>> {
    ensure!(G::shapes(size) != Some(0), "{} has no positions as small as {size}", G::KIND);
    Source::shapes(size).with_context(|| {
        format!("cannot enumerate {} up to size {size}: the limit is {}", G::KIND, G::MAX_SIZE)
    })
}

fn exhaust<G: BuiltIn>(
    session: &mut Session<'_>,
    args: &Exhaust,
    solvers: &[Solver<'_, G>],
) -> Result<()> {
    let (size, shard) = (args.size, args.shard.shard);
    let job = Job {
        solvers,
        source: shapes(solvers, size)?,
        shard,
        time: None,
        known_bad: Role::of_known_bad(&args.judging.solvers, false),
        save_all: true,
        origin: &|shape| format!("shape {shape}"),
        again: &|_, solver| {
            Invocation::new("exhaust")
                .option("--game", G::KIND)
                .option("--size", size)
                .option("--solver", solver)
        },
    };
    let (rows, outcome) = session.sweep(&job);
    let all = G::shapes(size).unwrap_or(0);
    let part = if outcome.done == all {
        "all".to_owned()
    } else {
        format!("{} of", indicatif::HumanCount(outcome.done))
    };
    let spelled = if G::SPELLINGS > 1 { " at both ends of the alphabet" } else { "" };
    session.report.cover(
        G::KIND,
        &format!("{part} {}{spelled}", count(all, "shape")),
        &outcome.coverage,
    );
    session
        .report
        .rows
        .extend(rows.into_iter().map(|row| Row { shapes: Some(outcome.done), ..row }));
    Ok(())
}
