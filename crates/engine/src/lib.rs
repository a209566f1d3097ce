//! An exact [`Solver`], a [`Review`] of games and an opponent ([`Ai`]) for Four in a Row, on every
//! board of [`fourline_rules`].
//!
//! ```
//! use fourline_engine::{Ai, Level, Stop};
//! use fourline_rules::{Game, Shape};
//!
//! let game = Game::parse(Shape::STANDARD, "121212")?;
//! let column = Ai::new(Level::Hard).choose(game.position(), &Stop::never());
//! assert_eq!(column.map(|column| column.number()), Some(1));
//! # Ok::<(), fourline_rules::NotationError>(())
//! ```
#![warn(missing_docs)]

mod ai;
mod beginner;
mod bitboard;
#[allow(missing_docs)]
mod book;
mod estimate;
mod evaluation;
#[allow(missing_docs)]
mod exercises;
mod files;
mod level;
mod lookahead;
mod master;
mod network;
#[allow(missing_docs)]
mod outlook;
mod perfect;
mod playouts;
#[allow(missing_docs)]
mod puzzles;
mod review;
mod solver;
mod stop;
mod tactics;
#[allow(missing_docs)]
mod training;
mod tree_search;

pub use ai::Ai;
pub use level::{Level, UnknownLevel};
pub use perfect::moves_to_win;
pub use review::{Estimate, Explanation, Idea, Review, ReviewedMove, Verdict, Warning};
pub use solver::{Progress, SolveError, Solver};
pub use stop::Stop;

/// For the `fourline` command and this repository's tools. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        bitboard::cpu::Cpu,
        book::build as book,
        outlook::{Prospect, advice, prospects},
        review::line::{Note, NoteKind, notes},
        solver::checkpoint::CheckpointError,
    };

    pub mod strategy {
        pub use crate::book::{
            strategy::Strategy,
            strategy_build::{Plan, build},
        };
    }

    pub mod training {
        pub use crate::training::{Lesson, Plan, collect_lessons, fit_order, train_evaluation};
    }

    pub mod files {
        pub use crate::files::{read_if_present, replace};
    }

    pub mod exercises {
        pub use crate::exercises::{Exercise, Skill, generate};
    }

    pub mod puzzles {
        pub use crate::puzzles::{Goal, Puzzle, Standing, Theme, generate, shipped};
    }
}
