//! Gives literals to the parameters, by position or by name, and checks their shapes.

use wording_model::Value;

use super::Reader;
use super::cursor::excerpt;
use super::literal::Literal;
use crate::Shape;

/// A value for a parameter, which it may name.
pub struct Argument {
    pub name: Option<String>,
    pub value: Literal,
}

/// A name without its letter case, its underscores and any markup around it.
pub fn plain(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn describe(shape: &Shape) -> String {
    match shape {
        Shape::Number | Shape::Size(_) => "an integer".to_owned(),
        Shape::Word(_) => "a string".to_owned(),
        Shape::Sequence(..) => "an array".to_owned(),
        Shape::Row(fields) => format!("an array of {} values", fields.len()),
    }
}

impl Literal {
    /// Whether it is meant for such a shape, even if something inside it is wrong.
    pub fn resembles(&self, shape: &Shape) -> bool {
        matches!(
            (self, shape),
            (Self::Integer(_) | Self::OtherNumber(_), Shape::Number | Shape::Size(_))
                | (Self::Text(_), Shape::Word(_))
                | (Self::List(_), Shape::Sequence(..) | Shape::Row(_))
        )
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Null => "null".to_owned(),
            Self::Bool(truth) => truth.to_string(),
            Self::Integer(integer) => integer.to_string(),
            Self::OtherNumber(number) => format!("{}, which is no 64-bit integer", excerpt(number)),
            Self::Text(text) => format!("the string {}", excerpt(text)),
            Self::List(items) => format!("an array of {}", items.len()),
            Self::Object(_) => "an object".to_owned(),
        }
    }
}

/// Where a literal departs from its shape.
struct Misfit {
    /// Such as `[2][0]`.
    path: String,
    problem: String,
}

fn fit(literal: Literal, shape: &Shape) -> Result<Value, Misfit> {
    match (literal, shape) {
        (Literal::Integer(integer), Shape::Number | Shape::Size(_)) => Ok(integer.into()),
        (Literal::Text(text), Shape::Word(_)) => Ok(text.into()),
        (Literal::List(items), Shape::Sequence(item, _)) => {
            fit_each(items, std::iter::repeat(&**item))
        }
        (Literal::List(items), Shape::Row(fields)) if items.len() == fields.len() => {
            fit_each(items, fields.iter())
        }
        (literal, _) => {
            let problem = format!("as {}, found {}", describe(shape), literal.describe());
            Err(Misfit { path: String::new(), problem })
        }
    }
}

fn fit_each<'a>(
    items: Vec<Literal>,
    shapes: impl Iterator<Item = &'a Shape>,
) -> Result<Value, Misfit> {
    let fitted = items.into_iter().zip(shapes).enumerate().map(|(index, (item, shape))| {
        fit(item, shape)
            .map_err(|misfit| Misfit { path: format!("[{index}]{}", misfit.path), ..misfit })
    });
    fitted.collect()
}

impl Reader<'_> {
    pub(super) fn arity(&self) -> usize {
        self.layout.parameters.len()
    }

    pub(super) fn name(&self, place: usize) -> &str {
        &self.layout.parameters[place].0
    }

    pub(super) fn shape(&self, place: usize) -> &Shape {
        &self.layout.parameters[place].1
    }

    /// The parameter of exactly this name.
    pub(super) fn exact_place(&self, name: &str) -> Option<usize> {
        (0..self.arity()).find(|&place| self.name(place) == name)
    }

    /// The parameter that a name means. Letter case counts only if there are both `n` and `N`.
    pub(super) fn place(&self, name: &str) -> Option<usize> {
        self.exact_place(name).or_else(|| {
            let name = plain(name);
            (0..self.arity()).find(|&place| !name.is_empty() && plain(self.name(place)) == name)
        })
    }

    pub(super) fn known_place(&self, name: &str) -> Result<usize, String> {
        let refusal = || format!("{} is none of the parameters {}", excerpt(name), self.names());
        self.place(name).ok_or_else(refusal)
    }

    fn names(&self) -> String {
        let names: Vec<&str> = (0..self.arity()).map(|place| self.name(place)).collect();
        format!("({})", names.join(", "))
    }

    pub(super) fn fit(&self, place: usize, literal: Literal) -> Result<Value, String> {
        fit(literal, self.shape(place)).map_err(|Misfit { path, problem }| {
            format!("expected {}{path} {problem}", self.name(place))
        })
    }

    /// One value for each parameter.
    pub(super) fn bind(&self, arguments: Vec<Argument>) -> Result<Vec<Value>, String> {
        if arguments.len() > self.arity() {
            let given = arguments.len();
            return Err(format!(
                "its input has {given} values, for the parameters {}",
                self.names()
            ));
        }
        let mut values = vec![None; self.arity()];
        for (position, Argument { name, value }) in arguments.into_iter().enumerate() {
            let place = name.map_or(Ok(position), |name| self.known_place(&name))?;
            if values[place].replace(self.fit(place, value)?).is_some() {
                return Err(format!("this case has {} twice", self.name(place)));
            }
        }
        let given = values.into_iter().enumerate().map(|(place, value)| {
            value.ok_or_else(|| format!("this case has no {}", self.name(place)))
        });
        given.collect()
    }
}
