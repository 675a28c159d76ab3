//! A game, and a position of it, whose types are known only at run time.
//!
//! A sweep's inner loop is compiled for each game. [`AnyGame`] has the few calls that start such a loop,
//! and turn the positions that come out of it into [`Case`]s.

use std::any::Any;
use std::sync::Arc;

use wording_model::explanation::Explanation;
use wording_model::{Caps, Constants, Failure, Form, Value};
use wording_text::Notation;

use crate::answer::Answer;
use crate::cases::{Cases, Stage};
use crate::facts::Facts;
use crate::game::GameModule;
use crate::hardness::HuntLength;
use crate::judge::Judgement;
use crate::outcome::{Event, Outcome};
use crate::subject::{Label, Program};
use crate::suite::Suite;
use crate::sweep::Extent;
use crate::sweepable::Halt;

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

/// A [`GameModule`] in an `Arc`. Each method is that of the module or of [`Case`] with the same name.
#[expect(missing_docs, reason = "each is documented where it is forwarded to or from")]
pub trait AnyGame: Send + Sync {
    fn facts(&self) -> &Facts;
    fn notation(&self) -> &Notation;
    fn shapes(&self, size: u32) -> Result<u64, Halt>;
    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt>;
    fn write_answer(&self, answer: &Answer, form: Form) -> Result<String, Halt>;
    fn test_judges(&self) -> Result<(), Halt>;
    fn solvers(&self) -> Vec<Label>;
    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<Case>;
    fn admit(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<Case, String>, Halt>;
    fn join(&self, cases: &[Case]) -> Vec<Case>;

    fn hardest(
        &self,
        seed: u64,
        caps: Caps,
        length: HuntLength,
        count: usize,
    ) -> Result<Vec<Case>, Halt>;
    fn rehearse(&self, case: &Case, replies: Vec<String>);
    fn judge(&self, case: &Case) -> Result<Judgement, Halt>;
    fn cross_check(&self, case: &Case) -> Result<bool, Halt>;
    fn fault(&self, case: &Case, answer: &Answer) -> Result<Option<Failure>, Halt>;
    fn contradict(&self, case: &Case, one: &Answer, other: &Answer) -> Result<bool, Halt>;
    fn is_undecided(&self, case: &Case) -> bool;
    fn breach(&self, case: &Case, caps: Caps) -> Option<String>;
    fn size(&self, case: &Case) -> usize;
    fn arguments(&self, case: &Case) -> Vec<Vec<Value>>;
    fn measures(&self, case: &Case) -> Vec<Vec<u64>>;
    fn compact(&self, case: &Case, width: usize) -> Option<String>;
    fn stdin(&self, case: &Case) -> Result<String, Halt>;
    fn read_answer(&self, case: &Case, text: &str) -> Result<Option<Answer>, Halt>;
    fn line(&self, case: &Case) -> Result<Value, Halt>;
    fn explain(&self, case: &Case) -> Result<Explanation, Halt>;
    fn encode(&self, case: &Case) -> Option<Vec<u8>>;
    fn split(&self, case: &Case) -> Vec<Case>;

    /// The case of an order that has this number, if there is one. Of several tests it keeps those
    /// that have an answer, unless those are the lesser part.
    fn make(&self, order: Order<'_>, number: u64) -> Result<Option<Case>, Halt>;

    /// A compact test set for a judge.
    fn suite(&self, seed: u64, caps: Caps) -> Result<Suite<Case>, Halt>;

    /// The simplest case found on which two programs still contradict each other, and whether it is
    /// locally minimal.
    fn shrink_dispute(
        &self,
        case: &Case,
        programs: [&dyn Program; 2],
        caps: Caps,
    ) -> Result<(Case, bool), Halt>;

    /// Runs a [`Sweep`](crate::Sweep).
    fn sweep(
        &self,
        subjects: Subjects<'_>,
        order: Order<'_>,
        extent: Extent<'_>,
        observe: &mut dyn FnMut(Event<Case>),
    ) -> Result<Outcome<Case>, Halt>;
}

/// A position of any game.
#[derive(Clone)]
pub struct Case {
    game: Arc<dyn AnyGame>,
    position: Arc<dyn Any + Send + Sync>,
}

impl Case {
    /// Joins a position to its game.
    pub fn new<G: GameModule>(game: &Arc<G>, position: G::Position) -> Self {
        Self { game: Arc::new(Arc::clone(game)), position: Arc::new(position) }
    }

    pub(crate) fn position<G: GameModule>(&self) -> &G::Position {
        self.position.downcast_ref().expect("a game is given only its own cases")
    }

    /// The game that it is of.
    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    /// The true answer if there is a judge for it, cross-checked as far as that can be.
    pub fn truth(&self) -> Result<Option<Answer>, Halt> {
        let answer = self.judge()?.into_answer();
        if answer.is_some() {
            self.cross_check()?;
        }
        Ok(answer)
    }

    /// It as text, ending in a newline. Only [`Form::Jsonl`] shows the answer.
    pub fn write(&self, answer: Option<&Answer>, form: Form) -> Result<String, Halt> {
        let answers: Vec<Option<Value>> = match answer {
            Some(Answer::Each(answers)) => {
                answers.iter().map(|one| one.as_ref().map(Answer::to_value)).collect()
            }
            answer => vec![answer.map(Answer::to_value)],
        };
        Ok(match form {
            Form::Contest => self.stdin()?,
            Form::Leetcode => {
                self.arguments().iter().map(|values| wording_text::leetcode(values)).collect()
            }
            Form::Jsonl => {
                let tests = self.arguments();
                let answers = answers.iter().map(Option::as_ref).chain(std::iter::repeat(None));
                self.game
                    .notation()
                    .json(&tests.iter().map(Vec::as_slice).zip(answers).collect::<Vec<_>>())
            }
        })
    }

    /// What the oracle makes of it.
    pub fn judge(&self) -> Result<Judgement, Halt> {
        self.game.judge(self)
    }

    /// See [`Sweepable::cross_check`](crate::Sweepable::cross_check).
    pub fn cross_check(&self) -> Result<bool, Halt> {
        self.game.cross_check(self)
    }

    /// What is wrong with an answer to it, as far as it can be judged.
    pub fn fault(&self, answer: &Answer) -> Result<Option<Failure>, Halt> {
        self.game.fault(self, answer)
    }

    /// Whether two answers to it cannot both be right.
    pub fn contradict(&self, one: &Answer, other: &Answer) -> Result<bool, Halt> {
        self.game.contradict(self, one, other)
    }

    /// Whether [`fault`](Self::fault) has let some answer pass because it could not tell.
    pub fn is_undecided(&self) -> bool {
        self.game.is_undecided(self)
    }

    /// The limit or the cap that it exceeds.
    pub fn breach(&self, caps: Caps) -> Option<String> {
        self.game.breach(self, caps)
    }

    /// How large it is, in its game's unit.
    pub fn size(&self) -> usize {
        self.game.size(self)
    }

    /// The arguments of each of its tests.
    pub fn arguments(&self) -> Vec<Vec<Value>> {
        self.game.arguments(self)
    }

    /// Where each of its tests lies on its game's axes.
    pub fn measures(&self) -> Vec<Vec<u64>> {
        self.game.measures(self)
    }

    /// It on one line, if that takes no more than `width` columns.
    pub fn compact(&self, width: usize) -> Option<String> {
        self.game.compact(self, width)
    }

    /// What a whole program reads for it.
    pub fn stdin(&self) -> Result<String, Halt> {
        self.game.stdin(self)
    }

    /// What an answer file says of it, if that is an answer.
    pub fn read_answer(&self, text: &str) -> Result<Option<Answer>, Halt> {
        self.game.read_answer(self, text)
    }

    /// One perfectly played game, as the list of its moves.
    pub fn line(&self) -> Result<Value, Halt> {
        self.game.line(self)
    }

    /// Why it has its answer.
    pub fn explain(&self) -> Result<Explanation, Halt> {
        self.game.explain(self)
    }

    /// Bytes that stand for it in its game's first fuzz target.
    pub fn encode(&self) -> Option<Vec<u8>> {
        self.game.encode(self)
    }

    /// If it has several tests, each as a case of its own.
    pub fn split(&self) -> Vec<Case> {
        self.game.split(self)
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.game.facts().name() == other.game.facts().name()
            && self.arguments() == other.arguments()
    }
}
