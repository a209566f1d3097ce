//! Makes the weights of the network that orders moves on 7×6.

mod fit;
mod lessons;

pub use fit::fit;
pub use lessons::collect;
