//! Telling a C or C++ function's arguments from the sizes that go with them.

use wording_discover::{Declared, Definition, Fit, regex};
use wording_model::Signature;

use crate::native_type::Param;

/// What a parameter is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    /// The signature's argument with this index.
    Argument(usize),
    /// At level 0 the length of an argument, at level 1 the length of each of its rows, and so on.
    Size { of: usize, level: usize },
}

/// How a function is called.
pub struct Binding<'a> {
    pub fit: Fit,
    pub inputs: Vec<(Param<'a>, Passing)>,
    /// The parameters after those, through which it returns the sizes of each level of its answer.
    pub outputs: Vec<Param<'a>>,
}

pub fn fit(function: &Definition, signature: &Signature) -> Option<Fit> {
    bind(function, signature).map(|binding| binding.fit)
}

pub fn bind<'a>(function: &'a Definition, signature: &Signature) -> Option<Binding<'a>> {
    let required = function.params.iter().filter(|param| !param.contains('=') && *param != "void");
    let mut params: Vec<_> = required.map(|param| Param::parse(param)).collect();
    let (result, outputs) = split_outputs(&Param::result_of(function), &mut params)?;
    let mut layouts = sizes_after_each(&params, 0, signature.parameters.len());
    layouts.extend(lengths_together(&params, signature.parameters.len()));
    layouts.into_iter().find_map(|roles| {
        let inputs: Vec<_> = params.iter().cloned().zip(roles).collect();
        let arguments = inputs.iter().filter(|(_, role)| matches!(role, Passing::Argument(_)));
        let declared = arguments.map(|(param, _)| param.declared()).collect();
        let lengths =
            inputs.iter().filter(|(_, role)| matches!(role, Passing::Size { level: 0, .. }));
        let needed = inputs
            .iter()
            .filter(|(param, role)| matches!(role, Passing::Argument(_)) && param.needs_length());
        let needless = lengths.count() - needed.count();
        let fit = Fit::of(declared, result.clone(), signature)?.further(needless);
        Some(Binding { fit, inputs, outputs: outputs.clone() })
    })
}

/// Takes `returnSize`, `returnColumnSizes` and the like off the parameters, and gives the type of
/// the answer that they describe.
fn split_outputs<'a>(
    result: &Param,
    params: &mut Vec<Param<'a>>,
) -> Option<(Declared, Vec<Param<'a>>)> {
    // Only a name tells the length of a `char *` answer from the last argument's column sizes.
    let is_output = |param: &&Param| regex!(r"(?i)\b_*(ret|out)").is_match(param.text);
    let named_outputs = params.iter().rev().take_while(is_output).count();
    let (result, levels) = match result.base {
        Declared::CodeUnit if named_outputs < result.pointers => {
            (result.declared(), result.pointers - 1)
        }
        _ => (result.base.clone().nested(result.pointers), result.pointers),
    };
    let outputs = params.split_off(params.len().checked_sub(levels)?);
    let are_sizes = (1..).zip(&outputs).all(|(pointers, size)| size.is_integer_behind(pointers));
    are_sizes.then_some((result, outputs))
}

/// Each way to read the parameters as LeetCode orders them: the arguments from `index` up to
/// `count`, each followed by its sizes. Strings and vectors need none, but may have some.
fn sizes_after_each(params: &[Param], index: usize, count: usize) -> Vec<Vec<Passing>> {
    let (argument, rest) = match params.split_first() {
        Some(parts) if index < count => parts,
        None if index == count => return vec![Vec::new()],
        _ => return Vec::new(),
    };
    let levels = (0..argument.dimensions()).zip(rest);
    let most = levels.take_while(|(level, size)| size.is_integer_behind(*level)).count();
    let mut layouts = Vec::new();
    for sizes in (usize::from(argument.needs_length())..=most).rev() {
        let mut own = vec![Passing::Argument(index)];
        own.extend((0..sizes).map(|level| Passing::Size { of: index, level }));
        for later in sizes_after_each(&rest[sizes..], index + 1, count) {
            layouts.push([own.clone(), later].concat());
        }
    }
    layouts
}

/// The layouts in which the first integers, or the last, are the arrays' lengths.
fn lengths_together(params: &[Param], count: usize) -> Vec<Vec<Passing>> {
    let places = |test: fn(&Param) -> bool| -> Vec<usize> {
        (0..params.len()).filter(|&place| test(&params[place])).collect()
    };
    let integers = places(|param| param.is_integer_behind(0));
    let choices = [places(|param| param.needs_length()), places(|param| param.dimensions() > 0)];
    let arrays = choices.into_iter().find(|arrays| arrays.len() + count == params.len());
    let Some(arrays) = arrays.filter(|arrays| arrays.len() <= integers.len()) else {
        return Vec::new();
    };
    let layout = |lengths: &[usize]| {
        let index = |place: usize| place - lengths.partition_point(|&length| length < place);
        let role = |place| match lengths.binary_search(&place) {
            Ok(nth) => Passing::Size { of: index(arrays[nth]), level: 0 },
            Err(_) => Passing::Argument(index(place)),
        };
        (0..params.len()).map(role).collect()
    };
    vec![layout(&integers[..arrays.len()]), layout(&integers[integers.len() - arrays.len()..])]
}
