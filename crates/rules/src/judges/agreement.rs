//! Tests the judges against each other.

use std::time::Duration;

use wording_engine::{Agreement, Answer, Halt, Judge, JudgeKind, Opinion, Said};
use wording_model::Dice;
use wording_model::explanation::clip;

use crate::judges::Panel;
use crate::position::{Allowance, Test};

/// The least inputs in the sample, and then the random ones of each level.
const LEAST: usize = 128;
const FOR_SEARCHES: [usize; 2] = [100, 12];
const FOR_OWN_JUDGE: [usize; 3] = [400, 80, 6];
/// The moves that each search gets for them at least, so that the two have inputs in common.
const COMMON_MOVES: u64 = 3_000;
/// The sample doubles so many times, unless the judges have taken this long before.
const ROUNDS: u32 = 7;
const TIME: Duration = Duration::from_millis(600);
/// Characters of an answer that a message shows.
const SHOWN: usize = 100;

pub const ADVICE: &str = "state leaks from one case into the next. Keep no input in a global variable or \
    behind a cache that outlives a case, and leave nothing to chance";

impl Agreement<Test> for Panel {
    /// It doubles round by round, so that it has some of each kind wherever it ends.
    fn sample(&self, candidate: JudgeKind) -> Result<Vec<Test>, Halt> {
        let own = self.judges.own.as_ref().filter(|_| !candidate.is_search());
        let counts: &[usize] = if own.is_some() { &FOR_OWN_JUDGE } else { &FOR_SEARCHES };
        let mut sample = Vec::new();
        let mut time = Duration::ZERO;
        for round in 0..=ROUNDS {
            let fresh = self.round_of_sample(round, counts)?;
            let asked: Vec<&Test> = fresh.iter().collect();
            let mut opinions = own.map_or(Ok(Vec::new()), |own| own.judge(&asked))?;
            if let (0, Some(own), [Opinion { answer: None, .. }, ..]) = (round, own, &opinions[..])
            {
                let what = format!("even the least input is too much for {}", own.name());
                return Err(self.book.blame(&self.book.at("solve", &what), &fresh[0].input));
            }
            // The plain search, and the other only if it is the one that is tested.
            for search in self.judges.searches.iter().take(if own.is_some() { 1 } else { 2 }) {
                opinions.extend(search.judge(&asked)?);
            }
            time += opinions.iter().map(|opinion| opinion.time).sum();
            sample.extend(fresh);
            if time > TIME {
                break;
            }
        }
        Ok(sample)
    }

    fn compare(
        &self,
        test: &Test,
        (trusted, truth): Said<'_, Test>,
        (other, answer): Said<'_, Test>,
    ) -> Result<(), Halt> {
        if self.checker.agree(test, truth, answer)? {
            return Ok(());
        }
        let dispute = format!(
            "{} says {}, but {} says {}",
            other.name(),
            show(answer),
            trusted.name(),
            show(truth)
        );
        let message = match other.kind() {
            JudgeKind::Minimax => self.book.at("moves", &format!("{dispute}, so {ADVICE}")),
            JudgeKind::Grundy => self.book.at(
                "moves",
                &format!("{dispute}, so the parts are not independent, or the players differ"),
            ),
            JudgeKind::Solve => {
                self.book.at("solve", &format!("`solve` is wrong, or the rules are: {dispute}"))
            }
            JudgeKind::Reference => format!("{dispute}, so it or the rules are wrong"),
        };
        Err(self.book.blame(&message, &test.input))
    }
}

impl Panel {
    /// Halts unless each judge agrees with those before it, and the first with itself.
    pub fn test_all_judges(&self) -> Result<(), Halt> {
        let tested = self.are_judges_tested.get(|| {
            self.ask_again_backwards()?;
            self.judges.oracle.test_all(self)
        });
        tested.copied()
    }

    /// A round's share of the least inputs, and of so many random ones from each level.
    fn round_of_sample(&self, round: u32, counts: &[usize]) -> Result<Vec<Test>, Halt> {
        let share = |count: usize| {
            let after = |round: u32| (count << round) >> ROUNDS;
            round.checked_sub(1).map_or(0, after)..after(round)
        };
        let least = self.effort.surveyed.iter().take(share(LEAST).end).skip(share(LEAST).start);
        let mut tests: Vec<Test> = least.map(|input| self.effort.least_test(input)).collect();
        for (level, &count) in counts.iter().enumerate() {
            for case in share(count) {
                let dice = &mut Dice::new(0, case as u64);
                tests.push(self.generator.draw_in_level(level, &self.book.description, dice)?);
            }
        }
        let common =
            Allowance { negamax: COMMON_MOVES, faster: COMMON_MOVES, ..Allowance::default() };
        tests.iter_mut().for_each(|test| test.budget = test.budget.or(common));
        Ok(tests)
    }
}

pub fn show(answer: &Answer) -> String {
    clip(&answer.to_string(), SHOWN)
}
