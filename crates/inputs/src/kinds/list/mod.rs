//! Arrays and strings, and what they share: a length, and the patterns that their items make.

mod alphabet;
mod array;
mod items;
mod length;
mod patterns;
pub mod splice;
mod string;

pub use self::alphabet::Alphabet;
pub use self::array::parse as parse_array;
pub use self::length::check_exactly;
pub use self::patterns::patterned;
pub use self::string::parse as parse_string;
