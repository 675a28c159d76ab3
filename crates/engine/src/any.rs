//! A game whose type is known only at run time.
//!
//! A sweep's inner loop is compiled for each game. These are the few calls that start such a loop, and
//! turn the positions that come out of it into [`Case`]s.

use std::ops::Deref;
use std::sync::Arc;

use wording_model::{Failure, Value};

use crate::answer::Answer;
use crate::case::Case;
use crate::cases::{Caps, Cases};
use crate::dispute::shrink_dispute;
use crate::game::{Game, GameModule};
use crate::outcome::{Event, Outcome};
use crate::referee::Halt;
use crate::source::Source;
use crate::subject::{Label, Pace, Program, Subject};
use crate::suite::{Suite, suite};
use crate::sweep::{Extent, Sweep};

/// The cases that are asked for.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// Which kind.
    pub cases: &'a Cases,
    /// What [`Cases::Stored`] stands for. They are all of the game that is asked.
    pub stored: &'a [Case],
    /// The seed of random ones.
    pub seed: u64,
    /// With none, not even the game's own limits hold for stored cases.
    pub caps: Option<Caps>,
}

/// Who is swept.
#[derive(Clone, Copy)]
pub enum Subjects<'a> {
    /// The game's own solvers with these labels.
    Own(&'a [Label]),
    /// Somebody else's.
    Other(&'a dyn Program, Witness<'a>),
}

/// Hears what a program says of the cases that no judge can follow.
pub type Witness<'a> = &'a (dyn Fn(Case, &Answer) + Sync);

/// A [`GameModule`] in an `Arc`. It dereferences to its [`Game`].
pub trait AnyGame: Send + Sync {
    /// The part that needs no types.
    fn as_game(&self) -> &dyn Game;

    /// What is known of its own solvers.
    fn solvers(&self) -> Vec<Label>;

    /// See [`GameModule::decode`].
    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<Case>;

    /// See [`GameModule::admit`].
    fn admit(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<Case, String>, Halt>;

    /// See [`GameModule::join`].
    fn join(&self, cases: &[Case]) -> Vec<Case>;

    /// The case of an order that has this number, if there is one. Of several tests it keeps those
    /// that have an answer, unless those are the lesser part.
    fn make(&self, order: Order<'_>, number: u64) -> Result<Option<Case>, Halt>;

    /// A compact test set for a judge.
    fn suite(&self, seed: u64, caps: Caps) -> Result<Suite<Case>, Halt>;

    /// See [`GameModule::contradict`].
    fn contradict(&self, case: &Case, one: &Answer, other: &Answer) -> Result<bool, Halt>;

    /// The simplest case found on which two programs still contradict each other, and whether it is
    /// locally minimal.
    fn shrink_dispute(
        &self,
        case: &Case,
        programs: [&dyn Program; 2],
        caps: Caps,
    ) -> Result<(Case, bool), Halt>;

    /// Runs a [`Sweep`].
    fn sweep(
        &self,
        subjects: Subjects<'_>,
        order: Order<'_>,
        extent: Extent<'_>,
        observe: &mut dyn FnMut(Event<Case>),
    ) -> Result<Outcome<Case>, Halt>;
}

impl Deref for dyn AnyGame + '_ {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        self.as_game()
    }
}

impl<G: GameModule> AnyGame for Arc<G> {
    fn as_game(&self) -> &dyn Game {
        &**self
    }

    fn solvers(&self) -> Vec<Label> {
        G::solvers(self).iter().map(|solver| solver.label).collect()
    }

    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<Case> {
        G::decode(self, target, bytes).into_iter().map(|position| self.case(position)).collect()
    }

    fn admit(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<Case, String>, Halt> {
        Ok(G::admit(self, tests, must_be_judged)?.map(|position| self.case(position)))
    }

    fn join(&self, cases: &[Case]) -> Vec<Case> {
        let positions = cases.iter().map(|case| position_in(&**self, case).clone()).collect();
        G::join(self, positions).into_iter().map(|position| self.case(position)).collect()
    }

    fn make(&self, order: Order<'_>, number: u64) -> Result<Option<Case>, Halt> {
        let Some(position) = source(&**self, order)?.make(number)? else { return Ok(None) };
        Ok(Some(self.case(self.judged_part(&position)?.unwrap_or(position))))
    }

    fn suite(&self, seed: u64, caps: Caps) -> Result<Suite<Case>, Halt> {
        let Suite { cases, coverage, escaped } = suite(&**self, seed, caps)?;
        let cases = cases.into_iter().map(|position| self.case(position)).collect();
        Ok(Suite { cases, coverage, escaped })
    }

    fn contradict(&self, case: &Case, one: &Answer, other: &Answer) -> Result<bool, Halt> {
        G::contradict(self, position_in(&**self, case), one, other)
    }

    fn shrink_dispute(
        &self,
        case: &Case,
        programs: [&dyn Program; 2],
        caps: Caps,
    ) -> Result<(Case, bool), Halt> {
        let [one, other] =
            programs.map(|program| Posed { game: self, program, witness: &|_, _| () });
        let position = position_in(&**self, case).clone();
        let admits = |position: &_| self.breach(position, caps).is_none();
        let (shrunk, is_minimal) = shrink_dispute(&**self, position, [&one, &other], admits)?;
        Ok((self.case(shrunk), is_minimal))
    }

    fn sweep(
        &self,
        subjects: Subjects<'_>,
        order: Order<'_>,
        extent: Extent<'_>,
        observe: &mut dyn FnMut(Event<Case>),
    ) -> Result<Outcome<Case>, Halt> {
        let game = &**self;
        let posed;
        let subjects: Vec<&dyn Subject<G::Position>> = match subjects {
            Subjects::Own(labels) => {
                let own = game.solvers().iter().filter(|solver| labels.contains(&solver.label));
                own.map(|solver| &*solver.subject).collect()
            }
            Subjects::Other(program, witness) => {
                posed = Posed { game: self, program, witness };
                vec![&posed]
            }
        };
        let admits =
            |position: &_| order.caps.is_none_or(|caps| game.breach(position, caps).is_none());
        let sweep = Sweep { referee: game, subjects: &subjects, admits: &admits, extent };
        let bind = |position| self.case(position);
        Ok(sweep.run(&source(game, order)?, |event| observe(event.map(bind))).map(bind))
    }
}

fn position_in<'a, G: GameModule>(game: &G, case: &'a Case) -> &'a G::Position {
    game.position(case).expect("a game is given only its own cases")
}

/// The source of an order. It leaves out fixed cases beyond the caps, if there are any.
fn source<'a, G: GameModule>(
    game: &'a G,
    Order { cases, stored, seed, caps }: Order<'a>,
) -> Result<Source<'a, G::Position>, Halt> {
    let source = match cases {
        Cases::Stored => Source::of(stored, |case| position_in(game, case)),
        _ => game.source(cases, seed, caps.unwrap_or_default())?,
    };
    Ok(match caps.filter(|_| !cases.are_random()) {
        Some(caps) => source.filter(move |position| game.breach(position, caps).is_none()),
        None => source,
    })
}

/// Puts one game's positions to a program, which knows no game.
struct Posed<'a, G> {
    game: &'a Arc<G>,
    program: &'a dyn Program,
    witness: Witness<'a>,
}

impl<G: GameModule> Subject<G::Position> for Posed<'_, G> {
    fn answer(
        &self,
        batch: &[G::Position],
        answers: &mut Vec<Answer>,
    ) -> Result<Option<Failure>, Halt> {
        let is_whole = self.program.is_whole();
        // A whole program takes one at a time, so that a wrong answer is seen before its next start.
        let batch = if is_whole { &batch[..1] } else { batch };
        self.program.answer(&self.game.pose(batch, is_whole)?, answers)
    }

    fn pace(&self) -> Pace {
        self.program.pace()
    }

    fn went_unjudged(&self, position: &G::Position, answer: &Answer) {
        (self.witness)(self.game.case(position.clone()), answer);
    }

    fn printed(&self) -> String {
        self.program.printed()
    }

    fn restart(&self) {
        self.program.restart();
    }
}
