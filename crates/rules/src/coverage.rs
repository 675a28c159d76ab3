//! Says how far answers were compared, and never more.

use wording_engine::explanation::{count, number};
use wording_engine::{Coverage, Region};

use crate::cache::lock;
use crate::cases::limits;
use crate::rules::Rules;

/// A run that gets to less than this part of a limit has stayed far below it.
const FAR: u64 = 2;

const UNDECIDED: &str = "But some went unjudged because the output differs from the expected one, and \
    `accept` asks for scores that minimax cannot reach. Only an `accept` that does without them helps \
    there.";

/// `a`, `a and b`, `a, b and c`.
fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

impl Rules {
    pub(crate) fn describe_coverage(&self, coverage: &Coverage) -> String {
        let mut sentences = Vec::new();
        if coverage.by_minimax > 0 {
            let reached = self.up_to(&coverage.within_minimax, coverage.by_minimax);
            sentences
                .push(format!("Minimax judged {}{reached}.", count(coverage.by_minimax, "case")));
        }
        if let (others @ 1.., Some(judge)) =
            (coverage.compared - coverage.by_minimax, &self.facts.reference)
        {
            let cases = count(others, "case");
            let reached = self.up_to(&coverage.beyond_minimax, others);
            sentences.push(match self.facts.has_minimax {
                true => format!("Beyond that, {judge} judged {cases}{reached}."),
                false => format!("The only judge is {judge}, which judged {cases}{reached}."),
            });
        }
        if coverage.unjudged > 0 {
            let cases = count(coverage.unjudged, "case");
            let faster = if self.facts.reference.is_some() { "faster " } else { "" };
            sentences.push(format!(
                "{cases} went unjudged{}. Those only ran for crashes and time. With --reference FILE, a \
                 {faster}solution that you trust would judge them.",
                self.between(&coverage.beyond_judges),
            ));
        }
        if coverage.unjudged > 0 && !lock(&self.undecided).is_empty() {
            sentences.push(UNDECIDED.to_owned());
        }
        if coverage.most_tests > 1 {
            sentences.push(format!("One input held up to {}.", count(coverage.most_tests, "test")));
        }
        sentences.join(" ")
    }

    pub(crate) fn limits_not_reached(&self, coverage: &Coverage) -> Option<String> {
        let all =
            coverage.within_minimax.and(&coverage.beyond_minimax).and(&coverage.beyond_judges);
        let short = self.each_axis(&all, |name, (_, most), limit| {
            (most < limit / FAR)
                .then(|| format!("{name} only reached {} of {}", number(most), number(limit)))
        });
        (!short.is_empty())
            .then(|| format!("the cases stayed far below a limit: {}", listed(short)))
    }

    /// `, with n up to 20 (limit 1,000)`.
    fn up_to(&self, region: &Region, cases: u64) -> String {
        let reached = self.each_axis(region, |name, (_, most), limit| {
            let limit = if most < limit {
                format!("limit {}", number(limit))
            } else {
                "the limit".to_owned()
            };
            Some(format!("{name} up to {} ({limit})", number(most)))
        });
        match reached.len() {
            0 => String::new(),
            2.. if cases > 1 => format!(", with {}, though not always together", listed(reached)),
            _ => format!(", with {}", listed(reached)),
        }
    }

    /// `, with n from 500 to 1,000`.
    fn between(&self, region: &Region) -> String {
        let ranges = self.each_axis(region, |name, (least, most), _| match least == most {
            true => Some(format!("{name} at {}", number(most))),
            false => Some(format!("{name} from {} to {}", number(least), number(most))),
        });
        if ranges.is_empty() { String::new() } else { format!(", with {}", listed(ranges)) }
    }

    /// What `say` makes of the name, the range and the limit of each axis that can vary.
    fn each_axis(
        &self,
        region: &Region,
        say: impl Fn(&str, (u64, u64), u64) -> Option<String>,
    ) -> Vec<String> {
        let description = &self.book.description;
        let axes = description.axes().iter().zip(&region.0).zip(limits(&self.book, description).0);
        axes.filter(|((axis, _), _)| axis.least < axis.most)
            .filter_map(|((axis, range), limit)| {
                say(&axis.name, (*range.start(), *range.end()), limit)
            })
            .collect()
    }
}
