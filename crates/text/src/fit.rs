//! Gives literals to the parameters, by position or by name, and checks their shapes.

use wording_model::{Shape, Value};

use crate::cursor::excerpt;
use crate::literal::{self, Literal};
use crate::notation::Notation;

/// A value for a parameter, which it may name.
pub struct Argument {
    pub name: Option<String>,
    pub value: Literal,
}

pub fn describe(shape: &Shape) -> String {
    match shape {
        Shape::Number | Shape::Size(_) | Shape::Multiple(_) => "an integer".to_owned(),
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
            (
                Self::Integer(_) | Self::OtherNumber(_),
                Shape::Number | Shape::Size(_) | Shape::Multiple(_)
            ) | (Self::Text(_), Shape::Word(_))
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
        (Literal::Integer(integer), Shape::Number | Shape::Size(_) | Shape::Multiple(_)) => {
            Ok(integer.into())
        }
        (Literal::Text(text), Shape::Word(_)) => Ok(text.into()),
        (Literal::List(items), Shape::Sequence(item, _)) => {
            fit_each(items, std::iter::repeat(&**item))
        }
        (Literal::List(items), Shape::Row(fields)) if items.len() == fields.len() => {
            fit_each(items, fields.iter())
        }
        // A data frame keeps a list as its text.
        (Literal::Text(text), Shape::Sequence(..))
            if text.starts_with('[') && literal::whole(&text).is_ok() =>
        {
            fit(literal::whole(&text).unwrap_or(Literal::Null), shape)
        }
        (literal, _) => {
            let problem = format!("as {}, found {}", describe(shape), literal.describe());
            Err(Misfit { path: String::new(), problem })
        }
    }
}

fn fit_each<'a>(
    items: Vec<Literal>,
    mut shapes: impl Iterator<Item = &'a Shape>,
) -> Result<Value, Misfit> {
    // The values take the place of the literals in memory.
    let fitted = items.into_iter().enumerate().map(|(index, item)| {
        fit(item, shapes.next().expect("there is a shape for each item"))
            .map_err(|misfit| Misfit { path: format!("[{index}]{}", misfit.path), ..misfit })
    });
    fitted.collect::<Result<_, _>>().map(Value::List)
}

impl Notation {
    pub(crate) fn fit(&self, index: usize, literal: Literal) -> Result<Value, String> {
        fit(literal, self.shape(index)).map_err(|Misfit { path, problem }| {
            format!("expected {}{path} {problem}", self.name(index))
        })
    }

    /// One value for each parameter.
    pub(crate) fn bind(&self, arguments: Vec<Argument>) -> Result<Vec<Value>, String> {
        if arguments.len() > self.arity() {
            let given = arguments.len();
            return Err(format!(
                "its input has {given} values, for the parameters {}",
                self.names()
            ));
        }
        let mut values = vec![None; self.arity()];
        for (position, Argument { name, value }) in arguments.into_iter().enumerate() {
            let index = name.map_or(Ok(position), |name| self.known_index(&name))?;
            if values[index].replace(self.fit(index, value)?).is_some() {
                return Err(format!("this case has {} twice", self.name(index)));
            }
        }
        let given = values.into_iter().enumerate().map(|(index, value)| {
            value.ok_or_else(|| format!("this case has no {}", self.name(index)))
        });
        given.collect()
    }
}
