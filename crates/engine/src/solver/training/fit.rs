//! Fits the network to lessons by stochastic gradient descent.

use std::{array, thread};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::lessons::Lesson;
use crate::{
    bitboard::{
        bits::Bits,
        children::{Children, columns},
        geometry::{Geometry, Standard},
        node::Node,
    },
    solver::network::inputs::{HIDDEN, MoveInputs, NodeInputs, ROLES, ROWS, plane_row},
};

const RATE: f32 = 0.02;
/// A weight of 1 in the integers that the solver uses.
const UNIT: f32 = 256.0;

type Row = [f32; HIDDEN];

/// The weights for the bytes of `lessons`, in the form that the solver embeds.
pub fn fit(lessons: &[u8], epochs: usize) -> Vec<u8> {
    let lessons = lessons.as_chunks().0.iter().map(Lesson::read);
    let mut by_role: [Vec<Lesson>; ROLES] = Default::default();
    for lesson in lessons {
        by_role[NodeInputs::new(&node(&lesson), lesson.target).role].push(lesson);
    }
    let models = thread::scope(|scope| {
        by_role
            .map(|lessons| scope.spawn(move || fit_role(lessons, epochs)))
            .map(|role| role.join().expect("training does not panic"))
    });
    let weights = models.iter().flatten().flatten();
    weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
}

fn node(lesson: &Lesson) -> Node<u64> {
    Node::new(&Standard.grid(), lesson.discs).expect("a lesson has safe moves")
}

fn fit_role(mut lessons: Vec<Lesson>, epochs: usize) -> Vec<Row> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut rows: Vec<Row> =
        (0..ROWS).map(|_| array::from_fn(|_| rng.random_range(-0.1..0.1))).collect();
    let steps = (epochs * lessons.len()) as f32;
    let mut step = 0;
    for _ in 0..epochs {
        lessons.shuffle(&mut rng);
        for lesson in &lessons {
            let lesson = if rng.random() { lesson.mirrored() } else { *lesson };
            // Costly nodes are few, and matter as much.
            let importance = (lesson.cheapest() as f32 / 20.0).powf(0.25).min(6.0);
            learn(&mut rows, &lesson, RATE * importance * (1.0 - step as f32 / steps));
            step += 1;
        }
    }
    rows
}

fn add(sum: &mut Row, row: &Row, times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, term)| *sum += term * times);
}

fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        sums = array::from_fn(|index| sums[index] + a[index] * b[index]);
    }
    sums.iter().sum()
}

/// One step towards a higher chance of choosing a cheap move, with scores read as a softmax.
fn learn(rows: &mut [Row], lesson: &Lesson, rate: f32) {
    let node = node(lesson);
    let mut children = Children::none();
    children.fill::<Standard, u64>(&Standard, &columns(&Standard.grid()), &node);
    let inputs = NodeInputs::new(&node, lesson.target);
    let mut shared_rows = Vec::with_capacity(128);
    shared_rows.extend(inputs.rows);
    for (plane, cells) in inputs.planes.into_iter().enumerate() {
        shared_rows.extend(cells.cells().map(|cell| plane_row(plane, cell.first_index() as usize)));
    }
    let mut shared = [0.0; HIDDEN];
    shared_rows.iter().for_each(|&row| add(&mut shared, &rows[row], 1.0));

    let moves = children.safe.iter().map(|lane| {
        let (inputs, mut hidden) = (MoveInputs::new(&node, &children, lane), shared);
        inputs.rows.iter().for_each(|&row| add(&mut hidden, &rows[row], 1.0));
        let hidden = hidden.map(|unit| unit.max(0.0));
        let odds = dot(&hidden, &rows[inputs.output]).clamp(-60.0, 60.0).exp();
        (inputs, hidden, odds, lesson.merit(lane))
    });
    let moves: Vec<_> = moves.collect();
    let all: f32 = moves.iter().map(|(.., odds, _)| odds).sum();
    let good: f32 = moves.iter().map(|(.., odds, merit)| odds * merit).sum();

    let mut shared_slope = [0.0; HIDDEN];
    for (inputs, hidden, odds, merit) in &moves {
        let pull = rate * (odds * merit / good - odds / all);
        let output = &mut rows[inputs.output];
        let slope: Row =
            array::from_fn(|unit| if hidden[unit] > 0.0 { output[unit] * pull } else { 0.0 });
        add(output, hidden, pull);
        inputs.rows.iter().for_each(|&row| add(&mut rows[row], &slope, 1.0));
        add(&mut shared_slope, &slope, 1.0);
    }
    shared_rows.iter().for_each(|&row| add(&mut rows[row], &shared_slope, 1.0));
}
