//! Makes a description of the calls that a rules file made.

use serde_json::Value as Json;

use crate::axis::{Axis, Grows};
use crate::bound::Bound;
use crate::builder::{Builder, Current, MOST_WEIGHT};
use crate::description::Description;
use crate::fault::Fault;
use crate::range::Range;
use crate::schema::{NamedKind, Schema};
use crate::sizes::{Size, SizeSearch};
use crate::{call, kinds};

/// The most sizes in a description.
const MOST_SIZES: usize = 32;
impl Description {
    /// Reads `{"sizes": [..], "parameters": [..]}`, the record of how the constructors were called.
    ///
    /// # Errors
    /// If a call makes no sense, if no input fits, or if one may be too large or too deeply nested.
    pub fn parse(json: &Json) -> Result<Self, Fault> {
        let mut builder = Builder::new(kinds::PARSERS, kinds::size);
        let sizes = items(&json["sizes"]).iter().map(|size| parse_size(size, &mut builder));
        let sizes = sizes.collect::<Result<Vec<_>, _>>()?;
        let parameters = parse_parameters(items(&json["parameters"]), &mut builder)?;
        for (index, size) in sizes.iter().enumerate().rev() {
            let name = builder.axes[index].name.clone();
            if name.is_empty() {
                // Nothing uses it, so it need not vary.
                builder.axes[index].name = "an unused size".into();
                if size.low.size.is_none() {
                    builder.highest[index] = builder.lowest[index];
                }
            }
            builder.name(size.low, format!("the lower bound of {name}"));
            builder.name(size.high, format!("the upper bound of {name}"));
        }

        let Builder { lowest, highest, mut axes, needs, dimensions, .. } = builder;
        let limits: Vec<Range> =
            lowest.into_iter().zip(highest).map(|(low, high)| Range { low, high }).collect();
        let search = SizeSearch { needs: &needs, limits: &limits, most: &[] };
        let least = search.least().map_err(|need| need.fault.clone())?;
        for (size, limit) in limits.iter().enumerate() {
            axes[size].least = search.nearest(size, limit.low, &least)[size] as u64;
            axes[size].most = search.nearest(size, limit.high, &least)[size] as u64;
        }
        let schema = Schema { sizes, parameters, needs, dimensions, least };
        let description = Self::new(schema.into(), axes);
        description.check_weight(items(&json["parameters"]))?;
        Ok(description)
    }

    fn check_weight(&self, calls: &[Json]) -> Result<(), Fault> {
        let highest: Vec<i64> = self.size_limits.iter().map(|limit| limit.high).collect();
        let mut weight: u64 = 0;
        for (parameter, call) in self.schema.parameters.iter().zip(calls) {
            weight = weight.saturating_add(parameter.kind.weight(&highest));
            if weight > MOST_WEIGHT {
                let name = &parameter.name;
                let message = format!(
                    "with `{name}`, an input at the limits has more than 25,000,000 numbers and \
                     letters, which is the most that can be drawn; lower a size"
                );
                return Err(Fault { line: call::line_of(&call["type"]), message });
            }
        }
        Ok(())
    }
}

fn items(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

fn parse_size(json: &Json, builder: &mut Builder) -> Result<Size, Fault> {
    let line = call::line_of(json);
    let fault = |message| Fault { line, message };
    let index = builder.lowest.len();
    if index == MOST_SIZES {
        return Err(fault(format!("there may be at most {MOST_SIZES} sizes")));
    }
    let low = call::bound(&json["low"], index).map_err(fault)?;
    let high = call::bound(&json["high"], index).map_err(fault)?;
    builder.in_order(low, high, line)?;
    let widest = builder.widest(low, high);
    if widest.high < 0 || low.size.is_none() && widest.low < 0 {
        return Err(fault("a size cannot be negative; use integer(...)".into()));
    }
    builder.lowest.push(widest.low.max(0));
    builder.highest.push(widest.high);
    builder.axes.push(Axis { name: String::new(), grows: Grows::Count, least: 0, most: 0 });
    builder.in_order(low, Bound::of_size(index), line)?;
    builder.in_order(Bound::of_size(index), high, line)?;
    Ok(Size { low, high })
}

fn parse_parameters(calls: &[Json], builder: &mut Builder) -> Result<Vec<NamedKind>, Fault> {
    if calls.is_empty() {
        return Err(Fault { line: None, message: "`INPUT` must be a dict of parameters".into() });
    }
    let name_of = |call: &Json| call["name"].as_str().unwrap_or_default().to_owned();
    // A size that is a parameter has that name, wherever it is used first.
    for call in calls {
        let bound = call::bound(&call["type"], builder.lowest.len());
        if let Ok(size @ Bound { times: 1, plus: 0, .. }) = bound {
            builder.name(size, name_of(call));
        }
    }
    let parse = |call: &Json| {
        let name = name_of(call);
        builder.current = Current::named(&name);
        let kind = builder.kind(&call["type"], &format!("`{name}` in `INPUT`"), None)?;
        let Current { magnitude, ceilings, .. } = std::mem::take(&mut builder.current);
        Ok(NamedKind { name, shape: kind.shape(), kind, magnitude, ceilings })
    };
    calls.iter().map(parse).collect()
}
