//! The answer that an assertion states.
//!
//! Test frameworks build their names from the same few parts, so an assertion is read by its
//! parts and not by its framework. Whatever leaves a doubt states no answer.

use super::token::{Around, Kind, Sign, Token};
use super::vocabulary::Meaning;

const DOUBTFUL: &str = "isinstance type typeof len and or in if throws Throws";

/// The answer stated by an assertion, given its tokens from the opening word on.
pub(super) fn asserted(tokens: &[Token<'_>]) -> Option<bool> {
    let (mut answer, mut affirms, mut compares, mut named) = (true, false, false, false);
    let (mut truths, mut equations, mut depths) = (0, 0, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let around = Around::new(tokens, index);
        match &token.kind {
            Kind::Word(_, Meaning::Claim(claim)) => {
                answer ^= claim.negates;
                affirms |= claim.affirms;
                compares |= claim.compares;
                named |= claim.names_truth;
            }
            Kind::Sign(Sign::Call | Sign::Open(_)) => {
                let own = matches!(
                    around.before.last().and_then(Token::meaning),
                    Some(Meaning::Claim(_))
                );
                depths.push(depths.last().unwrap_or(&0) + usize::from(!own));
            }
            Kind::Sign(Sign::Close) => drop(depths.pop()),
            // Deep inside an argument, such words only make its value.
            _ if token.is_among(DOUBTFUL) && depths.last() < Some(&2) => return None,
            Kind::Sign(Sign::Not) => answer = !answer,
            Kind::Sign(Sign::Equals) => {
                let left = around.back().find(|token| !token.is(Sign::Not));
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
        Kind::Word(_, Meaning::Truth(value)) => Some(*value),
        Kind::Word(digit, _) if compared && (digit == "1" || digit == "0") => Some(digit == "1"),
        _ => None,
    }
}

/// Whether a value is that of an unrelated keyword argument, as in `verbose=True`.
fn is_option(around: Around<'_, '_>) -> bool {
    around.previous() == Some(Sign::Bind)
        && around.back().nth(1).is_some_and(|name| name.meaning() == Some(Meaning::Other))
}
