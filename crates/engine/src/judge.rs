//! Whatever knows a true answer.
//!
//! A judge answers a position within a budget, or declines. A game has judges in order of trust, and
//! the oracle is that list: a position goes to the first who will answer. No judge is heard before it
//! has agreed with those ahead of it, on positions that both can follow.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::answer::Answer;
use crate::sweepable::Halt;

/// The kinds of judge that reports tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JudgeKind {
    /// A search that knows nothing but the rules.
    Minimax,
    /// A search that follows each part of a sum of games alone.
    Grundy,
    /// A rules file's own `solve`.
    Solve,
    /// Any other faster method: a built-in game's, or the user's program.
    Reference,
}

impl JudgeKind {
    /// Whether it works from the rules alone.
    pub fn is_search(self) -> bool {
        matches!(self, Self::Minimax | Self::Grundy)
    }
}

/// The true answer for a position, and what found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// A judge has answered.
    By(JudgeKind, Answer),
    /// None could. A subject still has to answer, in time and without a crash.
    Unjudged,
    /// The position has several tests, and each was judged by itself.
    Each(Vec<Judgement>),
}

impl Judgement {
    /// Whether every test has been judged.
    #[inline]
    pub fn is_whole(&self) -> bool {
        match self {
            Self::By(..) => true,
            Self::Unjudged => false,
            Self::Each(tests) => !tests.contains(&Self::Unjudged),
        }
    }

    /// The true answer, as far as it is known.
    pub fn into_answer(self) -> Option<Answer> {
        match self {
            Self::By(_, answer) => Some(answer),
            Self::Unjudged => None,
            Self::Each(tests) => {
                let answers: Vec<_> = tests.into_iter().map(Self::into_answer).collect();
                answers.iter().any(Option::is_some).then_some(Answer::Each(answers))
            }
        }
    }
}

/// What one judge makes of one position.
#[derive(Clone, Debug, Default)]
pub struct Opinion {
    /// `None` if it declines.
    pub answer: Option<Answer>,
    /// The processor time that it took.
    pub time: Duration,
}

/// One way to find true answers. A position carries its own budget.
pub trait Judge<P>: Send + Sync {
    /// What messages call it.
    fn name(&self) -> &str;

    /// What reports count it as.
    fn kind(&self) -> JudgeKind;

    /// Whether the position's budget lets it try at all.
    fn may_try(&self, position: &P) -> bool;

    /// An opinion on each position.
    fn judge(&self, batch: &[&P]) -> Result<Vec<Opinion>, Halt>;
}

/// What a game brings to the testing of one judge against another.
pub trait Agreement<P> {
    /// Positions that a judge of this kind, and those ahead of it, should be able to follow.
    fn sample(&self, candidate: JudgeKind) -> Result<Vec<P>, Halt>;

    /// Halts unless the second judge's answer is as right as the first one's.
    fn compare(&self, position: &P, trusted: Said<'_, P>, other: Said<'_, P>) -> Result<(), Halt>;
}

/// A judge, and its answer.
pub type Said<'a, P> = (&'a dyn Judge<P>, &'a Answer);

/// Judges, the most trusted first.
pub struct Oracle<P> {
    judges: Vec<Arc<dyn Judge<P>>>,
    /// How many of them, from the first on, may be heard.
    trusted: Mutex<usize>,
}

/// The index of the judge that has answered a position, and what all who tried have made of it.
type Heard = (Option<usize>, Opinion);

impl<P> Oracle<P> {
    /// The first is trusted as it is.
    pub fn new(judges: Vec<Arc<dyn Judge<P>>>) -> Self {
        Self { judges, trusted: Mutex::new(1) }
    }

    /// A judgement for each position, and the processor time that it took.
    pub fn judge(
        &self,
        batch: &[&P],
        agreement: &dyn Agreement<P>,
    ) -> Result<Vec<(Judgement, Duration)>, Halt> {
        let heard = self.hear(self.judges.len(), batch, |index| self.test(index + 1, agreement))?;
        let judged = heard.into_iter().map(|(index, opinion)| match index.zip(opinion.answer) {
            Some((index, answer)) => {
                (Judgement::By(self.judges[index].kind(), answer), opinion.time)
            }
            None => (Judgement::Unjudged, opinion.time),
        });
        Ok(judged.collect())
    }

    /// Tests every judge now, whether or not it will be needed.
    pub fn test_all(&self, agreement: &dyn Agreement<P>) -> Result<(), Halt> {
        self.test(self.judges.len(), agreement)
    }

    /// Asks every judge, and returns how many have answered. They all have to agree.
    pub fn cross_check(&self, position: &P, agreement: &dyn Agreement<P>) -> Result<usize, Halt> {
        let mut witnesses = Vec::new();
        for judge in self.judges.iter().filter(|judge| judge.may_try(position)) {
            let answer = judge.judge(&[position])?.remove(0).answer;
            witnesses.extend(answer.map(|answer| (&**judge, answer)));
        }
        for (judge, answer) in witnesses.iter().skip(1) {
            let (first, truth) = &witnesses[0];
            agreement.compare(position, (*first, truth), (*judge, answer))?;
        }
        Ok(witnesses.len())
    }

    /// Passes positions down the first `count` judges. `admit` is called before one is asked.
    fn hear(
        &self,
        count: usize,
        batch: &[&P],
        admit: impl Fn(usize) -> Result<(), Halt>,
    ) -> Result<Vec<Heard>, Halt> {
        let mut heard: Vec<Heard> = vec![Default::default(); batch.len()];
        for (index, judge) in self.judges[..count].iter().enumerate() {
            let is_open = |&place: &usize| heard[place].0.is_none() && judge.may_try(batch[place]);
            let places: Vec<usize> = (0..batch.len()).filter(is_open).collect();
            if places.is_empty() {
                continue;
            }
            admit(index)?;
            let open: Vec<&P> = places.iter().map(|&place| batch[place]).collect();
            for (place, opinion) in places.into_iter().zip(judge.judge(&open)?) {
                let time = heard[place].1.time + opinion.time;
                let by = opinion.answer.is_some().then_some(index);
                heard[place] = (by, Opinion { time, ..opinion });
            }
        }
        Ok(heard)
    }

    /// Makes sure that each of the first `count` judges has agreed with those ahead of it.
    fn test(&self, count: usize, agreement: &dyn Agreement<P>) -> Result<(), Halt> {
        let mut trusted = self.trusted.lock().unwrap_or_else(PoisonError::into_inner);
        while *trusted < count {
            let judge = &*self.judges[*trusted];
            let sample = agreement.sample(judge.kind())?;
            let sample: Vec<&P> = sample.iter().collect();
            let truths = self.hear(*trusted, &sample, |_| Ok(()))?;
            let opinions = judge.judge(&sample)?;
            for ((position, (index, truth)), opinion) in sample.iter().zip(truths).zip(opinions) {
                if let (Some(index), Some(truth), Some(answer)) =
                    (index, truth.answer, opinion.answer)
                {
                    agreement.compare(
                        position,
                        (&*self.judges[index], &truth),
                        (judge, &answer),
                    )?;
                }
            }
            *trusted += 1;
        }
        Ok(())
    }
}
