//! Makes the book of moves for 6×7 or 7×7. See `docs/solver.md`.

use std::error::Error;

use fourline_engine::internal::strategy::{Plan, build};
use fourline_rules::Column;

const USAGE: &str = "usage: strategy BOARD FILE EASY_NODES MEGABYTES";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [shape, path, nodes, megabytes] = &args[..] else { return Err(USAGE.into()) };
    let plan =
        Plan { shape: shape.parse()?, easy_nodes: nodes.parse()?, megabytes: megabytes.parse()? };
    let mut report = |line: &[Column], positions| {
        let moves: String = line.iter().map(Column::to_string).collect();
        eprintln!("{positions} positions, now at {moves}");
    };
    println!("{path} holds {} positions.", build(path.as_ref(), plan, &mut report)?);
    Ok(())
}
