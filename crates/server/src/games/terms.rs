//! What is settled before a game begins, and is kept by a rematch.

use std::{borrow::Cow, ops::RangeInclusive};

use fourline_api::{EventId, Mode, Sides};
use fourline_rules::Shape;

use crate::platform::error::{Error, Result};

const MOVE_SECONDS: RangeInclusive<i64> = 5..=600;

/// The ratings that a game counts for. Only the feature that keeps them knows what a name means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingPool(pub Cow<'static, str>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// A label for clients and pages. No rule depends on it.
    pub mode: Mode,
    /// The board, and any moves that are on it from the start.
    pub start: fourline_rules::Game,
    /// Whether the host of an online game chose those moves. Otherwise they are a fair start.
    pub start_is_chosen: bool,
    pub move_seconds: Option<i64>,
    /// How long each side's first clock waits for them to arrive.
    pub arrival_seconds: Option<i64>,
    /// A side whose time is kept by whoever moves for it, and not by the server.
    pub is_untimed: Sides<bool>,
    /// Whether the players go by the names that the game was made with, in place of their own.
    pub uses_aliases: bool,
    pub allows_undo: bool,
    pub allows_rematch: bool,
    /// Whether it appears in lists. Otherwise its link is the only way in.
    pub is_public: bool,
    pub rating_pool: Option<RatingPool>,
    pub event: Option<EventId>,
}

impl Terms {
    pub const DEFAULT_MOVE_SECONDS: i64 = 30;

    pub fn check_move_seconds(seconds: i64) -> Result<i64> {
        let refusal = Error::BadMoveSeconds { found: seconds, allowed: MOVE_SECONDS };
        if MOVE_SECONDS.contains(&seconds) { Ok(seconds) } else { Err(refusal) }
    }

    /// For one screen: private, with undo and no clock.
    pub fn practice(mode: Mode, start: fourline_rules::Game) -> Self {
        Self {
            mode,
            start,
            start_is_chosen: false,
            move_seconds: None,
            arrival_seconds: None,
            is_untimed: Sides::default(),
            uses_aliases: false,
            allows_undo: true,
            allows_rematch: true,
            is_public: false,
            rating_pool: None,
            event: None,
        }
    }

    /// For two screens: private and unrated, with a clock and no undo.
    pub fn online(mode: Mode, shape: Shape, move_seconds: i64) -> Self {
        let start = fourline_rules::Game::new(shape);
        Self { move_seconds: Some(move_seconds), allows_undo: false, ..Self::practice(mode, start) }
    }

    pub fn start_ply(&self) -> usize {
        self.start.position().ply()
    }

    pub fn counts_for(&self, pool: &RatingPool) -> bool {
        self.rating_pool.as_ref() == Some(pool)
    }
}
