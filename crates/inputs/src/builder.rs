//! Collects what the kinds of a description say about the whole: its axes and its needs.

use std::sync::Arc;

use serde_json::Value as Json;

use crate::axis::{Axis, Dimension, Grows};
use crate::bound::{Bound, Bounds, Scope};
use crate::call;
use crate::call::Call;
use crate::fault::Fault;
use crate::kind::Kind;
use crate::range::Range;
use crate::sizes::Need;

/// The most types that may stand inside each other.
const MOST_DEPTH: usize = 8;
/// The most numbers and letters that the sizes and the shortest lengths may call for.
pub const MOST_WEIGHT: u64 = 25_000_000;

pub type Parsed = Result<Arc<dyn Kind>, Fault>;
/// Reads the call of a constructor, and tells the builder of its axes and of what it needs of sizes.
pub type Parser = fn(&Json, &mut Builder) -> Parsed;

/// Makes the kind of a size that stands as a value.
type SizeKind = fn(Bound, &Builder) -> Arc<dyn Kind>;

pub struct Builder {
    parsers: &'static [(&'static str, Parser)],
    size_kind: SizeKind,
    /// The least and the greatest value of each size, whatever the needs.
    pub lowest: Vec<i64>,
    pub highest: Vec<i64>,
    /// A size that nothing has used yet has no name.
    pub axes: Vec<Axis>,
    pub needs: Vec<Need>,
    pub dimensions: Vec<Dimension>,
    /// How often a type has used a size so far.
    pub size_uses: usize,
    /// What is known of the parameter that is being read.
    pub current: Current,
}

#[derive(Default)]
pub struct Current {
    pub name: String,
    /// The axis of its integers.
    pub magnitude: Option<usize>,
    /// Their upper bounds.
    pub ceilings: Vec<Bound>,
    /// The number of types around the one that is being read.
    depth: usize,
}

impl Current {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
}

impl Builder {
    pub fn new(parsers: &'static [(&'static str, Parser)], size_kind: SizeKind) -> Self {
        Self {
            parsers,
            size_kind,
            lowest: Vec::new(),
            highest: Vec::new(),
            axes: Vec::new(),
            needs: Vec::new(),
            dimensions: Vec::new(),
            size_uses: 0,
            current: Current::default(),
        }
    }

    /// Reads a type. `role` says what it is for, in case it is none.
    pub fn kind(
        &mut self,
        json: &Json,
        role: &str,
        line: Option<usize>,
    ) -> Result<Arc<dyn Kind>, Fault> {
        let fault = |message| Fault { line, message };
        if json.get("size").is_some() {
            let bound = call::bound(json, self.lowest.len()).map_err(fault)?;
            self.name(bound, self.greatest_value());
            return Ok((self.size_kind)(bound, self));
        }
        let Some((_, parse)) = self.parsers.iter().find(|(name, _)| json["kind"] == *name) else {
            let names: Vec<&str> = self.parsers.iter().map(|&(name, _)| name).collect();
            let kinds = names.join("(...), ");
            return Err(fault(format!("{role} must be {kinds}(...) or a size")));
        };
        if self.current.depth == MOST_DEPTH {
            return Err(fault(format!("types may be nested at most {MOST_DEPTH} deep")));
        }
        self.current.depth += 1;
        let kind = parse(json, self);
        self.current.depth -= 1;
        kind
    }

    pub fn bound(&self, call: &Call<'_>, name: &str) -> Result<Bound, Fault> {
        call::bound(call.required(name)?, self.lowest.len()).map_err(|why| call.fault(why))
    }

    /// Every value that something between these bounds can have.
    pub fn widest(&self, low: Bound, high: Bound) -> Range {
        Range { low: low.at(&self.lowest), high: high.at(&self.highest) }
    }

    pub fn need(
        &mut self,
        fault: Fault,
        shortfall: impl Fn(Scope<'_>) -> i128 + Send + Sync + 'static,
    ) {
        self.needs.push(Need { shortfall: Arc::new(shortfall), fault });
    }

    /// Makes the needs from `first` on, which are those of an item, hold only where there has to be
    /// an item. Returns them as they were.
    pub fn only_if_any(&mut self, items: Bound, first: usize) -> Vec<Need> {
        let needs = self.needs.split_off(first);
        for Need { shortfall, fault } in needs.clone() {
            self.need(
                fault,
                move |scope| if items.at(scope.sizes) > 0 { shortfall(scope) } else { 0 },
            );
        }
        needs
    }

    /// Keeps to the sizes at which `low` is at most `high`. It is a fault if there are none.
    pub fn at_most(&mut self, low: Bound, high: Bound, fault: Fault) -> Result<(), Fault> {
        if low.at(&self.lowest) > high.at(&self.highest) {
            return Err(fault);
        }
        if low != high && low.at(&self.highest) > high.at(&self.lowest) {
            self.need(fault, move |scope| {
                i128::from(low.at(scope.sizes)) - i128::from(high.at(scope.sizes))
            });
        }
        Ok(())
    }

    pub fn in_order(&mut self, low: Bound, high: Bound, line: Option<usize>) -> Result<(), Fault> {
        let Range { low: least, high: most } = self.widest(low, high);
        let message = match (low.size, high.size) {
            (None, None) => format!("the bounds {least} and {most} are the wrong way round"),
            _ => "the bounds are the wrong way round, whatever the sizes".into(),
        };
        self.at_most(low, high, Fault { line, message })
    }

    /// The limits of integers. All those of one parameter share an axis.
    pub fn integers(&mut self, low: Bound, high: Bound) -> Bounds {
        let name = match self.current.depth {
            1 => self.current.name.clone(),
            _ => self.greatest_value(),
        };
        self.name(low, format!("the lower bound of {name}"));
        self.name(high, format!("the upper bound of {name}"));
        if low == high {
            return Bounds::exactly(low);
        }
        let widest = self.widest(low, high);
        let index = *self.current.magnitude.get_or_insert(self.axes.len());
        if index == self.axes.len() {
            self.axes.push(Axis { name, grows: Grows::Magnitude, least: 0, most: 0 });
        }
        let axis = &mut self.axes[index];
        axis.least = axis.least.max(widest.plainest().unsigned_abs());
        axis.most = axis.most.max(widest.magnitude());
        self.current.ceilings.push(high);
        Bounds { low, high, axis: Some(index) }
    }

    /// The limits of a length.
    pub fn length(&mut self, low: Bound, high: Bound, name: String, is_word: bool) -> Bounds {
        if low == high {
            let name_of_size = match (low.times, low.plus) {
                (1, 0) => name,
                (2, 0) => format!("{name}/2"),
                (1, more @ 1..) => format!("{name}-{more}"),
                (1, less) => format!("{name}+{}", less.unsigned_abs()),
                _ => format!("the size behind {name}"),
            };
            self.name(low, name_of_size);
            self.dimensions.push(Dimension { length: low, is_word });
            return Bounds::exactly(low);
        }
        self.name(low, format!("the lower bound of {name}"));
        self.name(high, format!("the upper bound of {name}"));
        let widest = self.widest(low, high);
        let axis = self.axes.len();
        let least = widest.low.max(0) as u64;
        self.axes.push(Axis { name, grows: Grows::Count, least, most: widest.high as u64 });
        self.dimensions.push(Dimension { length: Bound::of_size(axis), is_word });
        if low.size.is_some() {
            self.dimensions.push(Dimension { length: low, is_word });
        }
        Bounds { low, high, axis: Some(axis) }
    }

    /// Reads an argument that counts things, of which there are at least `least`.
    pub fn count(
        &mut self,
        call: &Call<'_>,
        name: &str,
        least: i64,
        is_word: bool,
    ) -> Result<Bound, Fault> {
        let count = self.bound(call, name)?;
        let fault = call.fault(format!("`{name}` must be at least {least}"));
        self.at_most(Bound::constant(least), count, fault)?;
        let is_taken = self.axes.iter().any(|axis| axis.name == name);
        let name =
            if is_taken { format!("{name}({})", self.current.name) } else { name.to_owned() };
        self.length(count, count, name, is_word);
        Ok(count)
    }

    /// Whether the type that is being read is part of another.
    pub fn is_inside(&self) -> bool {
        self.current.depth > 1
    }

    fn greatest_value(&self) -> String {
        format!("max({})", self.current.name)
    }

    /// Notes the use of a bound. A size that is no parameter is named after its first.
    pub fn name(&mut self, bound: Bound, name: String) {
        self.size_uses += usize::from(bound.size.is_some());
        if let Some(size) = bound.size.filter(|&size| self.axes[size].name.is_empty()) {
            self.axes[size].name = name;
        }
    }
}
