//! A compact test set for a judge.

use std::slice;
use std::time::Duration;

use wording_model::{Caps, Type};

use crate::answer::Answer;
use crate::cases::Cases;
use crate::coverage::Coverage;
use crate::game::GameModule;
use crate::hardness::HuntLength;
use crate::subject::{Label, Standing, Subject};
use crate::sweep::{Extent, Sweep};
use crate::sweepable::Halt;

/// The search for cases with a given answer goes through this part of a sweep.
const SEARCH_SHARE: u64 = 50;
/// It ends sooner after so many cases that nothing can judge, since those are the costliest.
const MOST_UNJUDGED: usize = 12;
/// Or once it has taken the oracle this long, for an answer that costly cases never have.
const SEARCH_TIME: Duration = Duration::from_secs(4);
/// The items of the one case that each style gives for each answer, at most.
const MODEST: usize = 300;
/// The full-size cases for each answer.
const FULL_SIZE: usize = 3;
/// A game with more answers than this has scores, and no answer is looked for in particular.
const FEW_ANSWERS: usize = 3;

/// The inputs with many tests that a suite gets: a profile, and the numbers of its cases.
const MANY_TESTS: [(&str, [u64; 3]); 3] =
    [("small", [2, 5, 8]), ("medium", [1, 3, 5]), ("max", [0, 1, 2])];

/// The hunt for a suite, and the cases that are taken from it.
const HUNT: HuntLength = HuntLength::Trials(2_000);
const HARD: usize = 8;

/// A test set.
pub struct Suite<P> {
    /// The examples, then from least to greatest: edge cases, a case against each known-bad solver,
    /// cases in each style and full-size ones. Each player wins half of them, as far as the limits
    /// allow.
    pub cases: Vec<P>,
    /// What they are like.
    pub coverage: Coverage,
    /// The known-bad solvers that no case was found against.
    pub escaped: Vec<Label>,
}

struct Chooser<'a, G> {
    game: &'a G,
    seed: u64,
    /// With one test in a position.
    caps: Caps,
}

pub(crate) fn suite<G: GameModule>(
    game: &G,
    seed: u64,
    caps: Caps,
) -> Result<Suite<G::Position>, Halt> {
    let chooser = Chooser { game, seed, caps: Caps { many_tests: false, ..caps } };
    let (mut cases, escaped) = chooser.against_known_bad()?;
    cases.extend(chooser.edges()?);
    cases.extend(chooser.in_every_style()?);
    cases.extend(chooser.hard()?);
    let is_within = |case: &G::Position| game.breach(case, caps).is_none();
    let mut suite = chooser.first(&Cases::Examples, u64::MAX)?;
    suite.retain(is_within);
    let examples = suite.len();
    cases.retain(|case| is_within(case) && !suite.contains(case));
    suite.append(&mut distinct(cases));
    if game.facts().problem.signature.answer == Type::Bool {
        suite.append(&mut distinct(chooser.balance(&suite)?));
    }
    if caps.many_tests {
        suite.append(&mut chooser.with_many_tests()?);
    }
    suite[examples..].sort_unstable();
    let mut coverage = Coverage::default();
    for case in &suite {
        game.cover(case, &game.judge_one(case)?, &mut coverage);
    }
    Ok(Suite { cases: suite, coverage, escaped })
}

fn distinct<P: Ord>(mut positions: Vec<P>) -> Vec<P> {
    positions.sort_unstable();
    positions.dedup();
    positions
}

impl<G: GameModule> Chooser<'_, G> {
    fn truth(&self, position: &G::Position) -> Result<Option<Answer>, Halt> {
        Ok(self.game.judge_one(position)?.into_answer().filter(Answer::is_whole))
    }

    /// The cases with the first `count` numbers.
    fn first(&self, cases: &Cases, count: u64) -> Result<Vec<G::Position>, Halt> {
        let source = self.game.source(cases, self.seed, self.caps)?;
        (0..source.len.min(count)).filter_map(|number| source.make(number).transpose()).collect()
    }

    /// The first `count` cases of a profile that are `wanted`, or as many as the search finds.
    fn draw(
        &self,
        profile: &'static str,
        items: Option<usize>,
        count: usize,
        wanted: impl Fn(&G::Position, &Answer) -> bool,
    ) -> Result<Vec<G::Position>, Halt> {
        let cases = Cases::Drawn { profiles: vec![profile], items };
        let source = self.game.source(&cases, self.seed, self.caps)?;
        let mut found = Vec::new();
        let mut unjudged = 0;
        let mut time = Duration::ZERO;
        for number in 0..self.game.facts().space.sweep_cases / SEARCH_SHARE {
            if found.len() == count || unjudged == MOST_UNJUDGED || time > SEARCH_TIME {
                break;
            }
            let Some(position) = source.make(number)? else { continue };
            let mut judgements = Vec::new();
            time += self.game.judge(slice::from_ref(&position), &mut judgements)?;
            match judgements.remove(0).into_answer() {
                Some(truth) if wanted(&position, &truth) => found.push(position),
                Some(_) => {}
                None => unjudged += 1,
            }
        }
        Ok(found)
    }

    /// What long hunts have found, and what a short one does.
    fn hard(&self) -> Result<Vec<G::Position>, Halt> {
        let mut hunted = self.first(&Cases::Hunted, HARD as u64)?;
        hunted.extend(self.game.hardest(self.seed, self.caps, HUNT, HARD)?);
        let judged =
            |position| self.truth(&position).map(|truth| truth.and(Some(position))).transpose();
        hunted.into_iter().filter_map(judged).collect()
    }

    /// For each answer, the greatest of a few cases in each style, and some at the limits.
    fn in_every_style(&self) -> Result<Vec<G::Position>, Halt> {
        let mut cases = Vec::new();
        for (answer, times) in self.answers()? {
            let has_it =
                |_: &G::Position, truth: &Answer| answer.as_ref().is_none_or(|want| want == truth);
            for style in &self.game.facts().space.styles {
                let mut drawn = self.draw(style, Some(MODEST), 5 * times, has_it)?;
                drawn.sort_unstable();
                cases.extend(drawn.into_iter().rev().take(times));
            }
            cases.extend(self.draw("max", None, FULL_SIZE * times, has_it)?);
        }
        Ok(cases)
    }

    /// The answers that cases are sought for, each with its share. `None` stands for any.
    fn answers(&self) -> Result<Vec<(Option<Answer>, usize)>, Halt> {
        let mut answers = Vec::new();
        if self.game.facts().problem.signature.answer == Type::Bool {
            answers.extend([false, true].map(Answer::from));
        } else {
            for position in self.draw("small", None, usize::MAX, |_, _| true)? {
                answers.extend(self.truth(&position)?.filter(|truth| !answers.contains(truth)));
            }
        }
        Ok(match answers.len() {
            ..=FEW_ANSWERS => answers.into_iter().map(|answer| (Some(answer), 1)).collect(),
            _ => vec![(None, 2)],
        })
    }

    /// Small cases that make up for the rarer answer.
    fn balance(&self, suite: &[G::Position]) -> Result<Vec<G::Position>, Halt> {
        let mut wins = 0;
        for case in suite {
            wins += usize::from(self.truth(case)? == Some(true.into()));
        }
        let rarer = Answer::from(2 * wins < suite.len());
        let wanted = |case: &G::Position, truth: &Answer| *truth == rarer && !suite.contains(case);
        self.draw("small", None, suite.len().abs_diff(2 * wins), wanted)
    }

    /// The least positions there are, in every spelling: those of up to two items, or if there are
    /// none, the first few of the least size that has any.
    fn edges(&self) -> Result<Vec<G::Position>, Halt> {
        const MOST: usize = 12;
        let Some(size) = (2..64).find(|&size| self.game.shapes(size).is_ok()) else {
            return Ok(Vec::new());
        };
        let mut edges = self.first(&Cases::Shapes(size), 1_000)?;
        edges.truncate(MOST);
        Ok(edges)
    }

    /// Inputs with several tests, all of them judged, if the game has any such.
    fn with_many_tests(&self) -> Result<Vec<G::Position>, Halt> {
        let mut found = Vec::new();
        for (profile, numbers) in MANY_TESTS {
            let Some(profile) = self.game.facts().profile(profile) else { continue };
            let cases = Cases::of_profile(profile);
            let source =
                self.game.source(&cases, self.seed, Caps { many_tests: true, ..self.caps })?;
            for number in numbers {
                let Some(position) = source.make(number)? else { continue };
                if !self.game.split(&position).is_empty() {
                    found.extend(self.game.judged_part(&position)?);
                }
            }
        }
        Ok(found)
    }

    fn against_known_bad(&self) -> Result<(Vec<G::Position>, Vec<Label>), Halt> {
        let solvers = self.game.solvers().iter();
        let (labels, subjects): (Vec<Label>, Vec<&dyn Subject<G::Position>>) = solvers
            .filter(|solver| solver.label.standing == Standing::KnownBad)
            .map(|solver| (solver.label, &*solver.subject))
            .unzip();
        let mut found = Vec::new();
        let mut escaped = Vec::new();
        if subjects.is_empty() {
            return Ok((found, escaped));
        }
        let mixed = Cases::of_profile("mixed");
        let source = self.game.source(&mixed, self.seed, self.caps)?;
        let limit = self.game.facts().space.sweep_cases / 5;
        let sweep = Sweep {
            admits: &|position| self.game.breach(position, self.caps).is_none(),
            extent: Extent { limit, until_caught: true, ..Extent::ALL },
            ..Sweep::new(self.game, &subjects)
        };
        let outcome = sweep.run(&source, |_| ());
        for (label, record) in labels.into_iter().zip(outcome.records) {
            match record.caught {
                Some(caught) => found.push(caught.counterexample.position),
                None => escaped.push(label),
            }
        }
        outcome.halt.map_or(Ok((found, escaped)), Err)
    }
}
