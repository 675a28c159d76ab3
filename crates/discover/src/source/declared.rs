//! The types that a function declares, in no language in particular.
//!
//! They decide what a function can be called with, and in which shape a value crosses the wire. So
//! a driver never needs to know that a `char[]` stands for a string.

use wording_model::{Signature, Type};

/// What a parameter or a result is declared to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Declared {
    /// True or false.
    Bool,
    /// An integer of any width.
    Integer,
    /// JavaScript's `bigint`.
    BigInt,
    /// A byte that may be a small integer as well as part of a string, as Rust's `u8` is.
    Byte,
    /// One byte of a string's UTF-8, as C's `char` is.
    CodeUnit,
    /// One character, as Rust's `char` is.
    CodePoint,
    /// A string.
    Text,
    /// A list or an array.
    List(Box<Declared>),
    /// A pair or a tuple.
    Record(Vec<Declared>),
    /// No type, an alias, a type parameter, or a type that holds anything.
    Unknown,
    /// Something that no signature has.
    Other,
}

/// What a function is declared to take and return.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    /// One for each of the signature's parameters.
    pub params: Vec<Declared>,
    /// The type of its result.
    pub result: Declared,
}

impl Declaration {
    /// Whether an integer may reach the function as anything but a `bigint`.
    pub fn takes_plain_numbers(&self, signature: &Signature) -> bool {
        self.params.iter().zip(&signature.parameters).any(|(declared, parameter)| {
            let has_integers =
                matches!(innermost(&parameter.holds).1, Type::Integer(_) | Type::Any);
            has_integers && *declared.innermost().1 != Declared::BigInt
        })
    }
}

/// How many lists deep a type is, and what the innermost holds.
pub fn innermost(holds: &Type) -> (usize, &Type) {
    match holds {
        Type::List(item) => {
            let (levels, innermost) = innermost(item);
            (levels + 1, innermost)
        }
        _ => (0, holds),
    }
}

impl Declared {
    /// A list of these, as many levels deep.
    pub fn nested(self, levels: usize) -> Self {
        (0..levels).fold(self, |item, _| Self::List(Box::new(item)))
    }

    /// How many lists deep it is, and what the innermost holds.
    pub fn innermost(&self) -> (usize, &Self) {
        match self {
            Self::List(item) => {
                let (levels, innermost) = item.innermost();
                (levels + 1, innermost)
            }
            _ => (0, self),
        }
    }

    /// The type of a list's item or a record's field.
    pub fn item(&self, index: usize) -> &Self {
        match self {
            Self::List(item) => item,
            Self::Record(fields) => fields.get(index).unwrap_or(&Self::Unknown),
            _ => &Self::Unknown,
        }
    }

    /// Whether it holds one character, in any way.
    pub fn is_character(&self) -> bool {
        matches!(self, Self::Byte | Self::CodeUnit | Self::CodePoint)
    }

    /// Whether a parameter of this type can be given every value of the wanted one.
    pub fn takes(&self, wanted: &Type) -> bool {
        match (self, wanted) {
            (Self::Unknown, _)
            | (Self::Bool, Type::Bool)
            | (Self::Integer | Self::BigInt | Self::Byte, Type::Integer(_))
            | (Self::Text, Type::Text | Type::Letter) => true,
            (_, Type::Letter) => self.is_character(),
            (Self::Text, Type::List(item)) => **item == Type::Letter,
            (Self::List(item), Type::Text) => item.is_character(),
            (Self::List(item), Type::List(wanted)) => {
                // A language with no characters has rows of short strings in a grid.
                item.takes(wanted) || **wanted == Type::Text && **item == Self::Text.nested(1)
            }
            (Self::Record(fields), Type::List(wanted)) => {
                fields.iter().all(|field| field.takes(wanted) || field.could_be(wanted))
            }
            _ => false,
        }
    }

    /// Whether a result of this type can be a right answer of the wanted one.
    pub fn gives(&self, wanted: &Type) -> bool {
        match (self, wanted) {
            (Self::Integer | Self::BigInt | Self::Byte, Type::Bool) => true,
            (Self::List(item), Type::List(wanted)) => item.gives(wanted),
            (Self::Record(fields), Type::List(wanted)) => {
                fields.iter().all(|field| field.gives(wanted))
            }
            (_, Type::Text) if self.is_character() => true,
            _ => self.takes(wanted) || self.could_be(wanted),
        }
    }

    /// Whether it takes a string apart, or puts one together, to hold the wanted type.
    pub fn reshapes(&self, wanted: &Type) -> bool {
        match (self, wanted) {
            (Self::List(item), Type::List(wanted)) => item.reshapes(wanted),
            (Self::List(_), Type::Text) | (Self::Text, Type::List(_)) => true,
            _ => false,
        }
    }

    /// Whether some of the values of an unknown type may have this one.
    fn could_be(&self, wanted: &Type) -> bool {
        *wanted == Type::Any && *self.innermost().1 != Self::Other
    }
}
