//! Typed ids as values in the store.

use fourline_api::{EventId, GameId, PlayerId};

use super::{row::FromValue, sql::Value};

macro_rules! stored_id {
    ($id:ty) => {
        impl FromValue for $id {
            fn from_value(value: &Value) -> Option<Self> {
                String::from_value(value).map(Self::from)
            }
        }

        impl From<Option<&$id>> for Value {
            fn from(id: Option<&$id>) -> Self {
                id.map(|id| &**id).into()
            }
        }
    };
}

stored_id!(EventId);
stored_id!(GameId);
stored_id!(PlayerId);
