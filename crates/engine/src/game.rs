//! All that the command line asks of a game.

use wording_model::explanation::Explanation;
use wording_model::{Caps, Constants, Failure, Form, Value};
use wording_text::Notation;

use crate::answer::Answer;
use crate::cases::{Cases, Stage};
use crate::facts::Facts;
use crate::hardness::HuntLength;
use crate::judge::Judgement;
use crate::source::Source;
use crate::subject::{Program, Solver};
use crate::sweepable::{Halt, Sweepable};

/// A whole game.
pub trait GameModule: Sweepable<Position: 'static> + Send + 'static {
    /// Its name, signature and limits.
    fn facts(&self) -> &Facts;

    /// How its cases are written.
    fn notation(&self) -> &Notation;

    /// The number of shapes up to a size, or why they cannot be enumerated.
    fn shapes(&self, size: u32) -> Result<u64, Halt>;

    /// The stages of a default check, smaller cases first. One of them is [`Cases::Drawn`].
    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt>;

    /// An answer as a judge of that form expects it, without a last newline.
    fn write_answer(&self, answer: &Answer, form: Form) -> Result<String, Halt>;

    /// Halts unless its judges agree with each other, also those that the run has not needed.
    fn test_judges(&self) -> Result<(), Halt> {
        Ok(())
    }

    /// The solvers that come with it.
    fn solvers(&self) -> &[Solver<Self::Position>];

    /// The positions that `cases` stand for. Random ones keep to the game's limits and to the caps.
    /// It is never asked for [`Cases::Stored`].
    fn source<'a>(
        &'a self,
        cases: &'a Cases,
        seed: u64,
        caps: Caps,
    ) -> Result<Source<'a, Self::Position>, Halt>;

    /// The limit or the cap that a position exceeds.
    fn breach(&self, position: &Self::Position, caps: Caps) -> Option<String>;

    /// The position that has tests with these values, or the rule that they break. It may exceed the
    /// limits. A judge of the user's own has as long for it as it needs, if it `must_be_judged`.
    fn admit(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<Self::Position, String>, Halt>;

    /// The arguments of each test of a position. Most positions are one test.
    fn arguments(&self, position: &Self::Position) -> Vec<Vec<Value>>;

    /// What a whole program reads for a position. It ends in a newline.
    fn stdin(&self, position: &Self::Position) -> Result<String, Halt>;

    /// Where each test of a position lies on the game's axes.
    fn measures(&self, position: &Self::Position) -> Vec<Vec<u64>>;

    /// A position on one line, if that takes no more than `width` columns.
    fn compact(&self, position: &Self::Position, width: usize) -> Option<String>;

    /// One perfectly played game, as the list of its moves.
    fn line(&self, position: &Self::Position) -> Result<Value, Halt>;

    /// Why a position has its answer.
    fn explain(&self, position: &Self::Position) -> Result<Explanation, Halt>;

    /// What an answer file says of a position, if that is an answer.
    fn read_answer(&self, _: &Self::Position, text: &str) -> Result<Option<Answer>, Halt> {
        Ok(self.notation().answer_in_text(text).ok().map(Answer::Value))
    }

    /// Whether some answer to a position has been let pass because nothing could tell.
    fn is_undecided(&self, _: &Self::Position) -> bool {
        false
    }

    /// Bytes that stand for a position in the game's first fuzz target.
    fn encode(&self, _: &Self::Position) -> Option<Vec<u8>> {
        None
    }

    /// Whether two answers to a position cannot both be right, whatever the truth is.
    fn contradict(&self, _: &Self::Position, one: &Answer, other: &Answer) -> Result<bool, Halt> {
        Ok(one != other)
    }

    /// The same position, on which the judges spend as much as on one that the user gives.
    fn with_full_effort(&self, position: Self::Position) -> Result<Self::Position, Halt> {
        Ok(position)
    }

    /// Up to `count` of the hardest positions that a hunt finds, if the game has a hunt.
    fn hardest(
        &self,
        _seed: u64,
        _: Caps,
        _: HuntLength,
        _count: usize,
    ) -> Result<Vec<Self::Position>, Halt> {
        Ok(Vec::new())
    }

    /// Finds out how hard a position is, so that [`Sweepable::cover`] can count that.
    fn study(&self, _: &Self::Position) -> Result<(), Halt> {
        Ok(())
    }

    /// Plays a position against a program, in a game whose judges play.
    fn play(&self, _: &Self::Position, _: &dyn Program) -> Result<Option<Failure>, Halt> {
        Ok(None)
    }

    /// Has the opponent begin with these replies whenever the position is played.
    fn rehearse(&self, _: &Self::Position, _replies: Vec<String>) {}

    /// The same tests in as few positions as the limits allow.
    fn join(&self, positions: Vec<Self::Position>) -> Vec<Self::Position> {
        positions
    }

    /// A position that has several tests, without those that no judge can follow. If those are
    /// most of its weight, what is left would be another kind of case, so there is none.
    fn judged_part(&self, position: &Self::Position) -> Result<Option<Self::Position>, Halt> {
        let tests = self.split(position);
        let mut judgements = Vec::new();
        self.judge(&tests, &mut judgements)?;
        let unjudged = tests
            .iter()
            .zip(&judgements)
            .filter(|(_, judgement)| **judgement == Judgement::Unjudged);
        if 2 * unjudged.map(|(test, _)| self.weight(test)).sum::<usize>() > self.weight(position) {
            return Ok(None);
        }
        let judged = tests
            .into_iter()
            .zip(judgements)
            .filter(|(_, judgement)| *judgement != Judgement::Unjudged);
        Ok(self.join(judged.map(|(test, _)| test).collect()).into_iter().next())
    }

    /// The positions that one of its fuzz targets tries for these bytes. The first is the one
    /// that they stand for.
    fn decode(&self, _target: &str, _bytes: &[u8]) -> Vec<Self::Position> {
        Vec::new()
    }
}
