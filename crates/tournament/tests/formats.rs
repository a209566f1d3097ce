use std::collections::HashSet;

use fourline_tournament::{Format, Match, Pairing, Tournament};
use rand::{RngExt, SeedableRng, rngs::StdRng};

fn empty(format: Format, entrants: usize) -> Tournament {
    Tournament { format, entrants, games_per_match: 1, rounds: Vec::new() }
}

/// Plays to the end. `result` gives the first entrant's half points.
fn play(
    format: Format,
    entrants: usize,
    mut result: impl FnMut(usize, usize) -> u64,
) -> Tournament {
    let mut tournament = empty(format, entrants);
    while let Some(pairings) = tournament.next_round(|_| true) {
        let round = pairings.into_iter().map(|pairing| match pairing.second {
            Some(second) => played(pairing.first, second, result(pairing.first, second)),
            None => Match::bye(pairing.first, 1),
        });
        tournament.rounds.push(round.collect());
    }
    tournament
}

fn play_randomly(format: Format, entrants: usize, seed: u64) -> Tournament {
    let mut rng = StdRng::seed_from_u64(seed);
    play(format, entrants, |_, _| [0, 0, 1, 2, 2][rng.random_range(0..5)])
}

fn played(first: usize, second: usize, score: u64) -> Match {
    let pairing = Pairing { first, second: Some(second) };
    Match { pairing, score: [score, 2 - score], is_over: true }
}

fn pairings(tournament: &Tournament) -> impl Iterator<Item = Pairing> {
    tournament.rounds.iter().flatten().map(|played| played.pairing)
}

/// Everyone is in each round once, and no two meet twice. A second bye would be a second meeting.
fn assert_sound(tournament: &Tournament) {
    assert_eq!(tournament.rounds.len(), tournament.format.rounds(tournament.entrants));
    for round in &tournament.rounds {
        let mut seen: Vec<_> = round.iter().flat_map(|played| played.pairing.entrants()).collect();
        seen.sort();
        assert_eq!(seen, Vec::from_iter(0..tournament.entrants));
    }
    let mut met = HashSet::new();
    for pairing in pairings(tournament) {
        assert!(met.insert((pairing.entrants().min(), pairing.entrants().max())), "{pairing:?}");
    }
}

fn worst_colour_balance(tournament: &Tournament) -> i32 {
    let mut balances = vec![0_i32; tournament.entrants];
    for Pairing { first, second } in pairings(tournament) {
        let Some(second) = second else { continue };
        balances[first] += 1;
        balances[second] -= 1;
    }
    balances.into_iter().map(i32::abs).max().unwrap()
}

fn ranks(tournament: &Tournament) -> Vec<(usize, usize)> {
    tournament.standings().iter().map(|standing| (standing.entrant, standing.rank)).collect()
}

#[test]
fn a_swiss_with_as_many_rounds_as_opponents_plays_them_all() {
    for seed in 0..200 {
        assert_sound(&play_randomly(Format::swiss(8, Some(7)), 8, seed));
    }
    for entrants in 2..=33 {
        let format = Format::swiss(entrants, Some(99));
        assert_eq!(format.rounds(entrants), (entrants - 1).min(31));
        for seed in 0..if entrants < 16 { 20 } else { 1 } {
            assert_sound(&play_randomly(format, entrants, seed));
        }
    }
}

#[test]
fn a_swiss_of_any_size_keeps_colours_even_and_gives_the_bye_to_the_lowest() {
    for entrants in (9..=200).chain([512]) {
        let mut tournament = play_randomly(Format::swiss(entrants, None), entrants, 1);
        assert_sound(&tournament);
        assert!(worst_colour_balance(&tournament) <= 3, "{entrants}");
        while let Some(round) = tournament.rounds.pop().filter(|_| entrants % 2 == 1) {
            let had_one = |entrant| pairings(&tournament).any(|p| p.entrants().eq([entrant]));
            let lowest = ranks(&tournament).into_iter().rfind(|&(entrant, _)| !had_one(entrant));
            assert_eq!(round.last(), Some(&Match::bye(lowest.unwrap().0, 1)));
        }
    }
}

#[test]
fn equal_points_meet_in_a_swiss() {
    for entrants in [8, 64, 256] {
        let mut rng = StdRng::seed_from_u64(1);
        let result = |_, _| 2 * rng.random_range(0..2);
        let mut tournament = play(Format::swiss(entrants, Some(3)), entrants, result);
        while let Some(round) = tournament.rounds.pop() {
            let standings = tournament.standings();
            let points = |entrant| standings.iter().find(|s| s.entrant == entrant).unwrap().points;
            for Pairing { first, second } in round.iter().map(|played| played.pairing) {
                assert_eq!(points(first), points(second.unwrap()));
            }
        }
    }
}

#[test]
fn a_swiss_pairs_only_those_who_are_present_and_have_not_met() {
    let mut tournament = empty(Format::swiss(4, None), 4);
    tournament.rounds.push(vec![played(0, 1, 2), played(2, 3, 2)]);
    assert_eq!(tournament.next_round(|_| false), None);
    assert_eq!(tournament.next_round(|entrant| entrant == 0), None);
    assert_eq!(tournament.next_round(|entrant| entrant < 2), None);
    let round = tournament.next_round(|entrant| entrant == 1 || entrant == 2);
    assert_eq!(round, Some(vec![Pairing { first: 1, second: Some(2) }]));
}

#[test]
fn everyone_meets_everyone_in_a_round_robin() {
    for entrants in 2..=32 {
        let tournament = play_randomly(Format::RoundRobin, entrants, 1);
        assert_sound(&tournament);
        let games = pairings(&tournament).filter(|pairing| pairing.second.is_some()).count();
        assert_eq!(games, entrants * (entrants - 1) / 2);
        assert!(worst_colour_balance(&tournament) <= 1, "{entrants}");
    }
}

#[test]
fn a_round_robin_breaks_a_tie_by_the_match_between_them_before_sonneborn_berger() {
    // 3 and 4 have one point each. 3 won their match, but 4 beat a stronger opponent.
    let wins = [(1, 0), (0, 2), (0, 3), (0, 4), (2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)];
    let mut tournament = empty(Format::RoundRobin, 5);
    tournament.rounds.push(wins.map(|(winner, loser)| played(winner, loser, 2)).into());
    assert_eq!(ranks(&tournament), [(1, 1), (0, 2), (2, 3), (3, 4), (4, 5)]);
    let standings = tournament.standings();
    assert!(standings[3].sonneborn_berger < standings[4].sonneborn_berger);
}

#[test]
fn a_knockout_has_byes_only_at_the_start_and_keeps_its_top_seeds_apart() {
    for entrants in 2..=200 {
        // Every match is tied, so the higher seed always goes through.
        let tournament = play(Format::Knockout, entrants, |_, _| 1);
        let byes = pairings(&tournament).filter(|pairing| pairing.second.is_none());
        let mut byes: Vec<_> = byes.map(|pairing| pairing.first).collect();
        byes.sort();
        assert_eq!(byes, Vec::from_iter(0..entrants.next_power_of_two() - entrants));
        let rank_of = |seed: usize| if seed == 0 { 1 } else { (1 << seed.ilog2()) + 1 };
        assert_eq!(ranks(&tournament), Vec::from_iter((0..entrants).map(|s| (s, rank_of(s)))));
    }
    let upsets = play(Format::Knockout, 4, |first, second| if first > second { 2 } else { 0 });
    assert_eq!(ranks(&upsets), [(3, 1), (2, 2), (0, 3), (1, 3)]);
}
