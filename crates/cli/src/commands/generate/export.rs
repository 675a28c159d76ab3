//! Writes cases in the form that `--format` names.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::sync::Once;

use anyhow::{Context, Result};
use wording_engine::{Answer, AnyGame, Case};
use wording_model::Form;
use wording_model::explanation::count;
use wording_text::TextKind;

use super::folder::{create, first_file, refuse_existing, refuse_leftovers};
use crate::args::{Format, GenArgs};
use crate::output;

pub fn write_list(args: &GenArgs, cases: &[Case]) -> Result<()> {
    let game = cases.first().context("there is no case within these limits")?.game();
    write(args, game, 1..cases.len() as u64 + 1, 1, |number| Ok(cases[number as usize - 1].clone()))
}

/// Writes the shard's part of the cases that `make` gives for `all` the numbers. Shards count from
/// `origin`.
pub fn write(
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
        let text = case.write(truth.as_ref(), form)?;
        if form == Form::Contest {
            warn_unless_it_reads_back(case, &text);
        }
        Ok((text, truth.filter(Answer::is_whole)))
    };
    let stream = |sink: &mut dyn Write| -> Result<()> {
        let mut sink = BufWriter::new(sink);
        if form == Form::Contest && game.facts().space.limits.many_tests {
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
            size += if game.facts().space.limits.items.is_some() { case.size().max(1) } else { 1 };
            held.push(case);
        }
        for input in game.join(&held) {
            let text = input.write(None, Form::Contest)?;
            warn_unless_it_reads_back(&input, &text);
            sink.write_all(text.as_bytes())?;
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

/// A rules file's `stdin` may write anything, and a list with no length may end anywhere.
fn warn_unless_it_reads_back(case: &Case, text: &str) {
    static WARNING: Once = Once::new();
    let notation = case.game().notation();
    let is_the_same = || match &notation.read(text, TextKind::Judge)[..] {
        [Ok(input)] => input.tests.iter().map(|test| &test.values).eq(&case.arguments()),
        _ => false,
    };
    if !WARNING.is_completed() && !is_the_same() {
        WARNING.call_once(|| {
            output::note(
                "these inputs are as a program reads them, but `replay` will not read them back, since \
                 their form does not show where each value stands; to keep cases, use --format jsonl",
            );
        });
    }
}
