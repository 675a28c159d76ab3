//! What the answers of a game look like in print.

use wording_engine::{Answer, Halt};
use wording_model::{Type, Value};
use wording_text::read_answer;

use super::words::{Expected, first_difference};
use crate::rulebook::Rulebook;

/// The answers to some small inputs, each with its text.
#[derive(Clone, Default)]
pub struct Spellings(Vec<(Answer, String)>);

impl Spellings {
    pub fn of(book: &Rulebook, answers: &[Answer]) -> Result<Self, Halt> {
        let texts = super::texts(book, &answers.iter().collect::<Vec<_>>())?;
        Ok(Self(answers.iter().cloned().zip(texts).collect()))
    }

    /// The answer to the least input.
    pub fn first(&self) -> &Answer {
        &self.0[0].0
    }

    /// Whether an answer that nobody knows can be taken for one word.
    pub fn are_single_words(&self) -> bool {
        self.0.iter().all(|(answer, text)| !is_list(answer) && text.split_whitespace().count() == 1)
    }

    pub fn may_be_empty(&self) -> bool {
        self.0.iter().any(|(answer, text)| is_list(answer) || text.trim().is_empty())
    }

    /// The value that would be printed as this output, or else the output. `stdout` cannot be run
    /// backwards, so the value is guessed, and counts only if it comes out as the same words.
    pub fn understand(
        &self,
        book: &Rulebook,
        output: String,
        wanted: &Type,
    ) -> Result<Answer, Halt> {
        let is_it = |answer: &Answer, text: &str| {
            let expected = Expected::of(book, answer, text);
            first_difference(&[Some(expected)], &output, book.settings.ignores_case).is_none()
        };
        if let Some((answer, _)) = self.0.iter().find(|(answer, text)| is_it(answer, text)) {
            return Ok(answer.clone());
        }
        let may_guess = *wanted != Type::Any || !book.defines("stdout");
        if let Some(guess) = read_answer(&output, wanted).filter(|_| may_guess)
            && let Some(text) = super::try_stdout(book, &guess)?
            && let guess = Answer::Value(guess)
            && is_it(&guess, &text)
        {
            return Ok(guess);
        }
        Ok(Answer::Printed(output))
    }
}

fn is_list(answer: &Answer) -> bool {
    matches!(answer, Answer::Value(Value::List(_)))
}
