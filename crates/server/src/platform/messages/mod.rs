//! Every word that a person sees, from a Fluent catalogue in `assets/locales`.

mod language;
mod message;
mod pseudo;
mod scripts;
#[cfg(test)]
mod tests;

pub use self::{
    language::Language,
    message::{Message, Name},
};
