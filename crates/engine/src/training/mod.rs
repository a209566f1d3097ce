//! Makes the weights of the networks. `docs/networks.md` has the commands.

mod board;
mod checkpoint;
mod evaluation;
mod model;
mod self_play;
