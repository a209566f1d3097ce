//! Starting a game, and the pages on which games are played and watched.

pub mod create;
pub mod game_page;
pub mod watch_page;
