//! Arguments that may hold a password.

use std::{ffi::OsStr, marker::PhantomData, str::FromStr};

use clap::{Arg, Command, builder::TypedValueParser, error::ErrorKind};

/// Parses as usual, but a refusal does not quote the value, which would put it in a log.
#[derive(Clone)]
pub struct Unquoted<T>(PhantomData<T>);

pub fn unquoted<T>() -> Unquoted<T> {
    Unquoted(PhantomData)
}

impl<T: FromStr<Err = &'static str> + Clone + Send + Sync + 'static> TypedValueParser
    for Unquoted<T>
{
    type Value = T;

    fn parse_ref(&self, _: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        let name = arg.map(Arg::to_string).unwrap_or_default();
        let refuse = |advice| {
            clap::Error::raw(ErrorKind::InvalidValue, format!("invalid {name}: {advice}\n"))
        };
        value.to_string_lossy().parse().map_err(refuse)
    }
}
