//! Checks on the structure of the server as a whole.

mod layers;
mod statements;
