//! `sweep`: generated cases, and the published examples.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use wording_engine::explanation::count;
use wording_engine::{Cases, Order, Shard};

use crate::args::SweepArgs;
use crate::games::{Lineup, lineups};
use crate::report::Role;
use crate::scoreboard::{Round, Scoreboard};
use crate::session::Session;
use crate::shell::Invocation;

pub fn run(session: &Session<'_>, args: &SweepArgs) -> Result<()> {
    let names = &args.judging.solvers;
    let (lineups, left_out): (Vec<_>, Vec<_>) = session
        .games
        .on_trial(names)?
        .into_iter()
        .partition(|lineup| lineup.game.facts().profile(args.profile).is_ok());
    if let Some(Err(why)) = left_out.first().map(|lineup| lineup.game.facts().profile(args.profile))
    {
        // A solver that was asked for by name must not be dropped in silence.
        let rest: Vec<_> = lineups.iter().map(|lineup| lineup.game).collect();
        ensure!(!rest.is_empty() && self::lineups(&rest, names).is_ok(), anyhow!(why));
    }
    let is_long = |lineup: &Lineup<'_>| args.cases > Some(lineup.game.facts().sweep_cases);
    let seed = session.seed(args.seed, args.time.is_some() || lineups.iter().any(is_long));
    let time = args.time.map(|time| time / lineups.len() as u32);
    for lineup in lineups {
        if !session.interrupt.is_set() {
            sweep(session, args, lineup, seed, time);
        }
    }
    Ok(())
}

fn sweep(
    session: &Session<'_>,
    args: &SweepArgs,
    lineup: Lineup<'_>,
    seed: u64,
    time: Option<Duration>,
) {
    let (game, profile, shard) = (lineup.game, args.profile, args.shard.shard);
    let full = game.facts().sweep_cases;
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
        origin: &|case| format!("case {case} of seed {seed}, profile {profile}"),
        again: &again,
    };
    let mut board = Scoreboard::new(lineup, Role::of_known_bad(&args.judging.solvers, false));
    board.sweep(session, &generated);

    let examples = Round {
        order: Order { cases: &Cases::Examples, ..generated.order },
        limit: u64::MAX,
        shard: Shard::WHOLE,
        time: None,
        origin: &|case| format!("published example {}", case + 1),
        again: &|_| Invocation::new("sweep").option("--seed", seed).option("--cases", 1),
        ..generated
    };
    let mut published = 0;
    for (row, &label) in board.rows.iter_mut().zip(&board.lineup.solvers) {
        // Only solvers on trial meet the examples: the known-bad ones are there to test the generator.
        if row.role == Role::OnTrial && row.found.is_none() && row.error.is_none() {
            let mut alone = Scoreboard::new(Lineup { game, solvers: vec![label] }, Role::OnTrial);
            alone.sweep(session, &examples);
            let met = alone.rows.remove(0);
            (row.found, row.error, published) = (met.found, met.error, alone.done);
        }
        // A whole sweep of the default mix has to catch every known-bad solver.
        if row.role == Role::MayEscape && profile == "mixed" && board.done >= full {
            row.role = Role::MustBeCaught;
        }
    }
    let cases = count(board.coverage.positions(), "random case");
    let mut what = format!("{cases} (--profile {profile})");
    if published > 0 {
        what = format!("{} and {what}", count(published, "published example"));
    }
    board.finish(session, &what);
}
