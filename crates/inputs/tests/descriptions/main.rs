//! Descriptions, from the calls that make them to the inputs that they make.

mod admitting;
mod aiming;
mod drawing;
mod enumerating;
mod notation;
mod parsing;
mod properties;
mod shrinking;
