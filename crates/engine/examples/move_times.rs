//! Times every move of seeded self-play games, for each level on 7×6 and on the largest preset.

use std::time::Instant;

use fourline_engine::{Ai, Level, Stop};
use fourline_rules::{Position, Shape};

fn main() {
    for shape in [Shape::STANDARD, Shape::new(10, 10, 6).expect("a preset")] {
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let (mut ai, mut times) = (Ai::seeded(level, 1), Vec::new());
            while times.len() < 500 {
                let mut position = Position::new(shape);
                let mut started = Instant::now();
                while let Some(column) = ai.choose(&position, &Stop::never()) {
                    times.push(started.elapsed());
                    position.play(column).expect("the AI plays legal moves");
                    started = Instant::now();
                }
            }
            times.sort();
            let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
            println!("{shape} {level}: median {median:.1?}, slowest {slowest:.1?}");
        }
    }
}
