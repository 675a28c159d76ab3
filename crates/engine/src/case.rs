//! A position whose game is known only at run time.

use std::any::Any;
use std::sync::Arc;

use wording_model::{Failure, Form, Value};

use crate::answer::Answer;
use crate::any::AnyGame;
use crate::cases::Caps;
use crate::explanation::Explanation;
use crate::judge::Judgement;
use crate::referee::Halt;

/// A position of any game.
pub type Case = Arc<dyn AnyCase>;

/// What readers and reports ask of a position. Each game has a type that implements it.
pub trait AnyCase: Any + Send + Sync {
    /// The game that it is of.
    fn game(&self) -> &dyn AnyGame;

    /// What the oracle makes of it.
    fn judge(&self) -> Result<Judgement, Halt>;

    /// See [`Referee::cross_check`](crate::Referee::cross_check).
    fn cross_check(&self) -> Result<bool, Halt>;

    /// What is wrong with an answer to it, as far as it can be judged.
    fn fault(&self, answer: &Answer) -> Result<Option<Failure>, Halt>;

    /// Whether [`fault`](Self::fault) has let some answer to it pass because it could not tell.
    fn is_undecided(&self) -> bool {
        false
    }

    /// The limit or the cap that it exceeds.
    fn breach(&self, caps: Caps) -> Option<String>;

    /// See [`Referee::size`](crate::Referee::size).
    fn size(&self) -> usize;

    /// How large it is: `4 words`.
    fn size_in_words(&self) -> String;

    /// It in at most `width` columns, or failing that its size in words.
    fn brief(&self, width: usize) -> String;

    /// The arguments of each of its tests. Most positions are one test.
    fn tests(&self) -> Vec<Vec<Value>>;

    /// It as text, ending in a newline. Only [`Form::Jsonl`] shows the answer.
    fn write(&self, answer: Option<&Answer>, form: Form) -> Result<String, Halt>;

    /// What an answer file says of it, if that is an answer.
    fn read_answer(&self, text: &str) -> Result<Option<Answer>, Halt> {
        Ok(self.game().notation().answer_in_text(text).ok().map(Answer::Value))
    }

    /// One perfectly played game, as the list of its moves.
    fn line(&self) -> Result<Value, Halt>;

    /// Why it has its answer.
    fn explain(&self) -> Result<Explanation, Halt>;

    /// Bytes that stand for it in its game's first fuzz target.
    fn encode(&self) -> Option<Vec<u8>> {
        None
    }

    /// If it has several tests, each as a case of its own.
    fn split(&self) -> Vec<Case> {
        Vec::new()
    }

    /// Whether both are the same position of the same game.
    fn equals(&self, other: &dyn AnyCase) -> bool {
        self.game().facts().name() == other.game().facts().name() && self.tests() == other.tests()
    }

    /// The true answer if there is a judge for it, cross-checked as far as that can be.
    fn truth(&self) -> Result<Option<Answer>, Halt> {
        let answer = self.judge()?.into_answer();
        if answer.is_some() {
            self.cross_check()?;
        }
        Ok(answer)
    }
}
