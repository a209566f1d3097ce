//! How a feature takes part in games, which know none.

use futures_util::future::BoxFuture;

use super::Game;
use crate::platform::{Platform, error::Result, store::Sql};

pub type Statements<'a> = BoxFuture<'a, Result<Vec<Sql>>>;

/// Adds statements to a game's first and last commit, so that a result and all that follows from it
/// are one transaction. Each method sees every game, and may put ratings into it.
/// It may also change the terms of a game that is being made.
///
/// An error refuses the change. If a statement conflicts, the change is worked out again.
pub trait GameHook: Send + Sync {
    /// Both seats have just been taken. The statements run after the game's row is stored.
    fn on_start<'a>(&'a self, platform: &'a Platform, game: &'a mut Game) -> Statements<'a>;

    /// A game that was being played has just ended, with a result or without.
    fn on_end<'a>(&'a self, platform: &'a Platform, game: &'a mut Game) -> Statements<'a>;
}
