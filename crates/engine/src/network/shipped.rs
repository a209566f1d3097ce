//! The weights that are built in. A preset's are unpacked once, when it is first played.

use std::sync::{Arc, OnceLock};

use fourline_rules::Shape;

use super::{
    EvaluationNetwork, Network, OrderNetwork, general,
    inputs::{EVALUATION, Kind, ORDER},
};
use crate::bitboard::{geometry::preset_index, grid::Grid};

const PRESETS: usize = Shape::PRESETS.len();

/// In the order of [`Shape::PRESETS`].
static EVALUATIONS: [&[u8]; PRESETS] = [
    include_bytes!("weights/7x6.evaluation"),
    include_bytes!("weights/6x7.evaluation"),
    include_bytes!("weights/7x7.evaluation"),
    include_bytes!("weights/8x7.evaluation"),
    include_bytes!("weights/9x7.evaluation"),
    include_bytes!("weights/10x7.evaluation"),
    include_bytes!("weights/9x7-5.evaluation"),
    include_bytes!("weights/10x8-5.evaluation"),
    include_bytes!("weights/10x10-6.evaluation"),
    include_bytes!("weights/octagon.evaluation"),
];

pub fn evaluation(shape: Shape) -> Arc<EvaluationNetwork> {
    static UNPACKED: [OnceLock<Arc<EvaluationNetwork>>; PRESETS] = [const { OnceLock::new() }; _];
    static GENERAL: OnceLock<EvaluationNetwork> = OnceLock::new();
    let general = || GENERAL.get_or_init(|| unpack(include_bytes!("weights/general.evaluation")));
    match preset_index(shape) {
        Some(index) => UNPACKED[index].get_or_init(|| unpack(EVALUATIONS[index]).into()).clone(),
        None => lay_out(general(), EVALUATION, shape),
    }
}

pub fn order(shape: Shape) -> Arc<OrderNetwork> {
    static LAID_OUT: [OnceLock<Arc<OrderNetwork>>; PRESETS] = [const { OnceLock::new() }; _];
    static GENERAL: OnceLock<OrderNetwork> = OnceLock::new();
    let general = GENERAL.get_or_init(|| unpack(include_bytes!("weights/general.order")));
    match preset_index(shape) {
        Some(index) => LAID_OUT[index].get_or_init(|| lay_out(general, ORDER, shape)).clone(),
        None => lay_out(general, ORDER, shape),
    }
}

fn unpack<const PARTS: usize>(bytes: &[u8]) -> Network<PARTS> {
    Network::from_bytes(bytes).expect("the weights that are built in are whole")
}

fn lay_out<const PARTS: usize>(
    general: &Network<PARTS>,
    kind: Kind,
    shape: Shape,
) -> Arc<Network<PARTS>> {
    general.select(&general::places(&Grid::of(shape), kind)).into()
}
