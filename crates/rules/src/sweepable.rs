//! Judges, compares and shrinks the positions of a rules file.

use std::collections::HashSet;
use std::slice;
use std::time::Duration;

use wording_engine::{Answer, Coverage, Halt, Judgement, Sweepable};
use wording_model::{Failure, Shrinker, Spent};

use crate::cache::lock;
use crate::cases::LONGEST;
use crate::position::{RulesCase, Test};
use crate::rules::Rules;

/// The judgement of each test.
fn of_each(judgement: &Judgement) -> &[Judgement] {
    match judgement {
        Judgement::Each(tests) => tests,
        one => slice::from_ref(one),
    }
}

fn truth(judgement: &Judgement) -> Option<&Answer> {
    match judgement {
        Judgement::By(_, answer) => Some(answer),
        _ => None,
    }
}

impl Rules {
    fn shrink_test(
        &self,
        shrinker: &mut Shrinker<'_, RulesCase>,
        index: usize,
    ) -> Result<(), Spent> {
        let test = shrinker.best().tests[index].clone();
        let mut outcome = Ok(());
        self.book.description.shrink(&test.input, &mut |input| {
            let mut offer = || {
                // Whatever halts the judges will do so again once the shrinker has ended.
                let shrunk =
                    self.panel.effort.shrunk_test(input.clone(), test.budget).map_err(|_| Spent)?;
                let mut candidate = shrinker.best().clone();
                candidate.tests[index] = shrunk;
                shrinker.offer(candidate)
            };
            offer().inspect_err(|&spent| outcome = Err(spent)).ok()
        });
        outcome
    }
}

impl Sweepable for Rules {
    type Position = RulesCase;

    fn judge(
        &self,
        batch: &[RulesCase],
        judgements: &mut Vec<Judgement>,
    ) -> Result<Duration, Halt> {
        let tests: Vec<&Test> = batch.iter().flat_map(|position| &position.tests).collect();
        let judged = self.panel.judge_tests(&tests)?;
        // An input that comes up again costs nothing again.
        let mut seen = HashSet::new();
        let times = tests.iter().zip(&judged).filter(|(test, _)| seen.insert(&test.input));
        let time = times.map(|(_, (_, time))| *time).sum();
        let mut judged = judged.into_iter().map(|(judgement, _)| judgement);
        for position in batch {
            judgements.push(
                self.panel.join_judgements(judged.by_ref().take(position.tests.len()).collect()),
            );
        }
        Ok(time)
    }

    /// The fewest tests, and then each as small as it gets.
    fn shrink(&self, shrinker: &mut Shrinker<'_, RulesCase>) -> Result<(), Spent> {
        shrinker.each_range(
            |position| position.tests.len(),
            |shrinker, range| {
                shrinker.attempt(|best| {
                    let tests = [&best.tests[..range.start], &best.tests[range.end..]].concat();
                    (!tests.is_empty()).then_some(RulesCase { tests })
                })
            },
        )?;
        let count = shrinker.best().tests.len();
        (0..count).rev().try_for_each(|index| self.shrink_test(shrinker, index))
    }

    fn weight(&self, position: &RulesCase) -> usize {
        position.weight()
    }

    fn size(&self, position: &RulesCase) -> usize {
        position.size()
    }

    fn fault(
        &self,
        position: &RulesCase,
        judgement: &Judgement,
        answer: &Answer,
    ) -> Result<Option<Failure>, Halt> {
        let truths: Vec<Option<&Answer>> = of_each(judgement).iter().map(truth).collect();
        self.panel.checker.find_fault(&position.tests, &truths, answer)
    }

    /// An input of very many tests is filled with copies, and those count once.
    fn cover(&self, position: &RulesCase, judgement: &Judgement, coverage: &mut Coverage) {
        let mut seen = HashSet::new();
        let undecided = lock(&self.panel.checker.undecided);
        let has_copies = position.tests.len() > LONGEST;
        for (test, judgement) in position.tests.iter().zip(of_each(judgement)) {
            if has_copies && !seen.insert(&test.input) {
                continue;
            }
            let is_undecided = undecided.contains(&test.input);
            coverage.undecided += u64::from(is_undecided);
            let judgement = if is_undecided { &Judgement::Unjudged } else { judgement };
            coverage.count(judgement, test.input.size());
            let region = match judgement {
                Judgement::By(kind, _) if kind.is_search() => &mut coverage.within_minimax,
                Judgement::By(..) => &mut coverage.beyond_minimax,
                _ => &mut coverage.beyond_judges,
            };
            // Where `valid` leaves only one item over and over, a case has not tried its length.
            let is_flat = self.book.defines("valid") && self.book.description.is_flat(&test.input);
            if !is_flat || region.greatest.is_empty() {
                region.include(&self.book.description.measure(&test.input));
            }
            if *judgement != Judgement::Unjudged {
                self.panel.generator.hunter.count(&test.input, &mut coverage.extremes);
            }
        }
        if position.tests.len() > 1 {
            coverage.most_tests = coverage.most_tests.max(position.tests.len());
        }
    }

    fn cross_check(&self, position: &RulesCase) -> Result<bool, Halt> {
        self.panel.second_opinion(position)
    }

    fn is_valid(&self, position: &RulesCase) -> Result<bool, Halt> {
        let inputs: Vec<_> = position.tests.iter().map(|test| &test.input).collect();
        Ok(!self.book.validity(&inputs)?.contains(&false))
    }

    fn split(&self, position: &RulesCase) -> Vec<RulesCase> {
        match &position.tests[..] {
            [_] => Vec::new(),
            tests => tests.iter().cloned().map(RulesCase::from).collect(),
        }
    }
}
