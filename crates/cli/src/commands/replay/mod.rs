//! `replay`: audits stored cases, then runs the solvers on the valid ones.

mod audit;
mod queue;

use anyhow::{Result, bail};
use wording_engine::Halt;

pub use self::audit::Audit;
use self::queue::Queues;
use crate::args::ReplayArgs;
use crate::input;
use crate::input::{ReadEntry, Reader};
use crate::session::Session;

pub fn run(session: &Session<'_>, args: &ReplayArgs) -> Result<()> {
    let mut queues = Queues::new(session, args)?;
    let mut audit = Audit::default();
    let reader = Reader::new(&session.games).with_answer_files().with_artifacts(args.artifact);
    for entry in reader.read_all(input::or_corpus(&args.paths), session.interrupt) {
        match entry {
            Ok(ReadEntry::Case(stored)) => match audit.examine(session, &stored) {
                Ok(Some(case)) => queues.take(&stored, case)?,
                Ok(None) => {}
                Err(Halt::Interrupted) => break,
                Err(halt) => bail!("{}: {halt}", stored.place()),
            },
            Ok(ReadEntry::LeftOut(_)) => session.report().left_out += 1,
            Err(error) => session.report().error(&error),
        }
    }
    let entries = audit.finish(session, args.require_answers);
    queues.finish(&entries)
}
