//! `check`: other people's solutions against the oracle, several at a time.

mod commands;
mod disputes;
mod examine;
mod package;
mod stored;

use std::collections::{BTreeMap, HashMap};
use std::hash::RandomState;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use wording_discover::{Finder, Solution, Submission, is_package};
use wording_engine::{Answer, Ledger};

use self::disputes::Parties;
use self::examine::Examiner;
use self::package::PackageTests;
use self::stored::StoredCases;
use crate::args::CheckArgs;
use crate::output;
use crate::report::{Covered, Identity, Row, verdict_line};
use crate::session::Session;
use crate::solutions::{self, BuildSettings};

const POISONED: &str = "no thread panics while it holds a lock";

pub fn run(session: &Session<'_>, args: &CheckArgs) -> Result<()> {
    let (games, entry) = (&session.games, args.entry.as_deref());
    let command = args.cmd.as_deref().map(words).transpose()?;
    let bare = command.clone().filter(|_| args.files.is_empty()).map(|words| Submission {
        argument: None,
        name: args.cmd.clone().unwrap_or_default(),
        ..Submission::new(PathBuf::new(), Ok(Solution::Command(words)))
    });
    let mut search = solutions::search(games, &args.containers, session.interrupt);
    search.entry.clone_from(&args.entry);
    search.all_versions = args.all_versions;
    search.command = command;
    let finder = Finder::new(search);
    let mut submissions =
        args.files.iter().flat_map(|path| finder.find(path)).chain(bare).peekable();
    let first_game = args.input.as_ref().and_then(|_| submissions.peek()?.game.as_deref());
    let root = args.files.iter().find(|path| is_package(path) && args.input.is_none());
    ensure!(
        root.is_none() || args.files.len() == 1,
        "a problem package is checked by itself, with no other FILE"
    );
    ensure!(
        root.is_none() || games.chosen().is_some(),
        "a problem package needs --game, with its rules"
    );
    let package = root.map(|root| PackageTests::read(session, root)).transpose()?;
    let stored_cases = StoredCases::new(session, args, first_game)?;
    let builder = BuildSettings {
        games,
        entry,
        containment: args.allowances.containment(games.package),
        caps: args.sizes.caps(),
        seed: session.seed(args.seed, args.time.is_some()),
        interrupt: session.interrupt,
    };
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    // Only a run that shares its time out has to know all its solutions beforehand.
    let known: Vec<Submission> =
        if args.time.is_some() { submissions.by_ref().collect() } else { Vec::new() };
    let turns = known.len().div_ceil(rayon::current_num_threads()).max(1) as u32;
    let loading = session.start.elapsed().saturating_sub(games.compiling);
    let time = args.time.unwrap_or_default().saturating_sub(loading) / turns;
    let submissions = known.into_iter().chain(submissions);
    let examiner = Examiner {
        session,
        args,
        builder,
        stored_cases: &stored_cases,
        spinner: &spinner,
        time,
        package,
    };
    let rows = examine_all(&examiner, submissions);

    let mut report = session.report();
    let doubt = args.game.as_ref().filter(|_| games.is_the_users_own() && root.is_none());
    report.covered.extend(doubt.and_then(|file| Covered::doubt(file, &rows)));
    report.rows = rows;
    report.passed_over = finder.passed_over();
    report.has_folders = args.files.iter().any(|path| path.is_dir());
    report.is_by_game = games.chosen().is_none();
    report.is_verbose = args.verbose;
    Ok(())
}

/// Examines solutions in parallel and identical ones once, and shows each verdict as it is reached.
/// Then those that have passed judge each other.
fn examine_all(
    examiner: &Examiner<'_>,
    submissions: impl Iterator<Item = Submission> + Send,
) -> Vec<Row> {
    let queue = Mutex::new(submissions.enumerate().peekable());
    let hasher = RandomState::new();
    let seen = Mutex::new(HashMap::<_, Arc<OnceLock<_>>>::new());
    let next = || {
        let mut queue = queue.lock().expect(POISONED);
        let (index, submission) = queue.next()?;
        let is_alone = index == 0 && queue.peek().is_none();
        let twin = |key: u64| seen.lock().expect(POISONED).entry(key).or_default().clone();
        Some((
            index,
            is_alone,
            submission.fingerprint(&hasher).filter(|_| examiner.package.is_none()).map(twin),
            submission,
        ))
    };
    let ledger = Mutex::new(Ledger::default());
    let parties = Mutex::new(Parties::new());
    let done = Mutex::new(BTreeMap::new());
    let work = || {
        while let Some((index, is_alone, twin, submission)) = next() {
            let witness = |case, answer: &Answer| {
                if !is_alone {
                    ledger.lock().expect(POISONED).record(index, case, answer);
                }
            };
            let examine = || (index, examiner.examine(&submission, &witness));
            let (first, mut row) = twin.unwrap_or_default().get_or_init(examine).clone();
            if first != index {
                row = as_twin(submission.name, submission.id, &row);
            } else if row.counts.unjudged > Some(0) && row.is_unrefuted() {
                parties.lock().expect(POISONED).insert(index, submission);
            }
            examiner.spinner.suspend(|| announce(examiner.args, &row, is_alone));
            done.lock().expect(POISONED).insert(index, (first, row));
        }
    };
    thread::scope(|scope| (0..rayon::current_num_threads()).for_each(|_| _ = scope.spawn(work)));

    let (firsts, mut rows): (Vec<usize>, Vec<Row>) =
        done.into_inner().expect(POISONED).into_values().unzip();
    let ledger = ledger.into_inner().expect(POISONED);
    let parties = parties.into_inner().expect(POISONED);
    if let Err(refusal) = disputes::settle(examiner, ledger, &parties, &mut rows)
        && !examiner.session.interrupt.is_set()
    {
        examiner
            .session
            .report()
            .error(&anyhow!("a disagreement is unsettled: {}", refusal.message));
    }
    for (index, first) in firsts.into_iter().enumerate() {
        if parties.contains_key(&first) && rows[first].found().is_some() {
            if first != index {
                rows[index] = as_twin(
                    rows[index].solver.name.clone(),
                    rows[index].solver.id.take(),
                    &rows[first],
                );
            }
            examiner.spinner.suspend(|| announce(examiner.args, &rows[index], false));
        }
    }
    rows
}

/// The result for a solution that has the same text as the `first`.
fn as_twin(name: String, id: Option<serde_json::Value>, first: &Row) -> Row {
    let same_as = Some(first.solver.name.clone());
    let solver = Identity { name, id, same_as, ..first.solver.clone() };
    Row { solver, time: Duration::ZERO, ..first.clone() }
}

/// With `--json`, standard output is the report's alone. A stream that is gone is noticed later.
fn announce(args: &CheckArgs, row: &Row, is_alone: bool) {
    match (args.outputs.json, row.error()) {
        (true, Some(error)) => output::error(&format!("{}: {}", row.solver.name, error.message)),
        _ if is_alone => {}
        (true, None) => output::progress(&verdict_line(row)),
        (false, _) => _ = output::print(&[verdict_line(row)]),
    }
}

fn words(command: &str) -> Result<Vec<String>> {
    let words = shlex::split(command).context("--cmd has a quote that is not closed")?;
    ensure!(!words.is_empty(), "--cmd names no program");
    Ok(words)
}
