//! What the judges may spend on an input, given where it came from.

use std::sync::Arc;
use std::time::Duration;

use wording_engine::Halt;
use wording_inputs::{Grows, Input};
use wording_model::Dice;

use super::point::Point;
use super::reach::{LEVELS, Reach};
use super::sample;
use crate::cache::Lazy;
use crate::judges::{Algorithm, Judges, Meter, PythonSearch};
use crate::position::{Allowance, Test};
use crate::rulebook::Rulebook;

/// The moves for an input that the user gives, if it is near: without a judge of their own,
/// and with one.
const GIVEN: u64 = 12_000_000;
const GIVEN_BEFORE_OWN: u64 = 2_400_000;
/// The moves for a generated input beyond the levels, likewise.
const LARGE: u64 = 300_000;
const LARGE_BEFORE_OWN: u64 = 20_000;
/// The moves for an input that is at one limit, and small in every other way.
const AT_A_LIMIT: u64 = 3_500_000;
/// An input that seems far too large gets this part of those. One with many ties may need no more.
const LONG_SHOT_SHARE: u64 = 40;
/// An input is near if it should cost no more than so many budgets. The estimate is rough.
const SLACK: u64 = 4;
const SLACK_IF_GIVEN: u64 = 30;
/// The moves of the plain search, where the one with cut-offs does better.
const PLAIN_FIRST: u64 = 150;
/// The two are compared for no longer than this.
const COMPARING_TIME: Duration = Duration::from_millis(400);
/// The moves for one of the least inputs.
const LEAST: u64 = 3_000;
/// The time of the user's own judge, for a generated input and for a given one.
pub const OWN_TIME: Duration = Duration::from_secs(3);
pub const OWN_TIME_IF_GIVEN: Duration = Duration::from_secs(12);
/// Its time for a test that is read from a file, which has to be judged for the run to be complete.
pub const OWN_TIME_IF_READ: Duration = Duration::from_secs(300);
/// So many moves stand for that time, when the judge is the only one.
const OWN_MOVES: u64 = 10_000_000;

/// Knows how much work an input is for the judges.
pub struct Effort {
    pub book: Arc<Rulebook>,
    pub judges: Arc<Judges>,
    /// Some valid inputs, from the least on.
    pub surveyed: Vec<Input>,
    /// The moves that the first of them takes.
    least_cost: u64,
    reach: Lazy<Reach>,
    do_cutoffs_pay: Lazy<bool>,
}

impl Effort {
    pub fn new(
        book: &Arc<Rulebook>,
        judges: &Arc<Judges>,
        surveyed: Vec<Input>,
        least_cost: u64,
    ) -> Self {
        let (book, judges) = (Arc::clone(book), Arc::clone(judges));
        Self {
            book,
            judges,
            surveyed,
            least_cost,
            reach: Lazy::default(),
            do_cutoffs_pay: Lazy::default(),
        }
    }

    /// The search that does better on modest inputs. Cut-offs save most where a game is won or lost,
    /// and cost more than they save where the exact score is wanted.
    pub fn better_search(&self) -> Result<Option<&Arc<PythonSearch>>, Halt> {
        let [plain, cutoffs] = &self.judges.searches[..] else {
            return Ok(self.judges.searches.first());
        };
        if cutoffs.method == Algorithm::Grundy {
            return Ok(Some(cutoffs));
        }
        let pays = self.do_cutoffs_pay.get(|| {
            let description = &self.book.description;
            let mut costs = [0, 0];
            let mut time = Duration::ZERO;
            for case in 0..12 {
                let ranges = Point::modest(description, 2 + case).ranges(description, |_| true);
                let dice = &mut Dice::new(0, case);
                let Some(input) = sample::find(&self.book, || description.draw(&ranges, dice))?
                else {
                    continue;
                };
                let without = plain.cost(&input, LEAST)?;
                let with = cutoffs.cost(&input, LEAST)?;
                costs[0] += without.moves.unwrap_or(2 * LEAST);
                costs[1] += with.moves.unwrap_or(2 * LEAST);
                time += without.time + with.time;
                if time > COMPARING_TIME || without.moves.or(with.moves).is_none() {
                    break;
                }
            }
            Ok(10 * costs[1] < 9 * costs[0])
        })?;
        Ok(Some(if *pays { cutoffs } else { plain }))
    }

    /// Whether the hunt is to supply large sums of games, which nothing but Grundy numbers can judge.
    pub fn draws_large_sums(&self) -> bool {
        self.book.settings.has_parts && self.judges.own.is_none() && !self.book.defines("target")
    }

    pub fn reach(&self) -> Result<&Reach, Halt> {
        self.reach.get(|| {
            let meter: Arc<dyn Meter> = match (self.better_search()?, &self.judges.own) {
                (Some(search), _) => search.clone(),
                (None, Some(own)) => own.solution.clone(),
                (None, None) => unreachable!("a game has a judge"),
            };
            Ok(Reach::new(&self.book, meter, &self.surveyed[0], self.least_cost))
        })
    }

    /// Whether the first judge may well follow an input with so many moves.
    pub fn is_near(&self, input: &Input, moves: u64) -> Result<bool, Halt> {
        Ok(self.surveyed.iter().take(100).any(|least| least == input)
            || self.reach()?.covers(&self.book.description.measure(input), moves * SLACK)?)
    }

    /// So many moves for the better search.
    pub fn budget(&self, moves: u64, may_be_too_large: bool) -> Result<Allowance, Halt> {
        let moves = if moves > 0 { moves.max(4 * self.least_cost) } else { 0 };
        let (negamax, faster) = match self.better_search()?.map(|search| search.method) {
            Some(Algorithm::Cutoffs | Algorithm::Grundy) => (moves.min(PLAIN_FIRST), moves),
            _ => (moves, 0),
        };
        Ok(Allowance { negamax, faster, own: OWN_TIME, may_be_too_large, is_alone: false })
    }

    /// One of the least inputs. Its budget needs nothing to be measured.
    pub fn least_test(&self, input: &Input) -> Test {
        Test { input: input.clone(), budget: least_budget(self.least_cost) }
    }

    /// A generated input that may be beyond the levels.
    pub fn large_test(&self, input: Input) -> Result<Test, Halt> {
        let budget = match (self.judges.has_minimax(), &self.judges.own) {
            (false, _) if self.is_near(&input, OWN_MOVES)? => self.budget(0, true)?,
            (false, _) => Allowance::default(),
            (true, Some(_)) if self.is_near(&input, LEVELS[1].cost / SLACK)? => {
                self.budget(LARGE_BEFORE_OWN, true)?
            }
            (true, Some(_)) => self.budget(0, true)?,
            (true, None) if self.is_near(&input, LARGE)? => self.budget(LARGE, true)?,
            (true, None) if self.has_modest_numbers(&input)? => {
                self.budget(LARGE / LONG_SHOT_SHARE, true)?
            }
            (true, None) => Allowance::default(),
        };
        Ok(Test { input, budget })
    }

    /// For an input that a search is known to follow within so many moves. A judge of the user's
    /// own is quicker, and leaves more time to the hunt.
    pub fn hard_budget(&self, moves: u64) -> Result<Allowance, Halt> {
        self.budget(if self.judges.own.is_some() { 0 } else { moves }, true)
    }

    /// An input that is at one limit. The search gets its full effort, if that is likely to do.
    pub fn limit_test(&self, input: Input) -> Result<Test, Halt> {
        if self.judges.own.is_none() && self.is_near(&input, AT_A_LIMIT / SLACK)? {
            return Ok(Test { input, budget: self.budget(AT_A_LIMIT, true)? });
        }
        self.large_test(input)
    }

    /// One of so many tests in an input that the user gives.
    pub fn given_test(&self, input: Input, tests: usize) -> Result<Test, Halt> {
        let has_own = self.judges.own.is_some();
        let all = if has_own { GIVEN_BEFORE_OWN } else { GIVEN };
        let moves = (all / tests as u64).max(LEVELS[1].budget);
        let slack = if has_own { 1 } else { SLACK_IF_GIVEN / SLACK };
        let budget = match self.judges.has_minimax() && self.is_near(&input, moves * slack)? {
            true => self.budget(moves, !self.is_near(&input, 0)?)?,
            false if has_own => self.budget(0, true)?,
            false => self.budget(all / LONG_SHOT_SHARE / tests as u64, true)?,
        };
        // The other search gets a few moves, in case it happens to do better on this input.
        let long_shot = if has_own { 0 } else { budget.moves() / LONG_SHOT_SHARE };
        let other =
            Allowance { negamax: long_shot, faster: long_shot, own: OWN_TIME_IF_GIVEN, ..budget };
        Ok(Test { input, budget: budget.or(other) })
    }

    /// What the shrinker has made of a test. A large one that no search was tried on may have become
    /// small.
    pub fn shrunk_test(&self, input: Input, from: Allowance) -> Result<Test, Halt> {
        let from = Allowance { own: from.own.min(OWN_TIME_IF_GIVEN), ..from };
        let has_enough = from.moves() > 0 || !self.judges.has_minimax() && !from.own.is_zero();
        if has_enough || !self.is_near(&input, LEVELS[1].budget / SLACK)? {
            return Ok(Test { input, budget: from });
        }
        Ok(Test { input, budget: self.budget(LEVELS[2].budget, true)? })
    }

    /// With an integer that is far beyond reach, one move might take for ever.
    fn has_modest_numbers(&self, input: &Input) -> Result<bool, Halt> {
        let description = &self.book.description;
        let corners = self.reach()?.corners_at(GIVEN)?;
        let mut measures = description.axes().iter().zip(description.measure(input)).enumerate();
        Ok(measures.all(|(index, (axis, measure))| {
            axis.grows == Grows::Count || corners.iter().any(|corner| measure <= corner.0[index])
        }))
    }
}

pub fn least_budget(least_cost: u64) -> Allowance {
    let moves = LEAST.max(4 * least_cost);
    Allowance {
        negamax: moves,
        faster: 4 * moves,
        own: OWN_TIME,
        may_be_too_large: false,
        is_alone: false,
    }
}
