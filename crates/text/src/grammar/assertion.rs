//! The answer that an assertion states.
//!
//! Test frameworks build their names from the same few parts, so an assertion is read by its
//! parts and not by its framework. Whatever leaves a doubt states no answer.

use super::token::{Around, Kind, Sign, Token};
use super::vocabulary::{Role, parts};

/// What an identifier such as `assertNotEqual` or `toBeFalsy` contributes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Claim {
    /// It can start an assertion.
    pub opens: bool,
    /// With nothing to compare to, it holds its argument to be true.
    affirms: bool,
    compares: bool,
    negates: bool,
    /// It has its own truth value, as `isFalse` has.
    names_truth: bool,
}

impl Claim {
    pub fn of(identifier: &str) -> Option<Self> {
        let mut claim = Self::default();
        for part in parts(identifier.trim_start_matches("TEST_")) {
            match part.as_str() {
                "assert" | "xctassert" => (claim.opens, claim.affirms) = (true, true),
                "refute" => (claim.opens, claim.affirms, claim.negates) = (true, true, true),
                // In lower case these are usually the author's own helpers.
                "check" | "require" => {
                    claim.opens = true;
                    claim.affirms = identifier.ends_with(char::is_uppercase);
                }
                "expect" | "should" | "must" => claim.opens = true,
                "true" | "truthy" | "ok" => claim.names_truth = true,
                "false" | "falsy" | "falsey" => {
                    (claim.names_truth, claim.negates) = (true, !claim.negates)
                }
                "not" => claim.negates = !claim.negates,
                "ne" | "neq" => (claim.compares, claim.negates) = (true, !claim.negates),
                "eq" | "eql" | "equal" | "equals" | "same" | "is" | "be" | "that" => {
                    claim.compares = true
                }
                "to" | "are" | "strict" | "deep" | "boost" | "debug" | "static" => {}
                _ => return None,
            }
        }
        (claim != Self::default()).then_some(claim)
    }
}

/// The answer stated by an assertion, given its tokens from the opening word on.
pub(super) fn asserted(tokens: &[Token<'_>]) -> Option<bool> {
    let (mut answer, mut affirms, mut compares, mut named) = (true, false, false, false);
    let (mut truths, mut equations) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        let around = Around::new(tokens, index);
        match &token.kind {
            Kind::Word(_, Role::Claim(claim)) => {
                answer ^= claim.negates;
                affirms |= claim.affirms;
                compares |= claim.compares;
                named |= claim.names_truth;
            }
            Kind::Word(word, _) if is_doubtful(word) => return None,
            Kind::Sign(Sign::Not) => answer = !answer,
            Kind::Sign(Sign::Equals) => {
                let left = around.back().find(|token| token.sign() != Some(Sign::Not));
                left.into_iter().chain(around.after.first()).find_map(|side| truth(side, true))?;
                equations += 1;
            }
            _ if is_option(around) => {}
            _ => {
                let compared = [around.previous(), around.next()].contains(&Some(Sign::Equals));
                if let Some(value) = truth(token, compared) {
                    answer ^= !value;
                    truths += 1;
                }
            }
        }
    }
    let settled = if truths == 0 { named || affirms && !compares } else { truths <= equations + 1 };
    settled.then_some(answer)
}

/// The value of a literal. In an equation, 1 and 0 are literals too.
fn truth(token: &Token<'_>, compared: bool) -> Option<bool> {
    match &token.kind {
        Kind::Word(_, Role::Truth(value)) => Some(*value),
        Kind::Word(digit, _) if compared && (digit == "1" || digit == "0") => Some(digit == "1"),
        _ => None,
    }
}

/// Whether a value is that of an unrelated keyword argument, as in `verbose=True`.
fn is_option(around: Around<'_, '_>) -> bool {
    around.previous() == Some(Sign::Bind)
        && around.back().nth(1).is_some_and(|name| name.role() == Some(Role::Other))
}

fn is_doubtful(word: &str) -> bool {
    matches!(
        word,
        "isinstance" | "type" | "typeof" | "len" | "and" | "or" | "in" | "if" | "throws" | "Throws"
    )
}
