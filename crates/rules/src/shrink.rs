//! Ways to simplify an input. They know nothing of `valid`, and so try the edits that keep the usual
//! constraints: two items at once, one from each list, an item together with a number.

use wording_dice::Dice;
use wording_engine::{Shrinker, Spent};

use crate::domain::{Datum, Domain, Range};
use crate::draw::{Scale, draw};
use crate::input::{Effort, Input};
use crate::shapes;

/// Edits of two places at once are tried on inputs with no more integers and letters than this.
const FEW: usize = 24;
/// The plainest values that are tried outright. Halving alone would not keep a residue.
const PLAINEST: u64 = 12;
/// The smallest inputs, and again the random ones, that are tried when no edit helps.
const LEAPS: u64 = 400;
/// A smaller input can take more moves than the one that it came from.
const LEAST_EFFORT: Effort = Effort::Moves(30_000);

struct Edits<'a, 'b> {
    domains: &'a [Domain],
    shrinker: &'a mut Shrinker<'b, Input>,
}

/// A list: a parameter, or one of its strings.
type Path = (usize, Option<usize>);

/// Cheap edits get their turn again whenever a dearer one has helped.
pub fn shrink(domains: &[Domain], shrinker: &mut Shrinker<'_, Input>) -> Result<(), Spent> {
    let before = shrinker.best().clone();
    let mut edits = Edits { domains, shrinker };
    for pass in [Edits::cut, Edits::flatten, Edits::lower, Edits::in_pairs, Edits::leap] {
        pass(&mut edits)?;
        if *edits.shrinker.best() != before && before.weight() <= FEW {
            break;
        }
    }
    Ok(())
}

fn edited(best: &Input, edit: impl FnOnce(&mut Vec<Datum>) -> Option<()>) -> Option<Input> {
    let mut data = best.data.clone();
    edit(&mut data).map(|()| Input { data, effort: best.effort.max(LEAST_EFFORT) })
}

fn list_at(data: &mut [Datum], (at, word): Path) -> Option<&mut Vec<Datum>> {
    match word {
        Some(word) => data[at].items_mut()?.get_mut(word)?.items_mut(),
        None => data[at].items_mut(),
    }
}

fn remove(data: &mut [Datum], path: Path, start: usize, count: usize) -> Option<()> {
    let items = list_at(data, path).filter(|items| start + count <= items.len())?;
    items.drain(start..start + count);
    Some(())
}

/// `number`, nearer to the plainest value by `amount`, if it is that far from it.
fn lowered(range: Range, number: i64, amount: u64) -> Option<i64> {
    let plainest = range.plainest();
    (number.abs_diff(plainest) >= amount).then(|| match number > plainest {
        true => number.wrapping_sub_unsigned(amount),
        false => number.wrapping_add_unsigned(amount),
    })
}

impl Edits<'_, '_> {
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<Datum>) -> Option<()>) -> Result<bool, Spent> {
        self.shrinker.attempt(|best| edited(best, edit))
    }

    /// Changes the integers and letters, which `edit` sees in one row, each with its range.
    fn renumber(&mut self, edit: impl Fn(usize, Range, i64) -> Option<i64>) -> Result<bool, Spent> {
        let domains = self.domains;
        self.attempt(|data| renumber(domains, data, edit))
    }

    /// Lowers the numbers that are `chosen` together, by as much as possible.
    fn descend(&mut self, chosen: impl Fn(usize, i64) -> bool) -> Result<(), Spent> {
        let (domains, numbers) = (self.domains, self.shrinker.best().numbers().enumerate());
        let (places, magnitudes): (Vec<usize>, Vec<u64>) = numbers
            .filter(|&(at, it)| chosen(at, it))
            .map(|(at, it)| (at, it.unsigned_abs()))
            .unzip();
        let most = magnitudes.into_iter().min().unwrap_or(0).try_into().unwrap_or(usize::MAX);
        // Multiples of three and five keep what powers of two lose.
        [1, 3, 5].into_iter().try_for_each(|unit| {
            self.shrinker.descend(most / unit, |best, amount| {
                let edit = |at, range, it| match places.binary_search(&at) {
                    Ok(_) => lowered(range, it, (amount * unit) as u64),
                    Err(_) => Some(it),
                };
                edited(best, |data| renumber(domains, data, edit))
            })
        })
    }

    fn lists(&self) -> Vec<usize> {
        (0..self.domains.len()).filter(|&at| self.domains[at].list().is_some()).collect()
    }

    /// Removes neighbouring items: from all lists, from one, or from one of its strings.
    fn cut(&mut self) -> Result<(), Spent> {
        let lists = self.lists();
        let has_integers = lists.len() < self.domains.len();
        if lists.len() > 1 || has_integers && !lists.is_empty() {
            self.cut_from(&lists.iter().map(|&at| (at, None)).collect::<Vec<_>>(), has_integers)?;
        }
        for at in lists {
            self.cut_from(&[(at, None)], false)?;
            if self.domains[at].list().is_some_and(|list| list.item.list().is_some()) {
                for word in 0..self.shrinker.best().data[at].items().len() {
                    self.cut_from(&[(at, Some(word))], false)?;
                }
            }
        }
        Ok(())
    }

    /// An integer may count the items, or their sum. With `counted`, it also goes down with them.
    fn cut_from(&mut self, paths: &[Path], counted: bool) -> Result<(), Spent> {
        let (at, word) = paths[0];
        let length = |best: &Input| {
            word.map_or(&best.data[at], |it| &best.data[at].items()[it]).items().len()
        };
        let integers: Vec<usize> = (0..self.domains.len())
            .filter(|&it| counted && self.domains[it].list().is_none())
            .collect();
        self.shrinker.each_range(length, |shrinker, cut| {
            let without = |data: &mut Vec<Datum>| {
                paths.iter().try_for_each(|&it| remove(data, it, cut.start, cut.len()))
            };
            let removed = shrinker.best().data[at].items().get(cut.clone()).unwrap_or_default();
            let sum = removed.iter().flat_map(Datum::numbers).fold(0, i64::wrapping_add);
            for (&integer, by) in integers.iter().flat_map(|it| [(it, cut.len() as i64), (it, sum)])
            {
                let with_integer = |data: &mut Vec<Datum>| {
                    data[integer].numbers_mut().for_each(|it| *it = it.wrapping_sub(by));
                    without(data)
                };
                if shrinker.attempt(|best| edited(best, with_integer))? {
                    return Ok(true);
                }
            }
            shrinker.attempt(|best| edited(best, without))
        })
    }

    /// Makes many numbers plainer at once.
    fn flatten(&mut self) -> Result<(), Spent> {
        let domains = self.domains;
        while self.renumber(|_, range, it| Some(range.clamp((it / 2).into())))? {}
        let mut values: Vec<i64> = self.shrinker.best().numbers().collect();
        values.sort_unstable();
        values.dedup();
        self.renumber(|_, range, it| Some(range.nth(values.binary_search(&it).ok()? as u64)))?;
        self.descend(|_, _| true)?;
        self.shrinker.each_range(Input::weight, |shrinker, stretch| {
            let edit = |at, range: Range, it| {
                Some(if stretch.contains(&at) { range.plainest() } else { it })
            };
            shrinker
                .attempt(|best| edited(best, |data| renumber(domains, data, edit)))
                .map(|_| false)
        })
    }

    /// Makes each number plainer: with its equals, with all that are greater, and alone.
    fn lower(&mut self) -> Result<(), Spent> {
        for place in 0..self.shrinker.best().weight() {
            let value = |edits: &Self| edits.shrinker.best().numbers().nth(place).unwrap_or(0);
            for with_equals in [true, false] {
                let old = value(self);
                let chosen = |at, it| at == place || with_equals && it == old;
                for rank in (0..PLAINEST).map(Some).chain([None]) {
                    let new = |range: Range| rank.map_or(old.saturating_neg(), |it| range.nth(it));
                    if self.renumber(|at, range, it| {
                        Some(if chosen(at, it) { new(range) } else { it })
                    })? {
                        break;
                    }
                }
                let old = value(self);
                self.descend(|at, it| at == place || with_equals && it == old)?;
            }
            let old = value(self).unsigned_abs();
            self.descend(|_, it| it.unsigned_abs() >= old)?;
        }
        Ok(())
    }

    /// Edits two places at once.
    fn in_pairs(&mut self) -> Result<(), Spent> {
        let (best, domains) = (self.shrinker.best().clone(), self.domains);
        if best.weight() > FEW {
            return Ok(());
        }
        let items =
            |at: usize| (0..best.data[at].items().len()).map(move |item| ((at, None), item));
        let items: Vec<(Path, usize)> = self.lists().into_iter().flat_map(items).collect();
        for (later, &(path, item)) in items.iter().enumerate() {
            for &(other, earlier) in &items[..later] {
                self.attempt(|data| {
                    remove(data, path, item, 1).and(remove(data, other, earlier, 1))
                })?;
            }
            // What an item leaves behind may be made up for by another.
            let gone = best.data[path.0].items()[item].numbers().next().unwrap_or(0);
            for (place, by) in (0..best.weight()).flat_map(|it| [(it, gone), (it, 1), (it, -1)]) {
                let edit = |at, _, it: i64| it.checked_add(if at == place { by } else { 0 });
                self.attempt(|data| {
                    remove(data, path, item, 1).and(renumber(domains, data, edit))
                })?;
            }
        }
        for (first, second) in (0..best.weight()).flat_map(|it| (0..it).map(move |at| (at, it))) {
            self.descend(|at, _| at == first || at == second)?;
            let numbers: Vec<i64> = self.shrinker.best().numbers().collect();
            let (Some(&x), Some(&y)) = (numbers.get(first), numbers.get(second)) else { break };
            for (x, y) in [(y, x), (x.saturating_sub(1), y.saturating_add(1))] {
                self.renumber(|at, _, it| {
                    Some(if at == first {
                        x
                    } else if at == second {
                        y
                    } else {
                        it
                    })
                })?;
            }
        }
        Ok(())
    }

    /// Tries other inputs altogether: the smallest, and random ones that are no longer.
    fn leap(&mut self) -> Result<(), Spent> {
        let domains = self.domains;
        let fits = |&size: &usize| shapes::count(domains, size) <= LEAPS;
        let size = (1..=LEAPS as usize).take_while(fits).last().unwrap_or(1);
        let smallest =
            (0..shapes::count(domains, size).min(LEAPS)).map(|it| shapes::nth(domains, size, it));
        let best = self.shrinker.best();
        let spans: Vec<u64> = best
            .data
            .iter()
            .map(|it| it.numbers().map(i64::unsigned_abs).fold(PLAINEST, u64::max))
            .collect();
        let length = best.data.iter().map(|it| it.items().len()).max().unwrap_or(0).min(FEW);
        let scale = Scale { lengths: (length.saturating_sub(2), length), spans, pressed: None };
        let drawn = (0..LEAPS).map(|case| draw(domains, &scale, &mut Dice::new(0, case)));
        for data in smallest.chain(drawn) {
            self.shrinker.offer(Input { data, effort: LEAST_EFFORT })?;
        }
        Ok(())
    }
}

fn renumber(
    domains: &[Domain],
    data: &mut [Datum],
    edit: impl Fn(usize, Range, i64) -> Option<i64>,
) -> Option<()> {
    let parameters = data.iter_mut().zip(domains);
    let numbers =
        parameters.flat_map(|(it, domain)| it.numbers_mut().map(|it| (it, domain.range())));
    numbers
        .enumerate()
        .try_for_each(|(at, (number, range))| edit(at, range, *number).map(|it| *number = it))
}
