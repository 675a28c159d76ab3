//! Runs each game's solvers on its valid cases, some at a time.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};
use wording_engine::{Case, Cases, Halt, Order, Shard};

use crate::args::ReplayArgs;
use crate::file;
use crate::games::{GameSolvers, solver_sets};
use crate::input::Stored;
use crate::layout::place;
use crate::report::{Covered, Entries, Provenance, Role, Row, Swept};
use crate::scoreboard::{Round, Scoreboard};
use crate::session::Session;
use crate::shell::Invocation;

/// Cases are swept and dropped once their sizes add up to this, so that memory stays flat.
const HELD: usize = 200_000;

/// A game's solvers, and the cases that are waiting for them.
struct Queue<'a> {
    board: Scoreboard<'a>,
    cases: Vec<Case>,
    places: Vec<(Arc<Path>, Option<usize>)>,
    size: usize,
}

/// A queue for each game that has solvers.
pub struct Queues<'a> {
    session: &'a Session<'a>,
    args: &'a ReplayArgs,
    queues: Vec<Queue<'a>>,
}

impl<'a> Queues<'a> {
    pub fn new(session: &'a Session<'a>, args: &'a ReplayArgs) -> Result<Self> {
        let solver_sets = solver_sets(&session.games.all(), &args.judging.solvers)?;
        let queues = solver_sets.into_iter().map(|solvers| Queue::new(solvers, args)).collect();
        Ok(Self { session, args, queues })
    }

    /// Takes a stored case that is valid.
    pub fn take(&mut self, stored: &Stored, case: &Case) -> Result<(), Halt> {
        let Self { session, args, .. } = *self;
        if stored.line.is_none() {
            let name = stored.path.file_name().unwrap_or_default().to_string_lossy();
            session.save(case, &format!("fuzzer input {name}"), &[]);
        }
        if let Some(queue) = self.queue_of(case.game().facts().name())? {
            queue.push(stored);
            if queue.size >= HELD {
                queue.sweep(session, args);
            }
        }
        Ok(())
    }

    /// A game of the catalogue gets its queue with its first case.
    fn queue_of(&mut self, name: &str) -> Result<Option<&mut Queue<'a>>, Halt> {
        if !self.queues.iter().any(|queue| queue.game() == name)
            && let Some((game, _in_use)) = self.session.games.named(name)?
            && let Some(solvers) = GameSolvers::of(game, &self.args.judging.solvers)
        {
            self.queues.push(Queue::new(solvers, self.args));
        }
        Ok(self.queues.iter_mut().find(|queue| queue.game() == name))
    }

    /// Sweeps what is left, and puts the rows in the report.
    pub fn finish(self, entries: &Entries) -> Result<()> {
        let Self { session, args, queues } = self;
        let names = &args.judging.solvers;
        // The project's own corpus answers for both games; a test set only for those it has.
        let wants_all = args.paths.is_empty() && args.require_caught && !session.interrupt.is_set();
        for mut queue in queues {
            queue.sweep(session, args);
            let cases = queue.board.done;
            if names.is_empty() && entries.checked > 0 && queue.is_beyond_minimax() {
                session
                    .report()
                    .covered
                    .push(Covered::BeyondMinimax { game: queue.game().to_owned(), cases });
            } else if wants_all || queue.board.was_started() {
                queue.board.finish(session, Swept::Stored(cases));
            }
        }
        let met_none =
            |name: &&String| session.report().rows.iter().all(|row| row.solver.name != **name);
        match names.iter().find(met_none) {
            Some(name) if entries.total > entries.invalid => {
                bail!("none of the cases is of the game that {name} plays")
            }
            _ => Ok(()),
        }
    }
}

fn each_test(case: &Case) -> Vec<Case> {
    let tests = case.split();
    if tests.is_empty() { vec![case.clone()] } else { tests }
}

impl<'a> Queue<'a> {
    fn new(solvers: GameSolvers<'a>, args: &ReplayArgs) -> Self {
        let known_bad = Role::of_known_bad(&args.judging.solvers, args.require_caught);
        Self {
            board: Scoreboard::new(solvers, known_bad),
            cases: Vec::new(),
            places: Vec::new(),
            size: 0,
        }
    }

    fn game(&self) -> &str {
        self.board.solver_set.game.facts().name()
    }

    /// Whether `solve` ran, and had only itself to be compared with. The audit is then all there is.
    fn is_beyond_minimax(&self) -> bool {
        let is_idle = |row: &Row| row.counts.cases == 0 && row.has_passed();
        self.board.coverage.unjudged > 0
            && self.board.solver_set.game.facts().naming.reference_argument.is_none()
            && self.board.rows.iter().all(is_idle)
    }

    fn push(&mut self, stored: &Stored) {
        for case in stored.case.iter().chain(&stored.derived).flat_map(each_test) {
            self.size += case.size().min(HELD) + 1;
            self.cases.push(case);
            self.places.push((Arc::clone(&stored.path), stored.line));
        }
    }

    fn sweep(&mut self, session: &Session<'_>, args: &ReplayArgs) {
        if self.cases.is_empty() || session.interrupt.is_set() {
            return;
        }
        let _in_use = session.games.named(self.game());
        let at = |case: u64| &self.places[case as usize];
        let round = Round {
            order: Order { cases: &Cases::Stored, stored: &self.cases, seed: 0, caps: None },
            limit: u64::MAX,
            shard: Shard::WHOLE,
            time: None,
            save_all: false,
            origin: &|case| Provenance::Replayed(place(&file::name(&at(case).0), at(case).1)),
            again: &|case| {
                Invocation::new("replay").path(&at(case).0).flag_if("--artifact", args.artifact)
            },
        };
        self.board.sweep(session, &round);
        (self.cases, self.places, self.size) = Default::default();
    }
}
