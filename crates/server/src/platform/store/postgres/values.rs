//! The store's values and rows, to and from the driver's.

use std::sync::Arc;

use tokio_postgres::types::{ToSql, Type};

use crate::platform::store::{Row, Sql, StoreError, sql::Value};

pub type Parameter<'a> = &'a (dyn ToSql + Sync);

pub fn parameter(value: &Value) -> Parameter<'_> {
    match value {
        Value::Integer(number) => number,
        Value::Text(text) => text,
    }
}

/// A null has a type too, so the server never has to guess one.
pub fn type_of(value: &Value) -> Type {
    match value {
        Value::Integer(_) => Type::INT8,
        Value::Text(_) => Type::TEXT,
    }
}

pub fn typed(statement: &Sql) -> Vec<(Parameter<'_>, Type)> {
    statement.values.iter().map(|value| (parameter(value), type_of(value))).collect()
}

/// The rows of one query.
pub fn rows(rows: &[tokio_postgres::Row]) -> Result<Vec<Row>, StoreError> {
    let columns = rows.first().map_or(&[][..], |row| row.columns());
    let names: Arc<[_]> = columns.iter().map(|column| column.name().to_owned()).collect();
    let convert = |row| {
        let values = (0..names.len()).map(|index| cell(row, index));
        Ok(Row { names: names.clone(), values: values.collect::<Result<_, _>>()? })
    };
    rows.iter().map(convert).collect()
}

/// Literals and conditions become integers, as they are in SQLite.
fn cell(row: &tokio_postgres::Row, index: usize) -> Result<Value, tokio_postgres::Error> {
    Ok(match *row.columns()[index].type_() {
        Type::INT8 => Value::Integer(row.try_get(index)?),
        Type::INT4 => Value::Integer(row.try_get::<_, Option<i32>>(index)?.map(i64::from)),
        Type::BOOL => Value::Integer(row.try_get::<_, Option<bool>>(index)?.map(i64::from)),
        _ => Value::Text(row.try_get::<_, Option<String>>(index)?.map(Into::into)),
    })
}
