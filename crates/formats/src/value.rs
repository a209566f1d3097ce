//! Small helpers for values that were read from brackets.

use serde_json::Value;

use crate::{Error, FieldType, error::quote};

/// An optional key, where null counts as absent.
pub fn field<'a, T>(
    object: &'a Value,
    key: &'static str,
    expected: FieldType,
    convert: impl Fn(&'a Value) -> Option<T>,
) -> Result<Option<T>, Error> {
    let present = object.get(key).filter(|value| !value.is_null());
    let wrong = |value| Error::Field { key, expected, found: shown(value) };
    present.map(|value| convert(value).ok_or_else(|| wrong(value))).transpose()
}

pub fn count_field(object: &Value, key: &'static str) -> Result<Option<usize>, Error> {
    field(object, key, FieldType::WholeNumber, |value| usize::try_from(whole_number(value)?).ok())
}

/// `1` or `1.0`, as numpy prints it.
pub fn whole_number(value: &Value) -> Option<i64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

pub fn excerpt(value: &Value) -> String {
    value.to_string().chars().take(40).collect()
}

/// A value as an error quotes it.
pub fn shown(value: &Value) -> String {
    quote(&value.to_string())
}

/// A move or a cell as it would be written outside brackets. Null is an empty cell.
pub fn as_text(value: &Value) -> String {
    match (value, whole_number(value)) {
        (_, Some(number)) => number.to_string(),
        (Value::String(text), _) => text.trim().to_owned(),
        (Value::Null, _) => String::new(),
        _ => excerpt(value),
    }
}
