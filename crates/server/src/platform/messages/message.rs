use std::fmt;

use askama::filters::{Html, Safe, escape};
use fluent_bundle::FluentValue;
use fourline_api::Colour;

use super::Language;

/// A message of the catalogue, with its arguments. It displays as plain text.
pub struct Message {
    language: &'static Language,
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// A name that somebody chose. Whatever its script, it cannot turn the sentence around it.
pub struct Name(pub String);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub enum Argument {
    /// It can select a plural form.
    Number(i64),
    Text(String),
    Name(String),
}

impl Language {
    /// The message with this id. The short name is the usual one for "translate".
    pub fn t(&'static self, id: &'static str) -> Message {
        Message { language: self, id, arguments: Vec::new() }
    }
}

impl Message {
    pub fn with(mut self, name: &'static str, value: impl ToArgument) -> Self {
        self.arguments.push((name, value.to_argument()));
        self
    }

    /// For a message that has tags. The catalogue is trusted, and the arguments are escaped.
    pub fn html(&self) -> Safe<String> {
        let escaped = |text: &str| escape(text, Html).expect("it cannot fail").to_string();
        Safe(self.format(escaped, |name| format!("<bdi>{}</bdi>", escaped(name))))
    }

    fn format(&self, text: impl Fn(&str) -> String, name: impl Fn(&str) -> String) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(number),
            Argument::Text(value) => text(value).into(),
            Argument::Name(value) => name(value).into(),
        };
        let arguments = self.arguments.iter().map(|(key, argument)| (*key, value(argument)));
        self.language.format(self.id, &arguments.collect())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.format(str::to_owned, |name| format!("\u{2068}{name}\u{2069}")))
    }
}

/// It works through references, because templates pass their values by reference.
pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

macro_rules! arguments {
    ($($($type:ty),+ => |$value:ident| $argument:expr;)+) => {$($(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let $value = self;
                $argument
            }
        }
    )+)+};
}

arguments! {
    u8, i32, i64, u64, usize => |number| Argument::Number(*number as _);
    str, String => |text| Argument::Text(text.to_string());
    Name => |name| Argument::Name(name.0.clone());
    Colour => |colour| Argument::Text(<&str>::from(*colour).into());
    fourline_rules::Colour => |colour| Colour::from(*colour).to_argument();
}
