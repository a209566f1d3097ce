//! Each rule, and the whole solver, against plain minimax over the referee's own positions.

use std::collections::HashMap;

use fourline_rules::{Outcome, Position, Shape};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::{
    Solver, pruning,
    table::{Bounds, Entry, SMALLEST, Table},
};
use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        children::{Children, columns},
        cpu::Cpu,
        geometry::General,
        grid::{Discs, Grid},
        node::Node,
        word::Word,
    },
};

fn minimax(position: &Position, scores: &mut HashMap<Position, i32>) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(_)) => -((position.shape().hole_count() + 2 - position.ply()) as i32 / 2),
        Some(Outcome::Draw) => 0,
        None => scores.get(position).copied().unwrap_or_else(|| {
            let score =
                position.children().map(|(_, child)| -minimax(&child, scores)).max().unwrap();
            scores.insert(*position, score);
            score
        }),
    }
}

/// A position with few empty holes, on a board of any size, with or without missing cells.
fn endgame(rng: &mut StdRng) -> Option<Position> {
    let (width, height) = (rng.random_range(4..=12), rng.random_range(4..=9));
    let mut shape = Shape::new(width, height, rng.random_range(3..=6)).unwrap();
    match rng.random_range(0..4) {
        0 => shape = Shape::STANDARD,
        1 => shape = Shape::new(4 + width % 2, 4 + height % 2, shape.connect().min(4)).unwrap(),
        2 => shape = shape.without(shape.cells().filter(|_| rng.random_bool(0.2))).unwrap(),
        _ => {}
    }
    let mut position = Position::new(shape);
    // Filling some columns first leaves tall gaps in the others, where zugzwang matters.
    let late = rng.random::<u16>() & rng.random::<u16>();
    while shape.hole_count() - position.ply() > 12 {
        let open = || position.children().filter(|(_, child)| child.outcome().is_none());
        let early = open().filter(|(column, _)| late >> column.index() & 1 == 0);
        position = early.choose(rng).or_else(|| open().choose(rng))?.1;
    }
    Some(position)
}

/// Endgames with the score of every position that can follow from each.
fn solved_endgames(count: usize) -> impl Iterator<Item = (Position, HashMap<Position, i32>)> {
    let mut rng = StdRng::seed_from_u64(4);
    std::iter::repeat_with(move || endgame(&mut rng)).flatten().take(count).map(|position| {
        let mut scores = HashMap::new();
        minimax(&position, &mut scores);
        (position, scores)
    })
}

/// Checks a rule on many nodes. It says whether it applied, which it must often on each kind of board.
fn check_rule(rule: impl Fn(&Grid<u128>, &Node<u128>, &Children<u128>, i32) -> bool) {
    let mut applied = HashMap::<_, u32>::new();
    for (root, scores) in solved_endgames(500) {
        let grid = Grid::new(root.shape());
        for (position, &score) in &scores {
            match Node::new(&grid, Discs::of(position)) {
                Err(immediate) => assert_eq!(immediate, score, "\n{position}"),
                Ok(node) => {
                    let mut children = Children::none();
                    children.fill::<_, u128>(&General(grid), &columns(&grid), &node);
                    let applies = rule(&grid, &node, &children, score);
                    *applied.entry((grid.connect, grid.longest_gap > 0)).or_default() +=
                        u32::from(applies);
                }
            }
        }
    }
    assert!(applied.values().filter(|&&count| count > 0).count() >= 7, "{applied:?}");
}

fn holds(bounds: Bounds, score: i32) -> bool {
    assert!((bounds.least..=bounds.most).contains(&score), "{score} is outside {bounds:?}");
    bounds.least == score || bounds.most == score
}

#[test]
fn no_immediate_win_bounds_the_score() {
    check_rule(|grid, node, _, score| {
        holds(pruning::no_immediate_win(grid.empty(node.discs).count() as i32), score)
    });
}

#[test]
fn a_double_threat_is_the_only_way_to_win_in_two() {
    check_rule(|grid, node, children, score| {
        holds(pruning::double_threat(children, grid.empty(node.discs).count() as i32), score)
            && score > 0
    });
}

#[test]
fn claim_even_never_overstates() {
    check_rule(|grid, node, children, score| {
        assert_eq!(pruning::zugzwang(grid, node, children, score + 1), None);
        grid.empty(node.discs).count() % 2 == 1
            && pruning::zugzwang(grid, node, children, 1).is_some()
    });
}

#[test]
fn an_odd_threat_never_overstates() {
    check_rule(|grid, node, children, score| {
        assert_eq!(pruning::zugzwang(grid, node, children, score + 1), None);
        grid.empty(node.discs).count() % 2 == 0
            && pruning::zugzwang(grid, node, children, 1).is_some()
    });
}

#[test]
fn every_instruction_set_agrees_with_minimax_and_visits_the_same_nodes() {
    let cpus = Cpu::available().into_iter();
    let mut solvers: Vec<_> = cpus.map(|cpu| Solver::new().with_memory(1).with_cpu(cpu)).collect();
    for (position, scores) in solved_endgames(400) {
        for solver in &mut solvers {
            for (_, child) in position.children() {
                let score = minimax(&child, &mut scores.clone());
                assert_eq!(solver.solve_weak(&child, &Stop::never()).unwrap(), score.signum());
                assert_eq!(solver.solve(&child, &Stop::never()).unwrap(), score, "\n{child}");
            }
        }
    }
    assert!(
        solvers.iter().all(|solver| solver.progress().nodes() == solvers[0].progress().nodes())
    );
}

#[test]
fn positions_that_share_a_table_key_have_the_same_score() {
    let mut shared = 0;
    for (root, scores) in solved_endgames(300) {
        let (grid, mut by_key) = (Grid::of(root.shape()), HashMap::new());
        for (position, &score) in scores.iter() {
            let Ok(node) = Node::new(&grid, Discs::of(position)) else { continue };
            if let Some((other, its_score)) =
                by_key.insert(node.table_key(&grid), (position, score))
            {
                assert_eq!(score, its_score, "\n{position}\n{other}");
                shared += 1;
            }
        }
    }
    assert!(shared > 1000, "{shared}");
}

#[test]
fn a_table_gives_back_its_keys() {
    fn check<B: Word>(shape: Shape, size: usize)
    where
        B::Slot: Default,
    {
        let (grid, mut rng) = (Grid::<B>::new(shape), StdRng::seed_from_u64(2));
        let slots: Vec<_> = (0..size).map(|_| Default::default()).collect();
        let table = Table::new(&slots, &grid);
        let mut keys: Vec<_> =
            (0..300).map(|_| rng.random::<u128>() >> (128 - grid.width * grid.stride)).collect();
        keys.iter()
            .for_each(|&key| table.insert(Entry { key, bounds: Bounds::exactly(3), work: 2 }));
        let mut found: Vec<_> = table.entries().map(|entry| entry.key).collect();
        keys.sort();
        found.sort();
        assert_eq!(found, keys, "{shape} in {size} slots");
    }
    for size in [SMALLEST * 16, SMALLEST * 23 + 4] {
        check::<u64>(Shape::STANDARD, size);
        check::<u64>("8x7".parse().unwrap(), size);
        check::<u128>(Shape::OCTAGON, size);
        check::<u128>("12x9".parse().unwrap(), size);
    }
}

#[test]
fn keys_that_differ_in_any_one_bit_never_share_an_entry() {
    // The smallest table with the longest keys leaves no bit to spare.
    let grid = Grid::<u128> { width: 16, ..Grid::new(Shape::new(8, 7, 4).unwrap()) };
    let mut rng = StdRng::seed_from_u64(1);
    for size in [SMALLEST, SMALLEST * 3 / 2] {
        let slots: Vec<_> = (0..size).map(|_| Default::default()).collect();
        let table = Table::new(&slots, &grid);
        for _ in 0..500 {
            let hash: u128 = rng.random();
            table.put(hash, Bounds::exactly(-60), 1);
            assert_eq!(table.get(hash), Bounds::exactly(-60));
            assert!((0..128).all(|bit| table.get(hash ^ 1 << bit) == Bounds::UNKNOWN));
        }
    }
}
