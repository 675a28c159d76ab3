//! `exhaust`: every shape up to a size.

use anyhow::Result;
use wording_engine::explanation::{count, number};
use wording_engine::{Cases, Order};

use crate::args::ExhaustArgs;
use crate::games::Lineup;
use crate::report::Role;
use crate::scoreboard::{Round, Scoreboard};
use crate::session::Session;
use crate::shell::Invocation;

pub fn run(session: &Session<'_>, args: &ExhaustArgs) -> Result<()> {
    let lineups = session.games.on_trial(&args.judging.solvers)?;
    // A size that one game cannot enumerate is refused before any other has run.
    let shapes: Vec<u64> =
        lineups.iter().map(|lineup| lineup.game.shapes(args.size)).collect::<Result<_, _>>()?;
    for (lineup, shapes) in lineups.into_iter().zip(shapes) {
        if !session.interrupt.is_set() {
            exhaust(session, args, lineup, shapes);
        }
    }
    Ok(())
}

fn exhaust(session: &Session<'_>, args: &ExhaustArgs, lineup: Lineup<'_>, shapes: u64) {
    let (size, shard, facts) = (args.size, args.shard.shard, lineup.game.facts());
    let round = Round {
        order: Order { cases: &Cases::Shapes(size), stored: &[], seed: 0, caps: None },
        limit: u64::MAX,
        shard,
        time: None,
        save_all: true,
        origin: &|case| format!("case {} in order of size", number(case + 1)),
        again: &|_| Invocation::new("exhaust").option("--size", size).shard(shard),
    };
    let mut board = Scoreboard::new(lineup, Role::of_known_bad(&args.judging.solvers, false));
    board.sweep(session, &round);
    let done = board.done / facts.spellings;
    board.rows.iter_mut().for_each(|row| row.shapes = Some(done));
    let part = if done == shapes { "all".to_owned() } else { format!("{} of", number(done)) };
    // A shape that has one spelling is simply a case.
    let all = count(shapes, if facts.spellings == 1 { "case" } else { "shape" });
    board.finish(session, &format!("{part} {all} up to size {size}{}", facts.spelled));
}
