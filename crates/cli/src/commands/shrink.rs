//! `shrink`: reduces the first case in a file that a solver fails on.

use anyhow::{Result, ensure};
use wording_engine::{Cases, Order, Shard};

use crate::args::ShrinkArgs;
use crate::file;
use crate::games::solver_sets;
use crate::input::Reader;
use crate::report::{Covered, Provenance, Role};
use crate::scoreboard::{Round, Scoreboard};
use crate::session::Session;
use crate::shell::Invocation;

pub fn run(session: &Session<'_>, args: &ShrinkArgs) -> Result<()> {
    let (names, file) = ([args.solver.clone()], file::name(&args.file));
    session.games.on_trial(&names)?;
    let (reader, path) =
        (Reader::new(&session.games).with_artifacts(args.artifact), args.file.clone());
    let mut read = session.interrupt.watch(move |send| _ = send(reader.read_repaired(&path)));
    let Some(stored) = read.next().transpose()? else { return Ok(()) };
    let stored = stored.into_iter().collect::<Result<Vec<_>>>()?;
    let cases = stored.into_iter().flat_map(|stored| stored.case.into_iter().chain(stored.derived));
    let cases: Vec<_> = cases.collect();
    let game = cases[0].game();
    ensure!(
        cases.iter().all(|case| case.game().facts().name() == game.facts().name()),
        "{file} holds cases of more than one game; use `replay` on it"
    );
    let round = Round {
        order: Order { cases: &Cases::Stored, stored: &cases, seed: 0, caps: None },
        limit: u64::MAX,
        shard: Shard::WHOLE,
        time: None,
        save_all: true,
        origin: &|case| Provenance::File(file.clone(), cases[case as usize].clone()),
        again: &|_| Invocation::new("shrink").path(&args.file).flag_if("--artifact", args.artifact),
    };
    let mut board = Scoreboard::new(solver_sets(&[game], &names)?.remove(0), Role::OnTrial);
    board.sweep(session, &round);
    let mut report = session.report();
    if board.rows[0].has_passed() {
        report
            .covered
            .push(Covered::NothingToShrink { solver: args.solver.clone(), cases: board.done });
    }
    report.rows.extend(board.rows);
    Ok(())
}
