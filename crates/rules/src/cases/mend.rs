//! Keeps inputs varied where `valid` has a rule for each item of a list.
//!
//! A long random list all but surely has an item that is refused, and drawing until none is would
//! leave only lists of one item over and over. So the refused rows are drawn again, and the others
//! stay. `python/rows.py` guesses which they are.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::mem;
use std::ops::RangeInclusive;

use wording_engine::Halt;
use wording_inputs::{Description, Input, Table};
use wording_model::{Dice, Value};

use crate::cache::digest;
use crate::rulebook::Rulebook;

/// Lists no longer than this are simply drawn again, whole.
const SHORT: usize = 3;
/// Lists longer than this are too dear to try on the off chance.
const LONG: usize = 10_000;
/// The rows that tell whether `valid` has a rule for each.
const SAMPLE: usize = 24;
/// The lots of spare rows that may take the place of refused ones.
const LOTS: usize = 12;

type TableItems = Vec<Value>;

pub struct Mender<'a> {
    pub book: &'a Rulebook,
    pub description: &'a Description,
    pub ranges: &'a [RangeInclusive<u64>],
}

impl Mender<'_> {
    /// A valid input that has as much as it can of one that `valid` refuses.
    pub fn mend(&self, mut input: Input, dice: &mut Dice) -> Result<Option<Input>, Halt> {
        let Some(least) = self.book.least.get() else { return Ok(None) };
        let mut candidates = Vec::new();
        for table in self.description.tables() {
            let rows = table.rows(&input);
            if rows.len() <= SHORT {
                continue;
            }
            let mut spare =
                |count| self.description.spare_rows(&input, &table, count, self.ranges, dice);
            let samples = [sample(&rows), spare(SAMPLE)].concat();
            match self.telling_context(&input, least, &table, &samples)? {
                Some(around) => {
                    let order = if rows.len() > LONG {
                        self.admitted_order(&around, &table, samples)?
                    } else {
                        None
                    };
                    let rows = match order {
                        Some(order) => all_in_order(order, rows, spare),
                        None => self.replace_refused(&table, &around, rows, spare)?,
                    };
                    input = self.description.with_rows(&input, &table, rows).unwrap_or(input);
                    candidates = vec![input.clone()];
                }
                // A rule may also ask that some item be there, and the least input has one.
                None if rows.len() <= LONG => {
                    candidates.extend(self.description.with_rows(&input, &table, table.rows(least)))
                }
                None => {}
            }
        }
        Ok(self.book.valid_among(candidates)?.pop())
    }

    /// Whether `valid` admits some rows beside an input's own numbers, and refuses others.
    pub fn seems_mendable(&self, input: &Input, dice: &mut Dice) -> Result<bool, Halt> {
        let Some(least) = self.book.least.get() else { return Ok(false) };
        for table in self.description.tables() {
            let spare = self.description.spare_rows(input, &table, SAMPLE, self.ranges, dice);
            if self.tells_apart(&own_numbers(input, least), &table, &spare)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn tells_apart(
        &self,
        around: &[Value],
        table: &Table,
        rows: &[TableItems],
    ) -> Result<bool, Halt> {
        let admitted = self.admitted(around, table, rows)?;
        Ok(admitted.contains(&true) && admitted.contains(&false))
    }

    /// Values for the other parameters beside which `valid` admits some rows, and not all.
    fn telling_context(
        &self,
        input: &Input,
        least: &Input,
        table: &Table,
        sample: &[TableItems],
    ) -> Result<Option<Vec<Value>>, Halt> {
        for around in [own_numbers(input, least), least.values().to_vec()] {
            if self.tells_apart(&around, table, sample)? {
                return Ok(Some(around));
            }
        }
        Ok(None)
    }

    /// The order of a row's first two integers, if that is all that `valid` seems to ask for.
    fn admitted_order(
        &self,
        around: &[Value],
        table: &Table,
        samples: Vec<TableItems>,
    ) -> Result<Option<Ordering>, Halt> {
        for order in [Ordering::Less, Ordering::Greater] {
            let rows: Vec<_> =
                samples.iter().cloned().filter_map(|row| in_order(order, row)).collect();
            if rows.len() >= SAMPLE && !self.admitted(around, table, &rows)?.contains(&false) {
                return Ok(Some(order));
            }
        }
        Ok(None)
    }

    /// Rows that were all different stay so. If the spare ones run out, admitted rows are repeated.
    fn replace_refused(
        &self,
        table: &Table,
        around: &[Value],
        mut rows: Vec<TableItems>,
        mut spare: impl FnMut(usize) -> Vec<TableItems>,
    ) -> Result<Vec<TableItems>, Halt> {
        let admitted = self.admitted(around, table, &rows)?;
        let (kept, mut refused): (Vec<usize>, Vec<usize>) =
            (0..rows.len()).partition(|&place| admitted[place]);

        let mut seen: HashSet<u64> = rows.iter().map(digest).collect();
        let is_distinct = seen.len() == rows.len();
        for _ in 0..LOTS {
            if refused.is_empty() {
                break;
            }
            let mut offered = spare(SAMPLE + 3 * refused.len());
            offered.retain(|row| !is_distinct || seen.insert(digest(row)));
            let admitted = self.admitted(around, table, &offered)?;
            for (row, _) in
                offered.into_iter().zip(admitted).filter(|&(_, is_admitted)| is_admitted)
            {
                let Some(place) = refused.pop() else { break };
                rows[place] = row;
            }
        }
        for (place, &model) in refused.into_iter().zip(kept.iter().cycle()) {
            rows[place] = rows[model].clone();
        }
        Ok(rows)
    }

    fn admitted(
        &self,
        around: &[Value],
        table: &Table,
        rows: &[TableItems],
    ) -> Result<Vec<bool>, Halt> {
        self.book.ask("admitted_rows", (around, &table.parameters, rows))
    }
}

/// Puts every row in an order. That takes a fraction of the time that it would to ask about each.
fn all_in_order(
    order: Ordering,
    rows: Vec<TableItems>,
    mut spare: impl FnMut(usize) -> Vec<TableItems>,
) -> Vec<TableItems> {
    let length = rows.len();
    let is_distinct = rows.iter().map(digest).collect::<HashSet<_>>().len() == length;
    let mut seen = HashSet::new();
    let supply = rows.into_iter().chain((0..LOTS).flat_map(|_| spare(length / 4)));
    let ordered = supply.filter_map(|row| in_order(order, row));
    ordered.filter(|row| !is_distinct || seen.insert(digest(row))).take(length).collect()
}

/// A row whose first two integers compare so, unless it has none or they are equal.
fn in_order(order: Ordering, mut row: TableItems) -> Option<TableItems> {
    let fields = match &mut row[..] {
        [Value::List(fields)] => &mut fields[..],
        items => items,
    };
    let [Value::Integer(first), Value::Integer(second), ..] = fields else { return None };
    match (*first).cmp(second) {
        Ordering::Equal => return None,
        found if found != order => mem::swap(first, second),
        _ => {}
    }
    Some(row)
}

fn sample(rows: &[TableItems]) -> Vec<TableItems> {
    rows.iter().step_by(rows.len().div_ceil(SAMPLE).max(1)).cloned().collect()
}

/// An input's values, with the lists of the least input in the place of its long ones.
fn own_numbers(input: &Input, least: &Input) -> Vec<Value> {
    let short = |(own, least): (&Value, &Value)| {
        if own.items().len() > SHORT { least.clone() } else { own.clone() }
    };
    input.values().iter().zip(least.values()).map(short).collect()
}
