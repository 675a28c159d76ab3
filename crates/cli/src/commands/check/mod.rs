//! `check`: other people's solutions against the oracle, several at a time.

mod advice;
mod examine;
mod stock;

use std::collections::HashMap;
use std::hash::RandomState;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use wording_runner::Solution;

use self::examine::{Examined, Examiner};
use self::stock::Stock;
use crate::args::CheckArgs;
use crate::games::ANY;
use crate::output;
use crate::report::{Row, verdict_line};
use crate::session::Session;
use crate::solutions::{Builder, Finder, Submission};

const POISONED: &str = "no thread panics while it holds a lock";

pub fn run(session: &Session<'_>, args: &CheckArgs) -> Result<()> {
    let (games, entry) = (&session.games, args.entry.as_deref());
    let command = args.cmd.as_deref().map(words).transpose()?;
    let bare = command.clone().filter(|_| args.files.is_empty()).map(|words| Submission {
        argument: None,
        name: args.cmd.clone().unwrap_or_default(),
        ..Submission::new(PathBuf::new(), Ok(Solution::Command(words)))
    });
    let mut finder = Finder::new(games, &args.containers, session.interrupt);
    finder.search.entry = entry;
    finder.search.all_versions = args.all_versions;
    finder.command = command;
    let is_for_any_game = args.game.as_deref() == Some(ANY);
    if is_for_any_game {
        finder.search.widen_to_any_game();
    }
    let mut submissions =
        args.files.iter().flat_map(|path| finder.find(path)).chain(bare).peekable();
    let first_game = args.input.as_ref().and_then(|_| submissions.peek()?.game.as_deref());
    let stock = Stock::new(session, args, first_game.filter(|_| !is_for_any_game))?;
    let builder = Builder {
        games,
        entry,
        containment: args.allowances.containment(),
        caps: args.sizes.caps(),
        seed: session.seed(args.seed, args.time.is_some()),
        interrupt: session.interrupt,
    };
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let examiner = Examiner { session, args, builder, stock: &stock, spinner: &spinner };
    let examined = examine_all(&examiner, submissions);

    let mut report = session.report();
    for Examined { row, covered } in examined {
        report.covered.extend(covered);
        report.rows.push(row);
    }
    let passed_over = finder.passed_over();
    report.covered.extend(passed_over.in_words());
    let doubt = args.game.as_ref().filter(|_| games.is_the_users_own());
    let doubt = doubt.and_then(|file| advice::doubt_the_rules(file, &report.rows));
    report.covered.extend(doubt);
    let skipped = passed_over.skipped.len();
    report.skipped = args.files.iter().any(|path| path.is_dir()).then_some(skipped);
    report.is_by_game = is_for_any_game;
    report.not_judged = passed_over.not_judged;
    Ok(())
}

/// Examines solutions in parallel and identical ones once, and shows each verdict as it is reached.
fn examine_all(
    examiner: &Examiner<'_>,
    submissions: impl Iterator<Item = Submission> + Send,
) -> Vec<Examined> {
    let (queue, done) = (Mutex::new(submissions.enumerate().peekable()), Mutex::new(Vec::new()));
    let (hasher, seen) = (RandomState::new(), Mutex::new(HashMap::<_, Arc<OnceLock<_>>>::new()));
    let next = || {
        let mut queue = queue.lock().expect(POISONED);
        let (index, submission) = queue.next()?;
        let is_alone = index == 0 && queue.peek().is_none();
        let twin = |key: u64| seen.lock().expect(POISONED).entry(key).or_default().clone();
        Some((index, is_alone, submission.fingerprint(&hasher).map(twin), submission))
    };
    let work = || {
        while let Some((index, is_alone, twin, submission)) = next() {
            let mut own = None;
            let examine = || own.insert(examiner.examine(&submission)).row.clone();
            let first: Row = twin.unwrap_or_default().get_or_init(examine).clone();
            let examined = own.unwrap_or_else(|| Examined::as_twin(&submission, first));
            examiner.spinner.suspend(|| announce(examiner.args, &examined.row, is_alone));
            done.lock().expect(POISONED).push((index, examined));
        }
    };
    thread::scope(|scope| (0..rayon::current_num_threads()).for_each(|_| _ = scope.spawn(work)));
    let mut done = done.into_inner().expect(POISONED);
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, examined)| examined).collect()
}

/// With `--json`, standard output is the report's alone. A stream that is gone is noticed later.
fn announce(args: &CheckArgs, row: &Row, is_alone: bool) {
    match (args.outputs.json, &row.error) {
        (true, Some(error)) => output::error(&format!("{}: {}", row.solver, error.message)),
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
