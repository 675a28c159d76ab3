//! The smallest inputs, each with a number.
//!
//! Those of size N have sizes of up to N and lists of up to N items. Letters and narrow integers
//! take every value, and other integers their N plainest. In a list that has to be longer than N,
//! only the last N items vary. A tree or a graph is written in one way only.

use std::collections::{BTreeSet, HashSet};
use std::iter;

use crate::bound::Scope;
use crate::counting::{digits, product};
use crate::description::Description;
use crate::input::{Draft, Input};
use crate::kind::Resize;

/// More choices of sizes than this count as too many to number.
const MOST_CHOICES: usize = 1 << 18;
/// Among the numbered graphs that are few enough to list, more than one in so many is valid.
const SPARSEST: u64 = 64;
/// The numbers at the end of an input that [`Description::least`] raises one by one.
const RAISED: usize = 24;

impl Description {
    /// The number of inputs of a size, at most `u64::MAX`, with any that [`nth`](Self::nth) skips.
    pub fn count(&self, size: u32) -> u64 {
        self.count_all(size.into())
    }

    /// One of them, unless it is invalid. Each parameter goes from short and plain to long, the last
    /// one fastest.
    pub fn nth(&self, size: u32, mut index: u64) -> Option<Input> {
        let breadth = size.into();
        for sizes in self.choices(breadth).take(MOST_CHOICES) {
            match index.checked_sub(self.count_at(&sizes, breadth)) {
                Some(rest) => index = rest,
                None => return self.nth_at(&sizes, breadth, index),
            }
        }
        None
    }

    /// Every input, in ascending order, if there are at most `most`.
    pub fn all(&self, most: usize) -> Option<Vec<Input>> {
        let has_gaps = self.schema.parameters.iter().any(|parameter| parameter.kind.has_gaps());
        // With sizes, the same values may come up more than once.
        let is_exact = !has_gaps && self.schema.sizes.is_empty();
        let most_ranks = match is_exact {
            true => most as u64,
            false => (most as u64).saturating_mul(SPARSEST).max(MOST_CHOICES as u64),
        };
        let mut ranks: u64 = 0;
        for (seen, sizes) in self.choices(u64::MAX).enumerate() {
            ranks = ranks.saturating_add(self.count_at(&sizes, u64::MAX));
            if ranks > most_ranks || ranks == u64::MAX || seen == MOST_CHOICES {
                return None;
            }
        }
        let mut found = HashSet::new();
        for input in self.each(u64::MAX).flatten() {
            found.insert(input);
            if found.len() > most {
                return None;
            }
        }
        let mut all: Vec<Input> = found.into_iter().collect();
        all.sort_by_cached_key(|input| input.clone().keyed());
        Some(all)
    }

    /// So many of the least inputs in ascending order, or all if there are fewer. It starts from the
    /// first numbered ones and raises their numbers, so it may pass over some: other ways to write
    /// a tree or a graph, and changes early in a long list.
    pub fn least(&self, count: usize) -> Vec<Input> {
        if let Some(all) = self.all(count) {
            return all;
        }
        let first = self.first();
        let is_light = first.weight() <= 4 * RAISED;
        let ranks = count.saturating_mul(if is_light { 8 } else { 1 });
        let numbered = |breadth| self.each(breadth).take(ranks).flatten().map(Input::keyed);
        let mut waiting = BTreeSet::from([first.keyed()]);
        for breadth in (1..8).chain((3..24).map(|log| 1 << log)) {
            if waiting.len() < count {
                waiting.extend(numbered(breadth));
            }
        }
        for (seen, input) in self.each(u64::MAX).take(MOST_CHOICES).enumerate() {
            if waiting.len() >= count && (seen >= ranks || !is_light) {
                break;
            }
            waiting.extend(input.map(Input::keyed));
        }
        let mut least = Vec::new();
        while let Some(next) = waiting.pop_first().filter(|_| least.len() < count) {
            let input = next.1.clone();
            if is_light {
                let successors = self.successors(&input).map(Input::keyed);
                waiting.extend(successors.filter(|successor| *successor > next));
            }
            least.push(input);
        }
        least
    }

    /// The plainest input at the least sizes.
    pub(crate) fn first(&self) -> Input {
        self.nth_at(&self.schema.least, u64::MAX, 0).expect("every kind's first value is valid")
    }

    /// The valid inputs that have one of the last numbers a step less plain.
    fn successors(&self, input: &Input) -> impl Iterator<Item = Input> {
        let numbers = input.numbers().into_iter().enumerate().rev();
        let raised = numbers.filter_map(|(place, (range, old))| Some((place, range.after(old)?)));
        raised.take(RAISED).filter_map(|(raised, new)| {
            let mut draft = input.draft();
            self.renumber(&mut draft, |place, _, old| if place == raised { new } else { old });
            self.fit(&mut draft.values, &mut Resize::none(&draft.sizes));
            self.check(&draft.values, self.scope(&draft.sizes)).ok()?;
            Some(self.input(draft))
        })
    }

    /// What [`nth`](Self::nth) gives for each index in turn.
    pub(crate) fn each(&self, breadth: u64) -> impl Iterator<Item = Option<Input>> {
        self.choices(breadth).take(MOST_CHOICES).flat_map(move |sizes| {
            (0..self.count_at(&sizes, breadth)).map(move |rank| self.nth_at(&sizes, breadth, rank))
        })
    }

    fn count_all(&self, breadth: u64) -> u64 {
        let mut count: u64 = 0;
        for (seen, sizes) in self.choices(breadth).enumerate() {
            count = count.saturating_add(self.count_at(&sizes, breadth));
            if count == u64::MAX || seen == MOST_CHOICES {
                return u64::MAX;
            }
        }
        count
    }

    /// Each choice of sizes, whether or not it meets the needs, with the last size changing fastest.
    fn choices(&self, breadth: u64) -> impl Iterator<Item = Vec<i64>> {
        let lowest: Vec<i64> = self.size_limits.iter().map(|limit| limit.low).collect();
        iter::successors(Some(lowest.clone()), move |sizes| {
            let can_grow = |&size: &usize| {
                let most = self.size_limits[size].nearest(breadth.into());
                let most = most.max(self.schema.least[size]);
                sizes[size] < most.min(self.schema.sizes[size].high.at(sizes))
            };
            let growing = (0..sizes.len()).rev().find(can_grow)?;
            Some([&sizes[..growing], &[sizes[growing] + 1], &lowest[growing + 1..]].concat())
        })
    }

    fn count_at(&self, sizes: &[i64], breadth: u64) -> u64 {
        if self.search().unmet(sizes).is_some() {
            return 0;
        }
        let scope = Scope { breadth, ..self.scope(sizes) };
        product(self.schema.parameters.iter().map(|parameter| parameter.kind.count(scope)))
    }

    fn nth_at(&self, sizes: &[i64], breadth: u64, rank: u64) -> Option<Input> {
        let scope = Scope { breadth, ..self.scope(sizes) };
        let parameters = &self.schema.parameters;
        let ranks = digits(parameters.len(), rank, |index| parameters[index].kind.count(scope));
        let values = parameters.iter().zip(ranks).map(|(each, rank)| each.kind.nth(scope, rank));
        Some(self.input(Draft { values: values.collect::<Option<_>>()?, sizes: sizes.to_vec() }))
    }
}
