//! `exhaust`: every shape up to a size.

use anyhow::Result;
use wording_engine::{Cases, Order};

use crate::args::ExhaustArgs;
use crate::games::GameSolvers;
use crate::report::{Provenance, Role, Swept};
use crate::scoreboard::{Round, Scoreboard};
use crate::session::Session;
use crate::shell::Invocation;

pub fn run(session: &Session<'_>, args: &ExhaustArgs) -> Result<()> {
    let solver_sets = session.games.on_trial(&args.judging.solvers)?;
    // A size that one game cannot enumerate is refused before any other has run.
    let shapes: Vec<u64> = solver_sets
        .iter()
        .map(|solver_set| solver_set.game.shapes(args.size))
        .collect::<Result<_, _>>()?;
    for (solver_set, shapes) in solver_sets.into_iter().zip(shapes) {
        if !session.interrupt.is_set() {
            exhaust(session, args, solver_set, shapes);
        }
    }
    Ok(())
}

fn exhaust(session: &Session<'_>, args: &ExhaustArgs, solver_set: GameSolvers<'_>, shapes: u64) {
    let (size, shard, facts) = (args.size, args.shard.shard, solver_set.game.facts());
    let round = Round {
        order: Order { cases: &Cases::Shapes(size), stored: &[], seed: 0, caps: None },
        limit: u64::MAX,
        shard,
        time: None,
        save_all: true,
        origin: &Provenance::Shape,
        again: &|_| Invocation::new("exhaust").option("--size", size).shard(shard),
    };
    let mut board = Scoreboard::new(solver_set, Role::of_known_bad(&args.judging.solvers, false));
    board.sweep(session, &round);
    let done = board.done / facts.space.spellings;
    board.rows.iter_mut().for_each(|row| row.counts.shapes = Some(done));
    board.finish(session, Swept::Shapes { done, all: shapes, size });
}
