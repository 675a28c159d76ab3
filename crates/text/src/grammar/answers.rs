//! Answers outside assertions and records, and the cases that they belong to.

use super::list::List;
use super::token::{Around, Kind, Sign, Token};
use super::vocabulary::{Meaning, answer, is_exact_row, looks_like_row, meaning};
use crate::draft::Draft;
use crate::error::Damage;
use crate::scan::Cursor;

#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub at: usize,
    pub value: bool,
    /// [`Meaning::Output`] or [`Meaning::Expected`].
    pub label: Option<Meaning>,
}

/// The answer that a token gives, if it follows a label or stands alone like a table's cell.
pub(super) fn answer_at(token: &Token<'_>, around: Around<'_, '_>) -> Option<Stated> {
    let (Kind::Word(word, _) | Kind::Text(word)) = &token.kind else { return None };
    // A digit is an answer in `Output: 1`, and a sample's number in `Output 1`.
    let stands_alone = around.previous() == Some(Sign::Bind) && around.after.is_empty();
    let value = answer(word).filter(|_| word.len() > 1 || stands_alone)?;
    let filler = |token: &&Token<'_>| {
        matches!(token.sign(), Some(Sign::Bind | Sign::Arrow))
            || token.meaning() == Some(Meaning::Number)
            || token.is_among("is bool boolean Boolean Bool")
    };
    let mut back = around.back().filter(|token| !filler(token));
    let before = back.next();
    let label = match (back.next().and_then(Token::meaning), before.and_then(Token::meaning)) {
        // These are as likely the variables of a pasted solution.
        _ if matches!(before.and_then(Token::word), Some("ans" | "out" | "result")) => None,
        (Some(Meaning::Expected), Some(Meaning::Output)) => Some(Meaning::Expected),
        (_, meaning) => {
            meaning.filter(|meaning| matches!(meaning, Meaning::Output | Meaning::Expected))
        }
    };
    let runs_on = around.after.first().and_then(Token::word).is_some_and(|next| {
        matches!(next, "if" | "or" | "when" | "otherwise")
            || label.is_none()
                && around.after[0].meaning() == Some(Meaning::Other)
                && !is_exact_row(next)
    });
    let cell = before.is_none_or(|before| match &before.kind {
        Kind::Word(word, meaning) => *meaning == Meaning::Heading || looks_like_row(word),
        Kind::Sign(sign) => *sign != Sign::Not,
        _ => true,
    });
    let negated = around.back().take(2).any(|token| token.is(Sign::Not));
    let plain = matches!(meaning(word), Meaning::Truth(_));
    let names = around.next() == Some(Sign::Bind);
    ((label.is_some() || cell && plain) && !runs_on && !negated && !names).then_some(Stated {
        at: token.at,
        value,
        label,
    })
}

/// The answer that a comment starts with, as in `True (Bob is stuck)` or `should print false`.
pub(super) fn remarked(tokens: &[Token<'_>]) -> Option<bool> {
    const LEADS: [&str; 7] = ["should", "must", "be", "return", "print", "prints", "expect"];
    let among = |words: &[&str], token: &Token<'_>| {
        token.word().is_some_and(|word| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
    };
    let truth = |token: &Token<'_>| match token.meaning() {
        Some(Meaning::Truth(value)) => Some(value),
        _ => None,
    };
    let mut rest = tokens.iter().skip_while(|token| {
        matches!(token.sign(), Some(Sign::Bind | Sign::Arrow))
            || matches!(token.meaning(), Some(Meaning::Output | Meaning::Expected))
            || among(&LEADS, token)
    });
    let first = rest.next().filter(|first| among(&["true", "false"], first))?;
    let doubts = |token: &Token<'_>| truth(token).is_some() || among(&["if", "when", "but"], token);
    truth(first).filter(|_| !rest.any(doubts))
}

/// Whether a list is one of answers, such as `[True, False]`.
pub(super) fn holds_answers(list: &List) -> bool {
    let is_truth = |word: &str| matches!(meaning(word), Meaning::Truth(_));
    !list.certain
        && list.name.is_none()
        && list.iter().next().is_some()
        && list.iter().all(is_truth)
}

/// The answers that share no bracket with a case, each with the number of cases before it.
#[derive(Default)]
pub(super) struct LooseAnswers(Vec<(usize, Stated)>);

impl LooseAnswers {
    pub fn push(&mut self, cases_before: usize, answer: Stated) {
        self.0.push((cases_before, answer));
    }

    /// Answers follow their cases, unless the document starts with an answer and ends with a case.
    /// Returns the places of answers that are left over.
    pub fn settle(self, cases: &mut [Draft]) -> Vec<usize> {
        let mut surplus = Vec::new();
        let (Some(&(first, opening)), Some(&(last, _))) = (self.0.first(), self.0.last()) else {
            return surplus;
        };
        let lone_output = first == last && opening.label == Some(Meaning::Output);
        let lead = first == 0 && last < cases.len() && !lone_output;
        if first == 0 && !lead && opening.label == Some(Meaning::Expected) {
            // The document has it both ways, so no answer between two cases is certain.
            return surplus;
        }
        for run in self.0.chunk_by(|x, y| x.0 == y.0) {
            let expected = run.iter().any(|(_, answer)| answer.label == Some(Meaning::Expected));
            let answers = run.iter().map(|&(_, answer)| answer);
            let answers: Vec<_> =
                answers.filter(|x| !expected || x.label == Some(Meaning::Expected)).collect();
            let (before, after) = cases.split_at_mut(run[0].0);
            if lead {
                after[0].state(answers[answers.len() - 1].value);
            } else {
                surplus.extend(follow(before, &answers));
            }
        }
        surplus
    }
}

/// Hands a run of answers to the cases before it: one each if there are as many still open.
fn follow(cases: &mut [Draft], answers: &[Stated]) -> Option<usize> {
    let open =
        cases.iter().rev().take(answers.len()).take_while(|case| case.stated.is_none()).count();
    if open == answers.len() || open == 1 {
        let start = cases.len() - open;
        cases[start..].iter_mut().zip(answers).for_each(|(case, answer)| case.state(answer.value));
    }
    answers.get(open).filter(|next| open > 0 && next.label == answers[0].label).map(|next| next.at)
}

/// The answers that are all of a text. There is at least one.
pub(crate) fn only_answers(mut cursor: Cursor<'_>) -> Result<Vec<bool>, Damage> {
    let padding = |ch: char| matches!(ch, ' ' | '\n' | '"' | '\'');
    let mut answers = Vec::new();
    loop {
        cursor.skip(padding);
        if cursor.peek().is_none() && !answers.is_empty() {
            return Ok(answers);
        }
        let start = cursor;
        let value = answer(&cursor.word());
        answers.push(value.ok_or_else(|| start.expected("Leona, Zoe, true or false"))?);
    }
}
