//! Statements as plain data.

use std::borrow::Cow;

/// A statement with its values, numbered `$1`, `$2`, … in both dialects.
#[derive(Debug)]
pub struct Sql {
    pub(super) text: Cow<'static, str>,
    pub(super) values: Vec<Value>,
    pub(super) required: bool,
}

#[derive(Debug)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<Cow<'static, str>>),
}

/// A statement from constant text. Whatever a user sent goes through [`Sql::bind`].
///
/// In tests it also adds the text to a list, so that every statement can be checked on both
/// databases whether or not a test runs it.
macro_rules! listed_sql {
    ($text:expr $(,)?) => {{
        const TEXT: &str = $text;
        #[cfg(test)]
        inventory::submit!($crate::platform::store::ListedSql { text: TEXT, file: file!() });
        $crate::platform::store::Sql::constant(TEXT)
    }};
}
pub(crate) use listed_sql;

/// One use of the `sql!` macro.
#[cfg(test)]
pub struct ListedSql {
    pub text: &'static str,
    pub file: &'static str,
}

#[cfg(test)]
inventory::collect!(ListedSql);

/// For the store's own statements, some of which name a table that is known only at run time.
pub(super) fn sql(text: impl Into<Cow<'static, str>>) -> Sql {
    Sql { text: text.into(), values: Vec::new(), required: false }
}

impl Sql {
    /// Call it through the `sql!` macro.
    pub fn constant(text: &'static str) -> Self {
        sql(text)
    }

    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Binds the name of an enum's variant.
    pub fn bind_word(self, word: impl Into<&'static str>) -> Self {
        self.bind_optional_word(Some(word))
    }

    pub fn bind_optional_word(self, word: Option<impl Into<&'static str>>) -> Self {
        self.bind(Value::Text(word.map(|word| word.into().into())))
    }

    /// Ends a statement that ends in `IN` with a list of values, of which there must be some.
    pub fn among(mut self, values: &[impl AsRef<str>]) -> Self {
        let numbers = (self.values.len() + 1..).take(values.len());
        let marks = numbers.map(|number| format!("${number}")).collect::<Vec<_>>().join(",");
        self.text = format!("{} ({marks})", self.text).into();
        values.iter().fold(self, Self::bind)
    }

    /// Makes the whole change fail unless this statement affects or selects a row.
    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(Some(number))
    }
}

impl From<Option<i64>> for Value {
    fn from(number: Option<i64>) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        i64::from(flag).into()
    }
}

impl From<Option<&str>> for Value {
    /// PostgreSQL refuses NUL in text. No stored text has one, so a look-up for it finds nothing.
    fn from(text: Option<&str>) -> Self {
        Self::Text(text.map(|text| text.replace('\0', "\u{fffd}").into()))
    }
}

impl<T: AsRef<str> + ?Sized> From<&T> for Value {
    fn from(text: &T) -> Self {
        Some(text.as_ref()).into()
    }
}
