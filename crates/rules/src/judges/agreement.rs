//! Tests the judges against each other, and against themselves.

use std::sync::Arc;
use std::time::Duration;

use wording_dice::Dice;
use wording_engine::explanation::clip;
use wording_engine::{Agreement, Answer, Authority, Halt, Judge, Judgement, Opinion, Said};

use super::{OwnJudge, Search, Solve};
use crate::position::{Budget, Position, Test};
use crate::python::RulesFile;
use crate::rulebook::Rulebook;
use crate::rules::Rules;

/// The least inputs in the sample, and then the random ones of each level.
const LEAST: usize = 128;
const FOR_SEARCHES: [usize; 2] = [100, 12];
const FOR_OWN_JUDGE: [usize; 3] = [400, 80, 6];
/// The moves that each search gets for them at least, so that the two have inputs in common.
const COMMON_MOVES: u64 = 3_000;
/// The sample doubles so many times, unless the judges have taken this long before.
const ROUNDS: u32 = 7;
const TIME: Duration = Duration::from_millis(1_000);
/// The user's own judge is started afresh for each test of an input that has no more than these.
const FEW_TESTS: usize = 8;
/// The inputs that are asked again in another order.
const REPEATED: u64 = 40;
/// The moves for a second opinion on an answer of the user's own judge, and on one of minimax.
const SECOND_OPINION: u64 = 600_000;
const SECOND_SEARCH: u64 = 50_000;
/// Characters of an answer that a message shows.
const SHOWN: usize = 100;

const ADVICE: &str = "state leaks from one case into the next. Keep no input in a global variable or \
    behind a cache that outlives a case, and leave nothing to chance";

impl Agreement<Test> for Rules {
    /// It doubles round by round, so that it has some of each kind wherever it ends.
    fn sample(&self, candidate: Authority) -> Result<Vec<Test>, Halt> {
        let own = self.judges.own.as_ref().filter(|_| candidate != Authority::Minimax);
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
            opinions.extend(self.judges.searches[0].judge(&asked)?);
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
        if self.agree(test, truth, answer)? {
            return Ok(());
        }
        let dispute = format!(
            "{} says {}, but {} says {}",
            other.name(),
            show(answer),
            trusted.name(),
            show(truth)
        );
        let message = match other.authority() {
            Authority::Minimax => self.book.at("moves", &format!("{dispute}, so {ADVICE}")),
            Authority::Solve => {
                self.book.at("solve", &format!("`solve` is wrong, or the rules are: {dispute}"))
            }
            Authority::Reference => format!("{dispute}, so it or the rules are wrong"),
        };
        Err(self.book.blame(&message, &test.input))
    }
}

impl Rules {
    /// Halts unless each judge agrees with those before it, and the first with itself.
    pub(crate) fn test_all_judges(&self) -> Result<(), Halt> {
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
        let least = self.surveyed.iter().take(share(LEAST).end).skip(share(LEAST).start);
        let mut tests: Vec<Test> = least.map(|input| self.least_test(input)).collect();
        for (level, &count) in counts.iter().enumerate() {
            for case in share(count) {
                let dice = &mut Dice::new(0, case as u64);
                tests.push(self.draw_in_level(level, &self.book.description, dice)?);
            }
        }
        let common = Budget { negamax: COMMON_MOVES, cutoffs: COMMON_MOVES, ..Budget::default() };
        tests.iter_mut().for_each(|test| test.budget = test.budget.or(common));
        Ok(tests)
    }

    /// State that leaks makes an answer depend on the inputs before it.
    fn ask_again_backwards(&self) -> Result<(), Halt> {
        let fresh = Arc::new(Rulebook::load(RulesFile { note: |_| (), ..self.book.file.clone() })?);
        let (judge, afresh): (&dyn Judge<Test>, Arc<dyn Judge<Test>>) =
            match (&self.judges.searches[..], &self.judges.own) {
                ([plain, ..], _) => (&**plain, Search::new(&fresh, plain.method)),
                ([], Some(own)) if own.authority() == Authority::Solve => (
                    &**own,
                    OwnJudge::new(&fresh, Arc::new(Solve::new(&fresh, &self.surveyed[0])?)),
                ),
                // A reference is asked again wherever a solution disagrees with it.
                _ => return Ok(()),
            };
        let draw = |case| self.draw_in_level(0, &self.book.description, &mut Dice::new(0, case));
        let mut tests: Vec<Test> = (0..REPEATED).map(draw).collect::<Result<_, _>>()?;
        let mut before = Vec::new();
        let mut time = Duration::ZERO;
        for test in &tests {
            let opinion = judge.judge(&[test])?.remove(0);
            time += opinion.time;
            before.push(opinion.answer);
            if time > TIME / 3 {
                break;
            }
        }
        tests.truncate(before.len());
        tests.iter_mut().for_each(|test| test.budget.is_alone = self.judges.has_minimax());
        let backwards: Vec<&Test> = tests.iter().rev().collect();
        for ((test, again), before) in
            backwards.iter().zip(afresh.judge(&backwards)?).zip(before.iter().rev())
        {
            if let (Some(before), Some(again)) = (before, &again.answer) {
                self.must_not_vary(judge.name(), test, before, again)?;
            }
        }
        Ok(())
    }

    /// Judges each test of a position again with nothing remembered, by every judge that can. Returns
    /// whether minimax has borne all the answers out.
    pub(crate) fn second_opinion(&self, position: &Position) -> Result<bool, Halt> {
        let tests: Vec<&Test> = position.tests.iter().collect();
        let mut by_minimax = true;
        for (test, (first, _)) in tests.iter().zip(self.judges.oracle.judge(&tests, self)?) {
            let Judgement::By(authority, answer) = first else { continue };
            let moves =
                if authority == Authority::Minimax { SECOND_SEARCH } else { SECOND_OPINION };
            let moves = moves / tests.len() as u64;
            let moves = if self.judges.has_minimax() && self.is_near(&test.input, moves)? {
                moves
            } else {
                0
            };
            // Each start of a process is for one test, which is too slow for many.
            let own = if authority == Authority::Minimax || tests.len() > FEW_TESTS {
                Duration::ZERO
            } else {
                test.budget.own
            };
            let budget = Budget {
                negamax: moves,
                cutoffs: moves,
                own,
                may_be_too_large: true,
                is_alone: true,
            };
            let alone = Test { input: test.input.clone(), budget };
            self.judges.oracle.cross_check(&alone, self)?;
            match (self.judges.oracle.judge(&[&alone], self)?.remove(0).0, &self.judges.own) {
                (Judgement::By(second, again), _) if second == authority => {
                    let own = self.judges.own.as_ref().filter(|_| second != Authority::Minimax);
                    self.must_not_vary(
                        own.map_or("minimax", |own| own.name()),
                        test,
                        &answer,
                        &again,
                    )?;
                    by_minimax &= second == Authority::Minimax;
                }
                (Judgement::By(_, truth), Some(own)) => {
                    self.compare(&alone, (&*self.judges.searches[0], &truth), (&**own, &answer))?;
                }
                _ => by_minimax &= authority == Authority::Minimax,
            }
        }
        Ok(by_minimax)
    }

    fn must_not_vary(
        &self,
        judge: &str,
        test: &Test,
        before: &Answer,
        again: &Answer,
    ) -> Result<(), Halt> {
        if self.agree(test, before, again)? {
            return Ok(());
        }
        let what = format!(
            "{judge} says {} afresh, but {} after other inputs, so {ADVICE}",
            show(again),
            show(before)
        );
        let function = if self.judges.has_minimax() { "start" } else { "solve" };
        Err(self.book.blame(&self.book.at(function, &what), &test.input))
    }
}

fn show(answer: &Answer) -> String {
    clip(&answer.to_string(), SHOWN)
}
