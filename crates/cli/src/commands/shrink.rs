//! `shrink`: reduces the first case in a file that a solver fails on.

use anyhow::{Result, ensure};
use wording_game::Position;
use wording_harness::engine::{BuiltIn, Shard, Solver, Source};

use crate::args::Shrink;
use crate::input::{self, Reader};
use crate::layout::{count, size};
use crate::report::Role;
use crate::roster::{Roster, with_solvers};
use crate::session::{Job, Session};
use crate::shell::Invocation;

pub fn run(session: &mut Session<'_>, args: &Shrink, roster: &Roster) -> Result<()> {
    let names = [args.solver.clone()];
    roster.select(args.game, &names)?;
    let positions =
        Reader { game: args.game, artifact: args.artifact }.read_repaired(&args.file)?;
    let game = positions[0].game();
    ensure!(
        positions.iter().all(|position| position.game() == game),
        "{} holds cases of both games; use `replay` on it",
        input::name(&args.file)
    );
    let roster = roster.select(Some(game), &names)?;
    session.start(None)?;
    with_solvers!(roster, game, |solvers| shrink(session, args, solvers, &positions));
    Ok(())
}

fn shrink<G: BuiltIn>(
    session: &mut Session<'_>,
    args: &Shrink,
    solvers: &[Solver<'_, G>],
    cases: &[Position],
) {
    let positions: Vec<G> = cases.iter().filter_map(G::of).cloned().collect();
    let job = Job {
        solvers,
        source: Source::list(&positions),
        shard: Shard::WHOLE,
        time: None,
        known_bad: Role::OnTrial,
        save_all: true,
        origin: &|case| {
            format!("{}, a case of {}", input::name(&args.file), size(&cases[case as usize]))
        },
        again: &|_, solver| {
            let shrink = Invocation::new("shrink").path(&args.file).option("--game", G::KIND);
            shrink.option("--solver", solver).flag_if("--artifact", args.artifact)
        },
    };
    let (rows, outcome) = session.sweep(&job);
    if rows[0].found.is_none() {
        let cases = count(outcome.done, "case");
        session
            .report
            .covered
            .push(format!("There is nothing to shrink: {} passes {cases}.", args.solver));
    }
    session.report.rows.extend(rows);
}
