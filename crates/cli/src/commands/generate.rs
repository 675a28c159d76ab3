//! `gen`: cases to standard output or to files.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use wording_game::{Limits, Position};
use wording_gen::Dice;
use wording_harness::engine::{BuiltIn, Solver};
use wording_text::Form;

use super::suite::suite;
use crate::args::{Format, Gen};
use crate::layout::count;
use crate::output;
use crate::roster::{Roster, with_solvers};
use crate::session::settle_seed;

pub fn run(args: &Gen, roster: &Roster) -> Result<()> {
    ensure!(
        args.profile.applies_to(args.game),
        "profile {} does not apply to {}",
        args.profile,
        args.game
    );
    let seed = settle_seed(args.seed, true);
    with_solvers!(roster, args.game, |solvers| generate(args, solvers, seed))
}

fn generate<G: BuiltIn>(args: &Gen, solvers: &[Solver<'_, G>], seed: u64) -> Result<()> {
    let limits = args.sizes.lower(Limits::CONTEST);
    if args.suite {
        let cases = suite(solvers, seed, limits);
        return write(args, 1..cases.len() as u64 + 1, |number| cases[number as usize - 1].clone());
    }
    let first = args.case.unwrap_or(0);
    let count = args.count.unwrap_or(if args.case.is_some() { 1 } else { 10 });
    let end = first.checked_add(count).context("--case and --count run past the last case")?;
    write(args, (first..end).filter(|&case| args.shard.shard.contains(case)), |case| {
        let (mut position, mut dice) = (G::default(), Dice::new(seed, case));
        match args.size {
            Some(size) => position.draw_sized(&mut dice, size.get(), limits),
            None => position.draw(&mut dice, args.profile, limits),
        }
        position
    })
}

/// Writes the cases that `make` gives for these numbers.
fn write<G: BuiltIn>(
    args: &Gen,
    numbers: impl Iterator<Item = u64> + Clone,
    make: impl Fn(u64) -> G,
) -> Result<()> {
    let form = Form::from(args.format);
    let case = |number: u64| {
        let position = make(number);
        let alice_wins = position.alice_wins();
        let position: Position = position.into();
        (wording_text::write(&position, alice_wins, form), alice_wins)
    };
    let stream = |sink: &mut dyn Write| {
        let mut sink = BufWriter::new(sink);
        numbers.clone().try_for_each(|number| sink.write_all(case(number).0.as_bytes()))?;
        sink.flush()
    };
    let Some(folder) = &args.out else { return Ok(stream(&mut io::stdout().lock())?) };

    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    if let Format::Jsonl = args.format {
        let path = folder.join(format!("{}.jsonl", args.game));
        refuse_existing(args, [path.clone()])?;
        create(args, &path, |file| stream(file))?;
    } else {
        let width = numbers.clone().last().unwrap_or(0).to_string().len().max(2);
        let pair =
            |number: u64| ["in", "ans"].map(|end| folder.join(format!("{number:0width$}.{end}")));
        refuse_existing(args, numbers.clone().flat_map(pair))?;
        for number in numbers.clone() {
            let ((text, alice_wins), [question, answer]) = (case(number), pair(number));
            create(args, &question, |file| file.write_all(text.as_bytes()))?;
            create(args, &answer, |file| {
                writeln!(file, "{}", wording_text::write_answer(args.game, alice_wins, form))
            })?;
        }
    }
    output::note(&format!("wrote {} to {}", count(numbers.count(), "case"), folder.display()));
    Ok(())
}

/// Checked for all files before the first is written, so that no folder ends up half replaced.
fn refuse_existing(args: &Gen, paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    match paths.into_iter().find(|path| !args.force && path.symlink_metadata().is_ok()) {
        Some(path) => {
            bail!("{} exists, so nothing was written; --force overwrites it", path.display())
        }
        None => Ok(()),
    }
}

fn create(args: &Gen, path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let file = if args.force { File::create(path) } else { File::create_new(path) };
    file.and_then(|mut file| fill(&mut file))
        .with_context(|| format!("cannot write {}", path.display()))
}
