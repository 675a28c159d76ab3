//! The types that the drivers can pass.

use wording_call::{Type, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flat {
    Integer(Width),
    Text,
    Integers(Width),
    Texts,
}

impl Flat {
    pub fn of(holds: &Type) -> Self {
        match holds {
            Type::Integer(width) => Self::Integer(*width),
            Type::List(item) => match **item {
                Type::Integer(width) => Self::Integers(width),
                _ => Self::Texts,
            },
            _ => Self::Text,
        }
    }
}
