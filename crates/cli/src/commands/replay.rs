//! `replay`: audits stored cases, then runs the solvers on the valid ones.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use wording_engine::explanation::{clip, count};
use wording_engine::{Answer, Caps, Case, Cases, Halt, Order, Shard};

use crate::args::ReplayArgs;
use crate::file;
use crate::games::{Lineup, lineups};
use crate::input::{self, Entry, Reader, Stored};
use crate::layout::place;
use crate::report::{Entries, Flaw, FlawKind, Role, Row};
use crate::scoreboard::{Round, Scoreboard};
use crate::session::Session;
use crate::shell::Invocation;

/// Cases are swept and dropped once their sizes add up to this, so that memory stays flat.
const HELD: usize = 200_000;
/// An answer may be a long list.
const LONGEST_MESSAGE: usize = 400;

/// A game's solvers, and the cases that are waiting for them.
struct Queue<'a> {
    board: Scoreboard<'a>,
    cases: Vec<Case>,
    places: Vec<(Arc<Path>, Option<usize>)>,
    size: usize,
}

#[derive(Default)]
struct Audit {
    entries: Entries,
    /// The places of the cases whose stated answers nothing could judge.
    unjudged: Vec<String>,
    /// The tests in the valid cases that have several.
    tests: usize,
}

pub fn run(session: &Session<'_>, args: &ReplayArgs) -> Result<()> {
    let names = &args.judging.solvers;
    let new_queue = |lineup| {
        let board = Scoreboard::new(lineup, Role::of_known_bad(names, args.require_caught));
        Queue { board, cases: Vec::new(), places: Vec::new(), size: 0 }
    };
    let mut queues: Vec<Queue<'_>> =
        lineups(&session.games.all(), names)?.into_iter().map(new_queue).collect();
    let mut audit = Audit::default();
    let reader = Reader::new(&session.games).with_answer_files().with_artifacts(args.artifact);
    for entry in reader.read_all(input::or_corpus(&args.paths), session.interrupt) {
        let Ok(entry) = entry.inspect_err(|error| session.report().error(error)) else { continue };
        let Entry::Case(stored) = entry else {
            session.report().left_out += 1;
            continue;
        };
        let case = match audit.examine(session, &stored) {
            Ok(Some(case)) => case,
            Ok(None) => continue,
            Err(Halt::Interrupted) => break,
            Err(halt) => bail!("{}: {halt}", stored.place()),
        };
        if stored.line.is_none() {
            let name = stored.path.file_name().unwrap_or_default().to_string_lossy();
            session.save(case, &format!("fuzzer input {name}"));
        }
        let name = case.game().facts().name();
        let is_its_queue = |queue: &Queue<'_>| queue.board.lineup.game.facts().name() == name;
        if !queues.iter().any(is_its_queue)
            && let Some((game, _lease)) = session.games.named(name)?
        {
            queues.extend(Lineup::of(game, names).map(new_queue));
        }
        if let Some(queue) = queues.iter_mut().find(|queue| is_its_queue(queue)) {
            queue.push(&stored);
            if queue.size >= HELD {
                queue.sweep(session, args);
            }
        }
    }
    let any_valid = audit.entries.total > audit.entries.invalid;
    let has_checked_answers = audit.entries.checked > 0;
    audit.finish(session, args.require_answers);
    // The project's own corpus answers for both games; a test set only for those it has.
    let expected = args.paths.is_empty() && args.require_caught && !session.interrupt.is_set();
    for mut queue in queues {
        queue.sweep(session, args);
        let what = count(queue.board.done, "valid case");
        if names.is_empty() && has_checked_answers && queue.is_beyond_minimax() {
            let game = queue.board.lineup.game.facts().name();
            session.report().covered.push(format!(
                "{game}: {what}. Minimax can follow none, so `solve` was not put on trial."
            ));
        } else if expected || queue.board.was_started() {
            queue.board.finish(session, &what);
        }
    }
    let met_none = |name: &&String| session.report().rows.iter().all(|row| row.solver != **name);
    match names.iter().find(met_none) {
        Some(name) if any_valid => bail!("none of the cases is of the game that {name} plays"),
        _ => Ok(()),
    }
}

impl Audit {
    /// Reports a case that is invalid or states a wrong answer, and returns it if it is valid.
    fn examine<'a>(
        &mut self,
        session: &Session<'_>,
        stored: &'a Stored,
    ) -> Result<Option<&'a Case>, Halt> {
        let report = |kind: FlawKind, message: String| {
            let flaw = Flaw { file: file::name(&stored.path), line: stored.line, kind, message };
            session.report().problems.push(flaw);
        };
        self.entries.total += 1;
        // The fuzzer is not bound by the contest's limits.
        let breach = |case: &Case| stored.line.and_then(|_| case.breach(Caps::default()));
        let case = stored.case.as_ref().map_err(String::clone);
        let case = match case.and_then(|case| breach(case).map_or(Ok(case), Err)) {
            Ok(case) => case,
            Err(rule) => {
                self.entries.invalid += 1;
                report(FlawKind::Invalid, rule);
                return Ok(None);
            }
        };
        self.tests += case.split().len();
        if let Some(cause) = &stored.unread_answer {
            session
                .report()
                .error(&anyhow!("{}: its answer cannot be read: {cause}", stored.place()));
        }
        if stored.stated.is_empty() {
            let is_unanswered = stored.line.is_some() && stored.unread_answer.is_none();
            self.entries.unanswered.extend(is_unanswered.then(|| stored.place()));
            return Ok(Some(case));
        }
        let truth = case.judge()?.into_answer();
        let wrong = if truth.is_some() { stored.wrong_answer(case)? } else { None };
        if !stored.is_covered_by(truth.as_ref()) || case.is_undecided() {
            self.unjudged.push(stored.place());
        }
        let Some(truth) = truth else { return Ok(Some(case)) };
        self.entries.checked += 1;
        if let Some((wrong, failure)) = wrong {
            case.cross_check()?;
            self.entries.wrong += 1;
            let brief = case.brief(40);
            let message = match wrong {
                Answer::Value(wrong) => format!("{brief} is {truth}, not {wrong}"),
                _ if failure.detail.is_empty() => format!("{brief}: {}", failure.cause),
                _ => format!("{brief}: {}", failure.detail),
            };
            report(FlawKind::Wrong, clip(&message, LONGEST_MESSAGE));
        }
        Ok(Some(case))
    }

    fn finish(self, session: &Session<'_>, require_answers: bool) {
        let Entries { total, invalid, wrong, ref unanswered, .. } = self.entries;
        let (total, wrong) = (count(total, "case"), count(wrong, "wrong answer"));
        let mut report = session.report();
        report.covered.push(format!("{total} read: {invalid} invalid, {wrong}."));
        if self.tests > 0 {
            report.covered.push(format!(
                "The cases with several tests hold {} together.",
                count(self.tests, "test")
            ));
        }
        if !self.unjudged.is_empty() {
            let (answers, places) =
                (count(self.unjudged.len(), "answer"), self.unjudged.join(", "));
            report.error(&anyhow!(
                "{answers} went unchecked, as too large to judge: {places}. With --reference FILE, a \
                 fast solution that you trust would judge them"
            ));
        }
        if let (true, Some(first)) = (require_answers, unanswered.first()) {
            let cases = count(unanswered.len(), "case");
            report.error(&anyhow!("no answer was found for {cases}, the first at {first}"));
        }
        report.entries = Some(self.entries);
    }
}

fn each_test(case: &Case) -> Vec<Case> {
    let tests = case.split();
    if tests.is_empty() { vec![Arc::clone(case)] } else { tests }
}

impl Queue<'_> {
    /// Whether `solve` ran, and had only itself to be compared with. The audit is then all there is.
    fn is_beyond_minimax(&self) -> bool {
        let is_idle = |row: &Row| row.cases == 0 && row.found.is_none() && row.error.is_none();
        self.board.coverage.unjudged > 0
            && self.board.lineup.game.facts().reference_argument.is_none()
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
        let _lease = session.games.named(self.board.lineup.game.facts().name());
        let at = |case: u64| &self.places[case as usize];
        let round = Round {
            order: Order { cases: &Cases::Stored, stored: &self.cases, seed: 0, caps: None },
            limit: u64::MAX,
            shard: Shard::WHOLE,
            time: None,
            save_all: false,
            origin: &|case| place(&file::name(&at(case).0), at(case).1),
            again: &|case| {
                Invocation::new("replay").path(&at(case).0).flag_if("--artifact", args.artifact)
            },
        };
        self.board.sweep(session, &round);
        (self.cases, self.places, self.size) = Default::default();
    }
}
