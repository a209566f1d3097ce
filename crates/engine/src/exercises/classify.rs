//! Which exercise a position makes, if any, with the proof of its right columns.

use fourline_rules::{Colour, Column, Position};

use super::{Skill, prover::Prover};
use crate::{
    SolveError, Solver,
    bitboard::{
        bits::Bits,
        grid::{Discs, Grid},
    },
    tactics::Direction,
};

/// A skill in one of the variants in which a faulty program may have it or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    pub skill: Skill,
    variant: Variant,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Variant {
    EmptyBoard,
    /// The first, the middle or the last column is full.
    FullColumn(usize),
    OneColumnLeft,
    Direction(Direction),
    Mover(Colour),
}

impl Case {
    /// How many exercises of each case there are: enough that luck hardly ever passes a skill.
    pub fn quotas() -> impl Iterator<Item = (Self, usize)> {
        Skill::all().flat_map(|skill| {
            let movers = |count| Colour::BOTH.map(|colour| (Variant::Mover(colour), count)).into();
            let variants: Vec<_> = match skill {
                Skill::LegalMove => (0..3)
                    .map(|place| (Variant::FullColumn(place), 1))
                    .chain([(Variant::EmptyBoard, 1), (Variant::OneColumnLeft, 2)])
                    .collect(),
                Skill::Win | Skill::Block => {
                    Direction::ALL.map(|way| (Variant::Direction(way), 2)).into()
                }
                Skill::NeverUnderAThreat => movers(5),
                Skill::TwoThreats | Skill::KeepTheResult => movers(3),
                Skill::MagicSeven | Skill::WinIn(_) => movers(2),
            };
            variants.into_iter().map(move |(variant, count)| (Self { skill, variant }, count))
        })
    }
}

/// Spends no search on a case that is not wanted. [`SolveError::Stopped`] means a proof too long.
pub fn classify(
    solver: &mut Solver,
    grid: &Grid<u128>,
    position: &Position,
    is_wanted: impl Fn(Case) -> bool,
) -> Result<Option<(Case, Vec<Column>)>, SolveError> {
    let discs = Discs::of(position);
    let columns = |cells: u128| cells.cells().map(|cell| grid.column_of(cell)).collect::<Vec<_>>();
    let playable = grid.playable(discs);
    let (legal, safe) = (columns(playable), columns(grid.safe_moves(discs)));
    let mut fillings = fillings(position).map(|variant| Case { skill: Skill::LegalMove, variant });
    if let Some(case) = fillings.find(|&case| is_wanted(case)) {
        return Ok(Some((case, legal)));
    }

    // A liking for the middle must pass no exercise by luck.
    let from_middle = |column: &Column| position.shape().distance_from_middle(*column);
    let misses_the_middle = |right: &[Column], among: &[Column]| {
        right.iter().map(from_middle).min() > among.iter().map(from_middle).min()
    };
    let (mover, mut prover) = (position.turn(), Prover { solver, position });
    for (skill, colour, side) in
        [(Skill::Win, mover, discs.own), (Skill::Block, !mover, discs.other)]
    {
        let right = columns(playable & grid.completions(side));
        let Some(hole) = right.first().and_then(|&first| position.landing(first).ok()) else {
            continue;
        };
        let case = Case {
            skill,
            variant: Variant::Direction(Direction::of_threat(position, hole, colour)),
        };
        let is_fit = is_wanted(case)
            && right.len() == 1
            && legal.len() >= 3
            && misses_the_middle(&right, &legal);
        let is_proven = is_fit
            && match skill {
                Skill::Win => prover.columns_reaching(1)? == right,
                _ => prover.reaches(0)?,
            };
        return Ok(is_proven.then_some((case, right)));
    }

    let case = |skill| Case { skill, variant: Variant::Mover(mover) };
    let under = case(Skill::NeverUnderAThreat);
    if is_wanted(under) && misses_the_middle(&safe, &legal) && 3 * safe.len() <= 2 * legal.len() {
        return Ok(prover.reaches(0)?.then_some((under, safe)));
    }
    let leaves_no_defence = |cell: &u128| !grid.safe_moves(discs.after(*cell)).any();
    let found = match grid.safe_moves(discs).cells().find(leaves_no_defence) {
        _ if safe.len() < 3 => None,
        Some(cell) => prover.fork(grid.column_of(cell), |skill| is_wanted(case(skill)))?,
        None => prover.deep_skill(|skill| is_wanted(case(skill)))?,
    };
    let is_hard_to_guess =
        |right: &[Column]| 2 * right.len() < safe.len() && misses_the_middle(right, &safe);
    Ok(found
        .filter(|(_, right)| is_hard_to_guess(right))
        .map(|(skill, right)| (case(skill), right)))
}

/// The ways in which this position could trip a program that does not check its move.
fn fillings(position: &Position) -> impl Iterator<Item = Variant> {
    let columns: Vec<_> = position.shape().columns().collect();
    let watched = [0, columns.len() / 2, columns.len() - 1].map(|index| columns[index]);
    let full = (0..3).filter(move |&place| position.landing(watched[place]).is_err());
    let is_last = position.legal_columns().count() == 1;
    let others = [(position.ply() == 0, Variant::EmptyBoard), (is_last, Variant::OneColumnLeft)];
    let others = others.into_iter().filter_map(|(applies, variant)| applies.then_some(variant));
    others.chain(full.map(Variant::FullColumn))
}
