//! A position of a game from a rules file, and what its judges may spend on it.

use std::cmp::Ordering;
use std::time::Duration;

use wording_inputs::Input;

/// One input to a program. It has one test, unless the file has `TESTS`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RulesCase {
    pub(crate) tests: Vec<Test>,
}

/// The arguments of one call. It equals any other with the same arguments.
#[derive(Clone, Debug)]
pub struct Test {
    pub input: Input,
    pub budget: Allowance,
}

/// What each judge may spend on one test. A judge that has nothing is not asked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    /// Moves of the plain search.
    pub negamax: u64,
    /// Moves of the second search: with cut-offs, or by Grundy numbers.
    pub faster: u64,
    /// Processor time of `solve` or the reference.
    pub own: Duration,
    /// Whether the input may well be beyond the judges, so that a hang or a crash is no fault.
    pub may_be_too_large: bool,
    /// Whether nothing that was worked out for other inputs may be used.
    pub is_alone: bool,
}

impl Allowance {
    pub fn moves(self) -> u64 {
        self.negamax.max(self.faster)
    }

    /// The greater of each two.
    pub fn or(self, other: Self) -> Self {
        Self {
            negamax: self.negamax.max(other.negamax),
            faster: self.faster.max(other.faster),
            own: self.own.max(other.own),
            ..self
        }
    }
}

impl RulesCase {
    pub(crate) fn inputs(&self) -> Vec<&Input> {
        self.tests.iter().map(|test| &test.input).collect()
    }

    /// The number of its integers and letters.
    pub(crate) fn weight(&self) -> usize {
        self.tests.iter().map(|test| test.input.weight()).sum()
    }

    pub(crate) fn size(&self) -> usize {
        self.tests.iter().map(|test| test.input.size()).max().unwrap_or(0)
    }
}

impl From<Test> for RulesCase {
    fn from(test: Test) -> Self {
        Self { tests: vec![test] }
    }
}

/// The fewest tests, and then the simplest.
impl Ord for RulesCase {
    fn cmp(&self, other: &Self) -> Ordering {
        let inputs = self.tests.iter().map(|test| &test.input);
        let others = other.tests.iter().map(|test| &test.input);
        self.tests.len().cmp(&other.tests.len()).then_with(|| inputs.cmp(others))
    }
}

impl PartialOrd for RulesCase {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Test {
    fn eq(&self, other: &Self) -> bool {
        self.input == other.input
    }
}

impl Eq for Test {}
