//! `gen`: cases to standard output or to files.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wording_engine::explanation::count;
use wording_engine::{Answer, AnyGame, Case, Cases, Order};
use wording_model::Form;

use super::suite::suite;
use crate::args::{Format, GenArgs};
use crate::exit::Exit;
use crate::games::Games;
use crate::input::Reader;
use crate::interrupt::Interrupt;
use crate::session::settle_seed;
use crate::{corpus, output};

pub fn run(games: &Games, args: &GenArgs, interrupt: &Interrupt) -> Result<Exit> {
    games.test_judges()?;
    let Some(game) = games.chosen().filter(|_| args.from.is_empty()) else {
        return convert(games, args, interrupt).map(|()| Exit::Clean);
    };
    let profile = game.facts().profile(args.profile).map_err(|why| anyhow!(why))?;
    args.sizes.beyond(game.facts()).iter().for_each(|note| output::note(note));
    let seed = settle_seed(args.seed, true);
    if args.suite {
        refuse_existing(args, [first_file(args, game)?])?;
        let (cases, exit) = suite(games, game, args, seed, interrupt)?;
        return write_list(args, &cases).map(|()| exit);
    }
    let first = args.case.unwrap_or(0);
    let count = args.count.unwrap_or(if args.case.is_some() { 1 } else { 10 });
    let end = first.checked_add(count).context("--case and --count run past the last case")?;
    let cases = args.size.map_or(Cases::of_profile(profile), |n| Cases::Sized(n.get()..n.get()));
    let order = Order { cases: &cases, stored: &[], seed, caps: Some(args.caps()) };
    write(args, game, first..end, 0, |number| {
        game.make(order, number)?.context("there is no such case")
    })?;
    Ok(Exit::Clean)
}

/// `--from`: every case has to be valid, and gets its true answer.
fn convert(games: &Games, args: &GenArgs, interrupt: &Interrupt) -> Result<()> {
    let mut cases: Vec<Case> = Vec::new();
    for stored in Reader::new(games).with_answer_files().read_all(args.from.clone(), interrupt) {
        let stored = stored?;
        let case = stored.valid()?;
        case.game().test_judges()?;
        if let (Some(_), Some(truth)) = (stored.wrong_answer(case)?, case.judge()?.into_answer()) {
            output::note(&format!("{}: its answer is wrong, and becomes {truth}", stored.place()));
        }
        cases.push(case.clone());
    }
    ensure!(!interrupt.is_set(), "interrupted before all cases were read");
    let name = |case: &Case| case.game().facts().name().to_owned();
    let first = cases.first().context("none of the cases is of this game")?;
    if cases.iter().all(|case| name(case) == name(first)) {
        return write_list(args, &cases);
    }
    ensure!(
        matches!(args.format, Format::Jsonl),
        "the cases are of more than one game, and this format does not say which; pass --game"
    );
    refuse_existing(args, cases.iter().filter_map(|case| first_file(args, case.game()).ok()))?;
    cases.sort_by_key(name);
    cases.chunk_by(|x, y| name(x) == name(y)).try_for_each(|cases| write_list(args, cases))
}

fn write_list(args: &GenArgs, cases: &[Case]) -> Result<()> {
    let game = cases.first().context("there is no case within these limits")?.game();
    write(args, game, 1..cases.len() as u64 + 1, 1, |number| Ok(cases[number as usize - 1].clone()))
}

/// Writes the shard's part of the cases that `make` gives for `all` the numbers. Shards count from
/// `origin`.
fn write(
    args: &GenArgs,
    game: &dyn AnyGame,
    all: Range<u64>,
    origin: u64,
    make: impl Fn(u64) -> Result<Case>,
) -> Result<()> {
    let form = Form::from(args.format);
    let numbers = all.clone().filter(|number| args.shard.shard.contains(number - origin));
    let written = |case: &Case, number: u64| -> Result<(String, Option<Answer>)> {
        let truth = case.judge()?.into_answer();
        if !truth.as_ref().is_some_and(Answer::is_whole) {
            output::note(&format!("case {number} is too large to judge, so it has no answer"));
        } else if args.out.is_some() {
            // A second opinion can be slow, so it is for the cases that are kept in files.
            case.cross_check()?;
        }
        Ok((case.write(truth.as_ref(), form)?, truth.filter(Answer::is_whole)))
    };
    let stream = |sink: &mut dyn Write| -> Result<()> {
        let mut sink = BufWriter::new(sink);
        if form == Form::Contest && game.facts().limits.many_tests {
            write_joined(game, numbers.clone().map(&make), &mut sink)?;
        } else {
            for number in numbers.clone() {
                sink.write_all(written(&make(number)?, number)?.0.as_bytes())?;
            }
        }
        Ok(sink.flush()?)
    };
    let Some(folder) = &args.out else { return stream(&mut io::stdout().lock()) };

    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    if let Format::Jsonl = args.format {
        let path = first_file(args, game)?;
        refuse_existing(args, [path.clone()])?;
        create(args, &path, |file| stream(file))?;
    } else {
        let width = all.end.saturating_sub(1).to_string().len().max(2);
        let pair =
            |number: u64| ["in", "ans"].map(|end| folder.join(format!("{number:0width$}.{end}")));
        refuse_existing(args, numbers.clone().flat_map(pair))?;
        refuse_leftovers(folder, all.clone().flat_map(pair).collect())?;
        for number in numbers.clone() {
            let (text, truth) = written(&make(number)?, number)?;
            let [question, answer] = pair(number);
            create(args, &question, |file| Ok(file.write_all(text.as_bytes())?))?;
            let Some(truth) = truth else {
                // An answer that an earlier export left there would pass for this case's.
                _ = fs::remove_file(&answer);
                continue;
            };
            create(args, &answer, |file| {
                Ok(writeln!(file, "{}", game.write_answer(&truth, form)?)?)
            })?;
        }
    }
    output::note(&format!("wrote {} to {}", count(numbers.count(), "case"), folder.display()));
    Ok(())
}

/// Writes cases as the tests of one input, or of as few as the game's limits allow.
fn write_joined(
    game: &dyn AnyGame,
    cases: impl Iterator<Item = Result<Case>>,
    sink: &mut impl Write,
) -> Result<()> {
    /// Cases are written once their sizes add up to this, so that memory stays flat.
    const HELD: usize = 2_000_000;
    let mut cases = cases.peekable();
    let mut inputs = 0;
    while cases.peek().is_some() {
        let mut held = Vec::new();
        let mut size = 0;
        while let Some(case) = cases.next_if(|_| size < HELD).transpose()? {
            // The size of a case with no list is a number in it, which takes no room.
            size += if game.facts().limits.items.is_some() { case.size().max(1) } else { 1 };
            held.push(case);
        }
        for input in game.join(&held) {
            sink.write_all(input.write(None, Form::Contest)?.as_bytes())?;
            inputs += 1;
        }
    }
    if inputs > 1 {
        output::note(&format!(
            "the cases do not fit in one input, so there are {inputs}, one after another"
        ));
    }
    Ok(())
}

/// The file that a list of cases starts in.
fn first_file(args: &GenArgs, game: &dyn AnyGame) -> Result<PathBuf> {
    let folder = args.out.as_ref().context("there is no folder to write to")?;
    Ok(match args.format {
        Format::Jsonl => folder.join(format!("{}.jsonl", game.facts().name())),
        _ => folder.join("01.in"),
    })
}

/// Checked for all files before the first is written, so that no folder ends up half replaced.
fn refuse_existing(args: &GenArgs, paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    match paths.into_iter().find(|path| !args.force && path.symlink_metadata().is_ok()) {
        Some(path) => {
            bail!("{} exists, so nothing was written; --force overwrites it", path.display())
        }
        None => Ok(()),
    }
}

/// Tests of an earlier export that no new one replaces would pass for new ones.
fn refuse_leftovers(folder: &Path, replaced: HashSet<PathBuf>) -> Result<()> {
    let is_test = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        ["in", "ans", "out"].iter().any(|known| extension == *known)
    };
    let files = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let leftovers: BTreeSet<PathBuf> =
        files.filter(|path| is_test(path) && !replaced.contains(path)).collect();
    let Some(first) = leftovers.first() else { return Ok(()) };
    bail!(
        "{} would stay among the new tests, {} in all, so nothing was written; remove the old tests or \
         choose another folder",
        first.display(),
        count(leftovers.len(), "file"),
    )
}

/// The file appears only once it is whole.
fn create(args: &GenArgs, path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let create = || -> Result<()> {
        let mut file = corpus::draft_in(&path.with_file_name(""))?;
        fill(file.as_file_mut())?;
        if args.force { file.persist(path) } else { file.persist_noclobber(path) }?;
        Ok(())
    };
    create().with_context(|| format!("cannot write {}", path.display()))
}
