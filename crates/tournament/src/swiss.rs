//! Swiss pairing, as a matching of least cost.

use std::collections::HashSet;

use crate::{
    Entrant, Pairing, Tournament,
    matching::{self, Edge},
};

/// Unequal points cost far more than a clash of colours.
const POINTS_COST: i32 = 10_000;
/// Keeps the cost within the matching's range.
const MOST_POINT_GROUPS_APART: usize = 100;
/// In a large field, an entrant is first tried only against this many neighbours on each side in
/// the standings, and two more for each round so far.
const NEIGHBOURS: usize = 24;

/// A present entrant's record.
#[derive(Clone, Default)]
struct Card {
    entrant: Entrant,
    /// From 0, in the standings.
    place: usize,
    /// From 0. Those with equal points are in one group.
    group: usize,
    byes: usize,
    /// For each match in which colours are uneven: 1 for Red, and -1 for Yellow.
    colours: Vec<i32>,
}

/// The vertices of a graph are the cards' places in this list, which is in the order of seeding.
/// In an odd field there is one more, for the bye.
struct Field {
    cards: Vec<Card>,
    /// Who may still meet whom.
    edges: Vec<Edge>,
    neighbours: usize,
}

pub fn pair(
    tournament: &Tournament,
    is_present: impl Fn(Entrant) -> bool,
    rounds_after: usize,
) -> Option<Vec<Pairing>> {
    let field = Field::new(tournament, is_present)?;
    let mut choices = field.best_for_each_bye().peekable();
    let best = choices.peek()?.clone();
    // In a small field, the best pairing now may leave none for a later round.
    let with_future = choices.find(|round| field.leaves_room(round, rounds_after));
    let round = with_future
        .or_else(|| matching::first_of_schedule(field.vertices(), &field.edges, rounds_after + 1));
    Some(field.pairings(round.unwrap_or(best)))
}

impl Card {
    fn colour_balance(&self) -> i32 {
        self.colours.iter().sum()
    }

    fn cost_against(&self, other: &Self) -> i32 {
        let apart = self.group.abs_diff(other.group).min(MOST_POINT_GROUPS_APART) as i32;
        // If both are owed the same colour, one of them will not get it.
        let clash = (self.colour_balance() * other.colour_balance()).max(0);
        POINTS_COST * apart * apart + clash
    }

    /// Whoever has had Red less gets it, and else whoever had Yellow more lately.
    fn claim_to_red(&self) -> (i32, Vec<i32>) {
        (-self.colour_balance(), self.colours.iter().rev().map(|colour| -colour).collect())
    }
}

impl Field {
    fn new(tournament: &Tournament, is_present: impl Fn(Entrant) -> bool) -> Option<Self> {
        let (mut cards, mut met) = (vec![Card::default(); tournament.entrants], HashSet::new());
        let (standings, mut group) = (tournament.standings(), 0);
        for (place, standing) in standings.iter().enumerate() {
            group += usize::from(place > 0 && standings[place - 1].points != standing.points);
            let entrant = standing.entrant;
            cards[entrant] = Card { entrant, place, group, ..Card::default() };
        }
        for Pairing { first, second } in tournament.matches().map(|played| played.pairing) {
            let Some(second) = second else {
                cards[first].byes += 1;
                continue;
            };
            met.insert((first.min(second), first.max(second)));
            if tournament.games_per_match % 2 == 1 {
                cards[first].colours.push(1);
                cards[second].colours.push(-1);
            }
        }
        cards.retain(|card| is_present(card.entrant));

        let count = Some(cards.len()).filter(|&count| count >= 2)?;
        let mut edges: Vec<_> = (0..count)
            .flat_map(|one| (one + 1..count).map(move |other| (one, other)))
            .filter(|&(one, other)| !met.contains(&(cards[one].entrant, cards[other].entrant)))
            .collect();
        if count % 2 == 1 {
            let fewest = cards.iter().map(|card| card.byes).min()?;
            edges.extend(
                (0..count).filter(|&one| cards[one].byes == fewest).map(|one| (one, count)),
            );
        }
        Some(Self { cards, edges, neighbours: NEIGHBOURS + 2 * tournament.rounds.len() })
    }

    fn vertices(&self) -> usize {
        self.cards.len().next_multiple_of(2)
    }

    fn is_bye(&self, (_, other): Edge) -> bool {
        other == self.cards.len()
    }

    /// The cheapest round for each entrant who may have the bye, from the lowest one up. An even
    /// field has only one.
    fn best_for_each_bye(&self) -> impl Iterator<Item = Vec<Edge>> {
        let mut byes: Vec<_> = self.edges.iter().copied().filter(|&e| self.is_bye(e)).collect();
        byes.sort_by_key(|&(one, _)| self.cards[one].place);
        let no_bye = byes.is_empty().then_some(None);
        let byes = byes.into_iter().rev().map(Some).chain(no_bye);
        byes.filter_map(|bye| {
            self.best(bye, self.neighbours).or_else(|| self.best(bye, usize::MAX))
        })
    }

    fn best(&self, bye: Option<Edge>, neighbours: usize) -> Option<Vec<Edge>> {
        let games = self.edges.iter().filter(|&&edge| !self.is_bye(edge)).filter_map(|&edge| {
            let (one, other) = (&self.cards[edge.0], &self.cards[edge.1]);
            (one.place.abs_diff(other.place) <= neighbours).then(|| (edge, one.cost_against(other)))
        });
        matching::cheapest(self.vertices(), games.chain(bye.map(|bye| (bye, 0))))
    }

    /// Whether `rounds` more can be paired after this one.
    fn leaves_room(&self, round: &[Edge], rounds: usize) -> bool {
        let mut degrees = vec![0; self.vertices()];
        for &(one, other) in &self.edges {
            degrees[one] += 1;
            degrees[other] += 1;
        }
        // By Dirac's theorem, there is a pairing while everyone may meet half of the field.
        if rounds == 0 || degrees.iter().all(|&degree| degree >= rounds + self.vertices() / 2) {
            return true;
        }
        let left = || self.edges.iter().copied().filter(|edge| !round.contains(edge));
        degrees.iter().all(|&degree| degree > rounds)
            && matching::first_of_schedule(self.vertices(), &Vec::from_iter(left()), rounds)
                .is_some()
    }

    /// With the leaders first, and the bye last.
    fn pairings(&self, mut round: Vec<Edge>) -> Vec<Pairing> {
        let place = |vertex: usize| self.cards.get(vertex).map(|card| card.place);
        round.sort_by_key(|&edge| (self.is_bye(edge), place(edge.0).min(place(edge.1))));
        let pairing = |(board, (one, other)): (usize, Edge)| {
            let (one, other) = (&self.cards[one], self.cards.get(other));
            let Some(other) = other else { return Pairing { first: one.entrant, second: None } };
            // Where their claims are equal, the higher seed has Red on every other board.
            let is_red = (one.claim_to_red(), 0) >= (other.claim_to_red(), board % 2);
            let (first, second) = if is_red { (one, other) } else { (other, one) };
            Pairing { first: first.entrant, second: Some(second.entrant) }
        };
        round.into_iter().enumerate().map(pairing).collect()
    }
}
