//! What else the reader of a finding should know.

use std::time::Duration;

use humantime::format_duration;
use wording_engine::{Answer, Case};
use wording_model::explanation::{clip, count};
use wording_model::{Form, Verdict};

use super::case::size_in_words;

/// No honest algorithm is slow on a case of this size, unless it has many bytes or great numbers.
const TINY: usize = 16;
/// Characters of a rival's answer that are shown.
const SHOWN: usize = 60;

#[derive(Clone)]
pub enum Remark {
    /// It has run out of time, after so many right answers.
    Slow { passed: u64, limit: Duration },
    /// A solution has failed once, and not again.
    Unstable,
    /// A game's own solver has, on a position that was refilled.
    LeftOver,
    /// Another solution has answered otherwise.
    Rival { name: String, answer: Answer },
}

impl Remark {
    /// On a solution that has this verdict.
    pub fn on(verdict: Verdict, passed: u64, limit: Duration) -> Option<Self> {
        match verdict {
            Verdict::Timeout => Some(Self::Slow { passed, limit }),
            Verdict::Unstable => Some(Self::Unstable),
            _ => None,
        }
    }

    pub(super) fn in_words(&self, case: &Case) -> String {
        match self {
            Self::Slow { passed, limit } => slow(case, *passed, *limit),
            Self::Unstable => {
                "It failed on this case once, and passed it on another run. Either it keeps state \
                from one call to the next, or its answer depends on chance."
                    .to_owned()
            }
            Self::LeftOver => {
                "It failed on this case during the run, and passed it on a position that was \
                built afresh. So something is left over from earlier cases, in the solver or in a \
                position's buffers. The command below runs those cases again."
                    .to_owned()
            }
            Self::Rival { name, answer } => format!(
                "{name} says {}. No judge can follow this case, but they cannot both be right. With \
                 --reference FILE, a solution that you trust would settle it.",
                clip(&answer.to_string(), SHOWN),
            ),
        }
    }
}

/// Tells a slow solution from a stuck one.
fn slow(case: &Case, passed: u64, limit: Duration) -> String {
    let limit = format_duration(limit);
    let size = size_in_words(case);
    let is_short = |text: String| {
        let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
        text.len() <= 2 * TINY * TINY && numbers.all(|number| number.len() <= 2)
    };
    if case.size() <= TINY && case.write(None, Form::Leetcode).is_ok_and(is_short) {
        return format!("It took over {limit} on a tiny case ({size}), so it may never finish.");
    }
    let facts = case.game().facts();
    let lower = match facts.space.limits.items {
        Some(_) => format!("--max-{}s lowers the sizes, and ", facts.glossary.unit),
        None => String::new(),
    };
    format!(
        "It is right on the {} that it finished, but too slow: it took over {limit} on this one ({size}). \
         {lower}--timeout raises the limit.",
        count(passed, "case")
    )
}
