//! What all routes share.

pub mod assets;
mod comments;
pub mod cookies;
pub mod extract;
mod guard;
pub mod language;
pub mod listener;
pub mod observe;
