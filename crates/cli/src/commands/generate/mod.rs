//! `gen`: cases to standard output or to files.

mod convert;
mod export;
mod folder;
mod suite;

use anyhow::{Context, Result, ensure};
use wording_engine::{Cases, HuntLength, Order};
use wording_rules::HARD;

use self::convert::convert;
use self::export::{write, write_list};
use self::folder::{first_file, refuse_existing};
use self::suite::suite;
use crate::args::GenArgs;
use crate::exit::Exit;
use crate::games::{Games, profile};
use crate::interrupt::Interrupt;
use crate::output;
use crate::session::settle_seed;

/// The hunt of `--profile hard`, without `--time`.
const HUNT: HuntLength = HuntLength::Trials(5_000);

pub fn run(games: &Games, args: &GenArgs, interrupt: &Interrupt) -> Result<Exit> {
    games.test_judges()?;
    let Some(game) = games.chosen().filter(|_| args.from.is_empty()) else {
        return convert(games, args, interrupt).map(|()| Exit::Clean);
    };
    let profile = profile(game, args.profile)?;
    args.sizes.beyond(game.facts()).iter().for_each(|note| output::note(note));
    let seed = settle_seed(args.seed, true);
    if args.suite {
        refuse_existing(args, [first_file(args, game)?])?;
        let (cases, exit) = suite(games, game, args, seed, interrupt)?;
        return write_list(args, &cases).map(|()| exit);
    }
    if profile == HARD {
        ensure!(
            args.case.is_none(),
            "--profile hard prints the hardest cases of a hunt, so it takes no --case"
        );
        let length = args.time.map_or(HUNT, HuntLength::Time);
        let cases = game.hardest(seed, args.caps(), length, args.count.unwrap_or(10) as usize)?;
        ensure!(
            !cases.is_empty(),
            "a hunt needs something to measure: `moves` that it can follow, or `target`"
        );
        return write_list(args, &cases).map(|()| Exit::Clean);
    }
    ensure!(args.time.is_none(), "--time is for --profile hard");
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
