//! Makes the weights of the networks. `docs/networks.md` has the commands.

mod board;
mod checkpoint;
mod evaluation;
mod lessons;
mod model;
mod order;
mod self_play;

pub use self::{
    evaluation::{Plan, train as train_evaluation},
    lessons::{Lesson, collect as collect_lessons},
    order::fit as fit_order,
};
