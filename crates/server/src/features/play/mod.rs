//! Starting a game, and the pages on which games are played and watched.

pub mod game_page;
pub mod watch_page;
