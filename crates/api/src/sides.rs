use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    Red,
    Yellow,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Yellow];
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Red { Self::Yellow } else { Self::Red }
    }
}

impl From<fourline_rules::Colour> for Colour {
    fn from(colour: fourline_rules::Colour) -> Self {
        Self::BOTH[colour as usize]
    }
}

impl From<Colour> for fourline_rules::Colour {
    fn from(colour: Colour) -> Self {
        Self::BOTH[colour as usize]
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Sides<T> {
    pub red: T,
    pub yellow: T,
}

impl<T> Sides<T> {
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> Self {
        Self { red: value(Colour::Red), yellow: value(Colour::Yellow) }
    }

    /// `own` for `colour`, and `other` for its opponent.
    pub fn seen_by(colour: Colour, own: T, other: T) -> Self {
        match colour {
            Colour::Red => Self { red: own, yellow: other },
            Colour::Yellow => Self { red: other, yellow: own },
        }
    }
}

impl<T> Index<Colour> for Sides<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        if colour == Colour::Red { &self.red } else { &self.yellow }
    }
}

impl<T> IndexMut<Colour> for Sides<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        if colour == Colour::Red { &mut self.red } else { &mut self.yellow }
    }
}
