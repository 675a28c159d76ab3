//! `sweep`: generated cases, and the published examples.

use std::time::Duration;

use anyhow::{Result, ensure};
use wording_engine::{Cases, Order, Shard};

use crate::args::SweepArgs;
use crate::games::{GameSolvers, profile, solver_sets};
use crate::report::{Provenance, Role, Swept};
use crate::scoreboard::{Round, Scoreboard};
use crate::session::Session;
use crate::shell::Invocation;

pub fn run(session: &Session<'_>, args: &SweepArgs) -> Result<()> {
    let names = &args.judging.solvers;
    let (solver_sets, left_out): (Vec<_>, Vec<_>) = session
        .games
        .on_trial(names)?
        .into_iter()
        .partition(|solver_set| solver_set.game.facts().profile(args.profile).is_some());
    if let Some(Err(why)) =
        left_out.first().map(|solver_set| profile(solver_set.game, args.profile))
    {
        // A solver that was asked for by name must not be dropped in silence.
        let rest: Vec<_> = solver_sets.iter().map(|solver_set| solver_set.game).collect();
        ensure!(!rest.is_empty() && self::solver_sets(&rest, names).is_ok(), why);
    }
    let is_long =
        |solver_set: &GameSolvers<'_>| args.cases > Some(solver_set.game.facts().space.sweep_cases);
    let seed = session.seed(args.seed, args.time.is_some() || solver_sets.iter().any(is_long));
    let time = args.time.map(|time| time / solver_sets.len() as u32);
    for solver_set in solver_sets {
        if !session.interrupt.is_set() {
            sweep(session, args, solver_set, seed, time);
        }
    }
    Ok(())
}

fn sweep(
    session: &Session<'_>,
    args: &SweepArgs,
    solver_set: GameSolvers<'_>,
    seed: u64,
    time: Option<Duration>,
) {
    let (game, profile, shard) = (solver_set.game, args.profile, args.shard.shard);
    let full = game.facts().space.sweep_cases;
    let again = |case: u64| {
        let sweep = Invocation::new("sweep").option("--seed", seed).option("--profile", profile);
        sweep.option("--cases", case + 1).shard(shard)
    };
    let generated = Round {
        order: Order { cases: &Cases::of_profile(profile), stored: &[], seed, caps: None },
        limit: args.cases.unwrap_or(if time.is_some() { u64::MAX } else { full }),
        shard,
        time,
        save_all: true,
        origin: &|case| Provenance::Swept { case, seed, profile },
        again: &again,
    };
    let mut board = Scoreboard::new(solver_set, Role::of_known_bad(&args.judging.solvers, false));
    board.sweep(session, &generated);

    let examples = Round {
        order: Order { cases: &Cases::Examples, ..generated.order },
        limit: u64::MAX,
        shard: Shard::WHOLE,
        time: None,
        origin: &Provenance::Example,
        again: &|_| Invocation::new("sweep").option("--seed", seed).option("--cases", 1),
        ..generated
    };
    let mut published = 0;
    for (row, &label) in board.rows.iter_mut().zip(&board.solver_set.solvers) {
        // Only solvers on trial meet the examples: the known-bad ones are there to test the generator.
        if row.solver.role == Role::OnTrial && row.has_passed() {
            let mut alone =
                Scoreboard::new(GameSolvers { game, solvers: vec![label] }, Role::OnTrial);
            alone.sweep(session, &examples);
            row.ending = alone.rows.remove(0).ending;
            published = alone.done;
        }
        // A whole sweep of the default mix has to catch every known-bad solver.
        if row.solver.role == Role::MayEscape && profile == "mixed" && board.done >= full {
            row.solver.role = Role::MustBeCaught;
        }
    }
    board.finish(session, Swept::Random { profile, examples: published });
}
