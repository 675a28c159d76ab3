//! A compact test set for a judge.

use wording_call::{Type, Value};
use wording_dice::Dice;

use crate::cases::{Caps, Cases};
use crate::module::{GameModule, source};
use crate::referee::Halt;
use crate::source::Source;
use crate::subject::{Label, Standing, Subject};
use crate::sweep::{Extent, Sweep};

/// The search for cases with a given answer goes through this part of a sweep.
const SEARCH_SHARE: u64 = 50;
/// It ends sooner after so many cases that nothing can judge, since those are the costliest.
const MOST_UNJUDGED: usize = 12;
/// The items of the one case that each style gives for each answer, at most.
const MODEST: usize = 300;
/// The full-size cases for each answer.
const FULL_SIZE: usize = 3;
/// A game with more answers than this has scores, and no answer is looked for in particular.
const FEW_ANSWERS: usize = 3;

struct Chooser<'a, G> {
    game: &'a G,
    seed: u64,
    caps: Caps,
}

/// The examples, then from least to greatest: edge cases, a case against each known-bad solver,
/// cases in each style and full-size ones. Each player wins half of them, as far as the limits allow.
/// Also returns the known-bad solvers that it found no case against.
pub(crate) fn suite<G: GameModule>(
    game: &G,
    seed: u64,
    caps: Caps,
) -> Result<(Vec<G::Position>, Vec<Label>), Halt> {
    let (chooser, facts) = (Chooser { game, seed, caps }, game.facts());
    let (mut cases, escaped) = chooser.against_known_bad()?;
    cases.extend(chooser.edges()?);
    for (answer, times) in chooser.answers()? {
        let has_it = |_: &G::Position, truth: &Value| answer.as_ref().is_none_or(|it| it == truth);
        for style in &facts.styles {
            let mut drawn = chooser.draw(style, Some(MODEST), 5 * times, has_it)?;
            drawn.sort_unstable();
            cases.extend(drawn.into_iter().rev().take(times));
        }
        cases.extend(chooser.draw("max", None, FULL_SIZE * times, has_it)?);
    }
    let within = |case: &G::Position| game.breach(case, caps).is_none();
    let mut suite: Vec<_> = game.examples().into_iter().filter(within).collect();
    let examples = suite.len();
    cases.retain(|case| within(case) && !suite.contains(case));
    cases.sort_unstable();
    cases.dedup();
    suite.append(&mut cases);
    if facts.problem.signature.answer == Type::Bool {
        let mut extra = chooser.balance(&suite)?;
        extra.sort_unstable();
        extra.dedup();
        suite.append(&mut extra);
    }
    suite[examples..].sort_unstable();
    Ok((suite, escaped))
}

impl<G: GameModule> Chooser<'_, G> {
    /// The first `count` cases of a profile that are `wanted`, or as many as the search finds.
    fn draw(
        &self,
        profile: &str,
        items: Option<usize>,
        count: usize,
        wanted: impl Fn(&G::Position, &Value) -> bool,
    ) -> Result<Vec<G::Position>, Halt> {
        let generate = self.game.generator(profile, self.caps.and(Caps { items, ..self.caps }));
        let (mut found, mut unjudged) = (Vec::new(), 0);
        for case in 0..self.game.facts().sweep_cases / SEARCH_SHARE {
            if found.len() == count || unjudged == MOST_UNJUDGED {
                break;
            }
            let mut position = G::Position::default();
            generate(&mut position, &mut Dice::new(self.seed, case))?;
            match self.game.judge_one(&position)?.answer() {
                Some(truth) if wanted(&position, truth) => found.push(position),
                Some(_) => {}
                None => unjudged += 1,
            }
        }
        Ok(found)
    }

    /// The answers that cases are sought for, each with its share. `None` stands for any.
    fn answers(&self) -> Result<Vec<(Option<Value>, usize)>, Halt> {
        let mut answers = Vec::new();
        if self.game.facts().problem.signature.answer == Type::Bool {
            answers.extend([false, true].map(Value::Bool));
        } else {
            for position in self.draw("small", None, usize::MAX, |_, _| true)? {
                let truth = self.game.judge_one(&position)?.answer().cloned();
                answers.extend(truth.filter(|truth| !answers.contains(truth)));
            }
        }
        Ok(match answers.len() {
            ..=FEW_ANSWERS => answers.into_iter().map(|answer| (Some(answer), 1)).collect(),
            _ => vec![(None, 2)],
        })
    }

    /// Small cases that make up for the rarer answer.
    fn balance(&self, suite: &[G::Position]) -> Result<Vec<G::Position>, Halt> {
        let mut judgements = Vec::new();
        self.game.judge(suite, &mut judgements)?;
        let wins = judgements.iter().filter(|it| it.answer() == Some(&Value::Bool(true))).count();
        let rarer = Value::Bool(2 * wins < suite.len());
        let wanted = |case: &G::Position, truth: &Value| *truth == rarer && !suite.contains(case);
        self.draw("small", None, suite.len().abs_diff(2 * wins), wanted)
    }

    /// The least positions there are, in every spelling: those of up to two items, or if there are
    /// none, the first few of the least size that has any.
    fn edges(&self) -> Result<Vec<G::Position>, Halt> {
        const MOST: usize = 12;
        let (mut edges, mut position) = (Vec::new(), G::Position::default());
        let sizes = (2..64).filter_map(|size| Some((size, self.game.shapes(size).ok()?)));
        if let Some((size, shapes)) = sizes.into_iter().next() {
            for index in 0..(shapes * self.game.facts().spellings).min(1_000) {
                if edges.len() < MOST && self.game.spell(&mut position, size, index)? {
                    edges.push(position.clone());
                }
            }
        }
        Ok(edges)
    }

    fn against_known_bad(&self) -> Result<(Vec<G::Position>, Vec<Label>), Halt> {
        let solvers = self.game.solvers().iter();
        let (labels, subjects): (Vec<Label>, Vec<&dyn Subject<G::Position>>) = solvers
            .filter(|solver| solver.label.standing == Standing::KnownBad)
            .map(|solver| (solver.label, &*solver.subject))
            .unzip();
        let (mut found, mut escaped) = (Vec::new(), Vec::new());
        if subjects.is_empty() {
            return Ok((found, escaped));
        }
        let mixed = Cases::of_profile("mixed");
        let none = || Source::list(Vec::new());
        let source = source(self.game, &mixed, self.seed, Some(self.caps), none)?;
        let limit = self.game.facts().sweep_cases / 5;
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
