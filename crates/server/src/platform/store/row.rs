//! A row of either database, and typed reading of it.

use std::{str::FromStr, sync::Arc};

use super::{StoreError, sql::Value};

pub struct Row {
    pub(super) names: Arc<[String]>,
    pub(super) values: Vec<Value>,
}

pub trait FromValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;
}

impl Row {
    pub fn get<T: FromValue>(&self, name: &'static str) -> Result<T, StoreError> {
        let place = self.names.iter().position(|each| each == name);
        place
            .and_then(|place| T::from_value(&self.values[place]))
            .ok_or(StoreError::Unreadable(name))
    }

    pub fn parse_optional<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, StoreError> {
        let text = self.get::<Option<String>>(name)?;
        text.map(|text| text.parse().map_err(|_| StoreError::Unreadable(name))).transpose()
    }

    pub fn parse<T: FromStr>(&self, name: &'static str) -> Result<T, StoreError> {
        self.parse_optional(name)?.ok_or(StoreError::Unreadable(name))
    }

    pub fn flag(&self, name: &'static str) -> Result<bool, StoreError> {
        Ok(self.get::<i64>(name)? != 0)
    }

    /// An object with a member for each column.
    pub fn to_json(&self) -> serde_json::Value {
        let values = self.values.iter().map(|value| match value {
            Value::Integer(number) => serde_json::Value::from(*number),
            Value::Text(text) => text.as_deref().into(),
        });
        self.names.iter().cloned().zip(values).collect()
    }
}

impl FromValue for i64 {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Integer(number) = value { *number } else { None }
    }
}

impl FromValue for String {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Text(text) = value { text.as_deref().map(Into::into) } else { None }
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Integer(None) | Value::Text(None) => Some(None),
            _ => T::from_value(value).map(Some),
        }
    }
}
