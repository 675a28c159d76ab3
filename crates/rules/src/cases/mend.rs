//! Keeps inputs varied where `valid` has a rule for each item of a list.
//!
//! A long random list all but surely has an item that is refused, and drawing until none is would
//! leave only lists of one item over and over. So the refused rows are drawn again, and the others
//! stay. `python/rows.py` guesses which they are.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use wording_engine::Halt;
use wording_inputs::{Description, Input, Table};
use wording_model::{Dice, Value};

use crate::rulebook::Rulebook;

/// Lists no longer than this are simply drawn again, whole.
const SHORT: usize = 3;
/// The rows that tell whether `valid` has a rule for each.
const SAMPLE: usize = 48;
/// The inputs whose rows may take the place of refused ones.
const DONORS: usize = 12;

type Row = Vec<Value>;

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
            // A rule may also ask that some item be there, and the least input has one.
            candidates.extend(self.description.with_rows(&input, &table, table.rows(least)));
            if let Some(around) = self.telling_context(&input, least, &table, &rows)? {
                let rows = self.redraw_refused(&input, &table, &around, rows, dice)?;
                input = self.description.with_rows(&input, &table, rows).unwrap_or(input);
                candidates = vec![input.clone()];
            }
        }
        Ok(self.book.valid_among(candidates)?.pop())
    }

    /// Values for the other parameters beside which `valid` admits some rows, and not all.
    fn telling_context(
        &self,
        input: &Input,
        least: &Input,
        table: &Table,
        rows: &[Row],
    ) -> Result<Option<Vec<Value>>, Halt> {
        let sample: Vec<Row> = rows.iter().step_by(rows.len().div_ceil(SAMPLE)).cloned().collect();
        let short = |(own, least): (&Value, &Value)| {
            if own.items().len() > SHORT { least.clone() } else { own.clone() }
        };
        let own_numbers = input.values().iter().zip(least.values()).map(short).collect();
        for around in [own_numbers, least.values().to_vec()] {
            let admitted = self.admitted(&around, table, &sample)?;
            if admitted.contains(&true) && admitted.contains(&false) {
                return Ok(Some(around));
            }
        }
        Ok(None)
    }

    /// Rows that were all different stay so. If the donors run out, admitted rows are repeated.
    fn redraw_refused(
        &self,
        input: &Input,
        table: &Table,
        around: &[Value],
        mut rows: Vec<Row>,
        dice: &mut Dice,
    ) -> Result<Vec<Row>, Halt> {
        let admitted = self.admitted(around, table, &rows)?;
        let (kept, mut refused): (Vec<usize>, Vec<usize>) =
            (0..rows.len()).partition(|&place| admitted[place]);
        let mut seen: HashSet<Row> = rows.iter().cloned().collect();
        let is_distinct = seen.len() == rows.len();
        for _ in 0..DONORS {
            if refused.is_empty() {
                break;
            }
            let mut offered = table.rows(&self.description.redraw(input, self.ranges, dice));
            offered.truncate(SAMPLE + 3 * refused.len());
            offered.retain(|row| !is_distinct || seen.insert(row.clone()));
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

    fn admitted(&self, around: &[Value], table: &Table, rows: &[Row]) -> Result<Vec<bool>, Halt> {
        self.book.ask("admitted_rows", (around, &table.parameters, rows))
    }
}
