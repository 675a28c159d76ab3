//! The stored cases that solutions meet first: those of `--input`, or else those in the `--save` folder.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use wording_engine::Case;

use crate::args::CheckArgs;
use crate::input::{ReadEntry, Reader, Stored};
use crate::session::Session;

pub struct StoredCases<'a> {
    session: &'a Session<'a>,
    given: Option<Arc<[Stored]>>,
    /// A game's folder is read before its first solution runs, so none meets what this run saves.
    saved: Mutex<HashMap<String, Arc<[Stored]>>>,
}

impl<'a> StoredCases<'a> {
    /// A case of `--input` that does not name its game is taken for one of `likely_game`.
    pub fn new(
        session: &'a Session<'a>,
        args: &CheckArgs,
        likely_game: Option<&str>,
    ) -> Result<Self> {
        let read_input = |input: &PathBuf| {
            let reader = Reader::new(&session.games).assuming(likely_game);
            valid_cases(session, reader, input.clone()).collect()
        };
        let given = args.input.as_ref().map(read_input).transpose()?;
        Ok(Self { session, given, saved: Mutex::default() })
    }

    /// Where each case of a game stands, and the cases.
    pub fn cases_for(&self, game: &str) -> (Vec<String>, Vec<Case>) {
        let stored = self.at_least_those_of(game);
        let cases = stored.iter().flat_map(|stored| {
            stored.case.iter().chain(&stored.derived).map(|case| (stored.place(), case.clone()))
        });
        cases.filter(|(_, case)| case.game().facts().name() == game).unzip()
    }

    fn at_least_those_of(&self, game: &str) -> Arc<[Stored]> {
        self.given.clone().unwrap_or_else(|| {
            let mut saved = self.saved.lock().expect("no thread panics while it reads cases");
            saved.entry(game.to_owned()).or_insert_with(|| self.read_saved(game)).clone()
        })
    }

    fn read_saved(&self, game: &str) -> Arc<[Stored]> {
        let session = self.session;
        let folder = session.outputs.save.iter().map(|root| root.join(game));
        let read = |folder| valid_cases(session, Reader::of_saved(&session.games), folder);
        // A saved case may be the one that this solution fails on.
        let report = |error: &anyhow::Error| session.report().error(error);
        let cases = folder.filter(|folder| folder.is_dir()).flat_map(read);
        cases.filter_map(|stored| stored.inspect_err(report).ok()).collect()
    }
}

fn valid_cases(
    session: &Session<'_>,
    reader: Reader,
    path: PathBuf,
) -> impl Iterator<Item = Result<Stored>> {
    reader.read_all(vec![path], session.interrupt).filter_map(|entry| match entry {
        Ok(ReadEntry::Case(stored)) => Some(stored.valid().map(drop).map(|()| stored)),
        Ok(ReadEntry::LeftOut(_)) => {
            session.report().left_out += 1;
            None
        }
        Err(error) => Some(Err(error)),
    })
}
