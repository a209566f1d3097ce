//! An event's rules, with its games and the time passed in.

use std::collections::{HashMap, HashSet};

use fourline_api::{
    Colour, GameId, GameResult, PlayerId, Reason, Status,
    event::{self as api, EntrantState, EventStatus, MatchState},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::{
    apply::{Command, apply},
    entries::Entry,
    event::Event,
    settings::Settings,
    view::Snapshot,
};
use crate::{
    games::Game,
    platform::error::{Error, EventError},
};

/// An event, its games and a clock. The entrants are "0", "1" and so on.
struct Room {
    event: Event,
    games: HashMap<GameId, Game>,
    now: i64,
}

#[derive(Clone, Copy)]
enum Ending {
    Won(Colour),
    Drawn,
    /// The mover never came.
    Absent,
}

impl Room {
    fn new(mut request: Value, entrants: usize) -> Self {
        (request["name"], request["entrants"]) = ("Cup".into(), "people".into());
        let settings = Settings::new(&serde_json::from_value(request).unwrap()).unwrap();
        let event = Event::new("Cup".into(), settings, "host".into(), 0);
        let mut room = Self { event, games: HashMap::new(), now: 0 };
        (0..entrants).for_each(|number| room.join(&number.to_string()).unwrap());
        room
    }

    fn swiss(entrants: usize, rounds: usize) -> Self {
        Self::new(json!({"format": "swiss", "rounds": rounds}), entrants)
    }

    /// As the store does it: the change, its new games, and then any that are called off.
    fn send(&mut self, command: &Command) -> Result<(), Error> {
        let running = self.event.running_games().into_iter().map(|id| self.games[&id].clone());
        let Some(next) = apply(&self.event, &Vec::from_iter(running), command, self.now)? else {
            return Ok(());
        };
        for game in next.games_since(&self.event, self.now, 0) {
            assert!(self.games.insert(game.id.clone(), game).is_none());
        }
        self.event = next;
        for id in self.event.abandoned_games() {
            self.games.get_mut(&id).unwrap().status = Status::Cancelled;
        }
        self.send(&Command::Tick)
    }

    fn join(&mut self, id: &str) -> Result<(), Error> {
        let name = format!("Player {id}");
        self.send(&Command::Join { sender: id.into(), name, entry: Entry::Person })
    }

    fn act_as(&mut self, sender: &str, action: Value) -> Result<(), Error> {
        let action = serde_json::from_value(action).unwrap();
        self.send(&Command::Act { sender: sender.into(), action })
    }

    fn act(&mut self, action: Value) -> Result<(), Error> {
        self.act_as("host", action)
    }

    fn next_round(&mut self) -> Result<(), Error> {
        self.act(json!({"type": "next_round"}))
    }

    /// The event does not hear of it yet.
    fn end_game(&mut self, id: &GameId, ending: Ending) {
        let game = self.games.get_mut(id).unwrap();
        let (winner, reason) = match ending {
            Ending::Won(winner) => (Some(winner), Reason::Resignation),
            Ending::Drawn => (None, Reason::Agreement),
            Ending::Absent => (game.turn().map(|mover| !mover), Reason::Timeout),
        };
        (game.status, game.result) = (Status::Finished, Some(GameResult { winner, reason }));
    }

    fn end_games(&mut self, ending: Ending) {
        self.event.running_games().iter().for_each(|id| self.end_game(id, ending));
        self.send(&Command::Tick).unwrap();
    }

    fn play_round(&mut self) {
        self.next_round().unwrap();
        self.end_games(Ending::Won(Colour::Red));
    }

    fn view(&self) -> api::Event {
        Snapshot::new(self.event.clone()).view(None, false, self.now)
    }

    fn standing(&self, id: &str) -> api::EventStanding {
        self.view().standings.into_iter().find(|standing| *standing.player == *id).unwrap()
    }

    fn states(&self) -> Vec<MatchState> {
        self.view().matches.iter().map(|played| played.state).collect()
    }
}

fn refused(refusal: EventError) -> Result<(), Error> {
    Err(refusal.into())
}

#[test]
fn leaving_from_a_page_that_has_not_seen_the_round_begin_gives_no_match_away() {
    let mut room = Room::swiss(2, 1);
    room.next_round().unwrap();
    let stale = room.act_as("0", json!({"type": "withdraw", "round": 0}));
    assert_eq!(
        (stale, room.states()),
        (refused(EventError::StaleRound), vec![MatchState::Playing])
    );
}

#[test]
fn a_swiss_of_eight_plays_seven_rounds_and_more_are_cut_down() {
    let mut room = Room::swiss(8, 12);
    assert_eq!(room.view().rounds, 12);
    (0..7).for_each(|_| room.play_round());
    let view = room.view();
    assert_eq!((view.rounds, view.rounds_asked, view.matches.len()), (7, Some(12), 28));
    assert_eq!((view.status, view.ended_early), (EventStatus::Finished, false));
    assert_eq!(room.next_round(), refused(EventError::EventOver));
}

#[test]
fn an_odd_field_gives_no_second_bye() {
    let mut room = Room::swiss(7, 6);
    (0..6).for_each(|_| room.play_round());
    let byes = room.view().matches.into_iter().filter(|played| played.state == MatchState::Bye);
    assert_eq!(byes.map(|played| played.players).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn leaving_and_rejoining_gives_no_points_and_a_late_entrant_has_only_missed_rounds() {
    let mut room = Room::swiss(5, 4);
    room.play_round();
    assert_eq!(room.standing("4").points, 1.0);
    room.act_as("4", json!({"type": "withdraw"})).unwrap();
    room.play_round();
    room.join("4").unwrap();
    room.join("late").unwrap();
    let [back, late] = ["4", "late"].map(|id| room.standing(id));
    assert_eq!((back.points, back.missed_rounds, back.state), (1.0, vec![2], EntrantState::Active));
    assert_eq!((late.points, late.missed_rounds), (0.0, vec![1, 2]));
    room.next_round().unwrap();
    assert_eq!(room.event.running_games().len(), 3);
}

#[test]
fn a_game_that_ends_as_the_event_is_closed_counts_and_the_others_are_unfinished() {
    let mut room = Room::swiss(4, 1);
    room.next_round().unwrap();
    room.end_game(&room.event.running_games()[0], Ending::Drawn);
    room.act(json!({"type": "end"})).unwrap();
    assert_eq!(room.states(), [MatchState::Played, MatchState::Unfinished]);
    let view = room.view();
    assert!(view.ended_early && view.standings.iter().all(|s| s.state == EntrantState::Active));
    assert_eq!(Vec::from_iter(view.standings.iter().map(|s| s.points)), [0.5, 0.5, 0.0, 0.0]);

    // Here it ends after the event's change, but before it can be called off.
    let mut room = Room::swiss(2, 1);
    room.next_round().unwrap();
    let id = room.event.running_games().remove(0);
    room.event = apply(&room.event, &[], &Command::Close, 0).unwrap().unwrap();
    room.end_game(&id, Ending::Won(Colour::Yellow));
    room.send(&Command::Tick).unwrap();
    assert_eq!((room.view().standings[0].points, room.view().ended_early), (1.0, false));
}

#[test]
fn when_everyone_withdraws_nobody_is_paired() {
    for format in ["swiss", "round_robin", "knockout"] {
        let mut room = Room::new(json!({"format": format, "games_per_match": 1}), 4);
        room.play_round();
        for id in ["0", "1", "2", "3"] {
            room.act_as(id, json!({"type": "withdraw"})).unwrap();
        }
        assert_eq!(room.next_round(), refused(EventError::TooFewEntrants));
        assert_eq!(room.view().round, 1);
    }
}

#[test]
fn a_second_tap_on_next_round_starts_nothing() {
    let mut room = Room::swiss(4, 3);
    let tap = json!({"type": "next_round", "round": 0});
    assert_eq!(room.act_as("0", tap.clone()), refused(EventError::NotAnOrganiser));
    room.act(tap.clone()).unwrap();
    assert_eq!(room.next_round(), refused(EventError::GamesRunning));
    room.end_games(Ending::Drawn);
    assert_eq!(room.act(tap), refused(EventError::StaleRound));
    assert_eq!(room.view().round, 1);
}

#[test]
fn someone_who_misses_a_match_is_not_paired_until_they_are_back() {
    let mut room = Room::swiss(4, 3);
    room.next_round().unwrap();
    let first = room.event.running_games().remove(0);
    let absent = room.games[&first].player_id(Colour::Red).unwrap().to_string();
    room.end_game(&first, Ending::Absent);
    room.send(&Command::Tick).unwrap();
    room.end_games(Ending::Drawn);
    room.play_round();
    let standing = room.standing(&absent);
    assert_eq!((standing.state, standing.missed_rounds), (EntrantState::Away, vec![2]));
    room.act_as(&absent, json!({"type": "return"})).unwrap();
    room.next_round().unwrap();
    assert_eq!(room.event.running_games().len(), 2);
}

#[test]
fn a_tied_knockout_match_plays_one_more_pair_from_a_new_opening_and_then_goes_by_seed() {
    let mut room = Room::new(json!({"format": "knockout", "games_per_match": 2}), 2);
    room.event.settings.openings = vec!["12".into(); Settings::OPENINGS];
    room.event.settings.openings[0] = "44".into();
    room.act(json!({"type": "seed", "player": "1", "seed": 1})).unwrap();
    room.play_round();
    (0..3).for_each(|_| room.end_games(Ending::Won(Colour::Red)));
    let played = room.view().matches.remove(0);
    let games = played.games.iter().map(|id| &room.games[id]);
    let games: Vec<_> = games
        .map(|game| format!("{} {}", game.player_id(Colour::Red).unwrap(), game.moves()))
        .collect();
    assert_eq!(games, ["1 44", "0 44", "1 12", "0 12"]);
    assert_eq!((played.points, played.advances), ([2.0, 2.0], Some("1".into())));
    assert_eq!(room.view().status, EventStatus::Finished);
}

#[test]
fn a_correction_settles_a_match_but_not_one_that_a_bracket_has_built_on() {
    let mut room = Room::new(json!({"format": "knockout"}), 4);
    room.play_round();
    let correct =
        |round, points| json!({"type": "correct", "round": round, "player": "3", "points": points});
    assert_eq!(room.act(correct(1, 0.7)), refused(EventError::BadPoints { most: 1 }));
    room.act(correct(1, 1.0)).unwrap();
    room.next_round().unwrap();
    assert_eq!(room.act(correct(1, 0.0)), refused(EventError::ResultFixed));
    room.act(correct(2, 1.0)).unwrap();
    assert_eq!((room.standing("3").rank, room.view().status), (1, EventStatus::Finished));
    assert!(room.games.values().all(|game| game.status != Status::Playing));
}

#[test]
fn a_removed_entrant_forfeits_cannot_return_and_leaves_the_podium() {
    let mut room = Room::swiss(4, 3);
    room.play_round();
    room.next_round().unwrap();
    let leader = room.view().standings.remove(0).player;
    room.act(json!({"type": "remove", "player": leader})).unwrap();
    assert_eq!(room.states()[2..], [MatchState::Walkover, MatchState::Playing]);
    assert_eq!(room.join(&leader), refused(EventError::Removed));
    assert_eq!((room.standing(&leader).rank, room.view().standings[0].points), (4, 2.0));
}

#[test]
fn rounds_follow_by_themselves_after_a_pause() {
    let mut room = Room::swiss(4, 3);
    room.act(json!({"type": "set", "auto_rounds": true})).unwrap();
    assert_eq!(room.view().next_round_in_ms, None);
    room.play_round();
    assert_eq!((room.view().next_round_in_ms, room.event.due_at()), (Some(15_000), 15_000));
    for (now, round) in [(14_999, 1), (15_000, 2), (99_000, 2)] {
        room.now = now;
        room.send(&Command::Tick).unwrap();
        assert_eq!(room.view().round, round);
    }
}

#[test]
fn entries_past_a_limit_are_refused() {
    let mut room = Room::new(json!({"format": "round_robin"}), 32);
    assert_eq!(room.join("one more"), refused(EventError::EventFull { most: 32 }));
    room.act_as("0", json!({"type": "withdraw"})).unwrap();
    room.next_round().unwrap();
    assert_eq!(room.join("one more"), refused(EventError::EventStarted));
}

#[test]
fn a_brief_view_of_a_large_event_has_the_callers_match_and_opponent() {
    let mut room = Room::swiss(100, 3);
    room.next_round().unwrap();
    let view = Snapshot::new(room.event).view(Some(&"70".into()), true, 0);
    assert_eq!((view.entrant_count, view.standings.len(), view.matches.len()), (100, 18, 1));
    let is_listed = |id: &PlayerId| view.standings.iter().any(|standing| standing.player == *id);
    assert!(view.matches[0].players.iter().flatten().all(is_listed));
}

impl Room {
    /// One of the things that people do in the middle of an event. Many are refused.
    fn disturb(&mut self, rng: &mut StdRng) {
        let player =
            self.event.entrants[rng.random_range(0..self.event.entrants.len())].player.clone();
        let (round, points) =
            (rng.random_range(0..=self.event.round()), rng.random_range(0..3) as f64 / 2.0);
        match rng.random_range(0..8) {
            0 => self.join(&format!("late {}", self.event.version)),
            1 => self.act_as(&player, json!({"type": "withdraw"})),
            2 => self.act(json!({"type": "remove", "player": player})),
            3 => self.act(
                json!({"type": "correct", "round": round, "player": player, "points": points}),
            ),
            _ => self.join(&player),
        }
        .ok();
    }

    /// Each entrant's points, added up again from the games themselves.
    fn points_from_games(&self, view: &api::Event) -> HashMap<PlayerId, f64> {
        let mut points = HashMap::new();
        for played in &view.matches {
            for (side, player) in played.players.iter().flatten().enumerate() {
                let of_game =
                    |id| {
                        let game: &Game = &self.games[id];
                        let winner = game.result?.winner;
                        Some(winner.map_or(0.5, |winner| {
                            f64::from(game.player_id(winner) == Some(player))
                        }))
                    };
                *points.entry(player.clone()).or_default() += match played.state {
                    MatchState::Bye => view.games_per_match as f64,
                    MatchState::Walkover | MatchState::Corrected => played.points[side],
                    _ => played.games.iter().filter_map(of_game).sum(),
                };
            }
        }
        points
    }
}

#[test]
fn any_event_ends_and_its_standings_follow_from_its_games() {
    let sizes = (2..=20).chain([31, 32, 33, 64, 99, 200]);
    let formats = ["swiss", "round_robin", "knockout"];
    for (seed, (size, format)) in (0..).zip(sizes.flat_map(|size| formats.map(|f| (size, f)))) {
        let mut rng = StdRng::seed_from_u64(seed);
        let size = if format == "round_robin" { size.min(32) } else { size };
        let mut room = Room::new(json!({"format": format, "games_per_match": 1 + seed % 2}), size);
        for step in 0.. {
            assert!(step < 2_000, "seed {seed} does not end");
            match room.next_round() {
                Err(Error::Event(EventError::EventOver)) => break,
                Ok(()) | Err(Error::Event(EventError::GamesRunning)) => {}
                // Only a small field runs out of opponents.
                Err(Error::Event(EventError::NoPairingLeft | EventError::TooFewEntrants))
                    if size < 10 =>
                {
                    room.act(json!({"type": "end"})).unwrap()
                }
                Err(error) => panic!("seed {seed}: {error}"),
            }
            for id in room.event.running_games() {
                match rng.random_range(0..40) {
                    0 => room.end_game(&id, Ending::Absent),
                    1..6 => room.end_game(&id, Ending::Drawn),
                    6..30 => room.end_game(&id, Ending::Won(Colour::BOTH[rng.random_range(0..2)])),
                    _ => {}
                }
            }
            room.disturb(&mut rng);
        }

        room.send(&Command::Tick).unwrap();
        assert!(room.games.values().all(|game| game.status != Status::Playing), "{seed}");
        let view = room.view();
        let points = room.points_from_games(&view);
        for standing in &view.standings {
            assert_eq!(
                standing.points,
                points.get(&standing.player).copied().unwrap_or(0.0),
                "{seed}"
            );
        }
        let (mut met, mut in_round) = (HashSet::new(), HashSet::new());
        for played in &view.matches {
            let players = || played.players.iter().flatten();
            assert!(players().all(|player| in_round.insert((played.round, player))), "{seed}");
            assert!(
                players().count() == 1 || met.insert((players().min(), players().max())),
                "{seed}"
            );
        }
        let ranked =
            view.standings.iter().filter(|standing| standing.state != EntrantState::Removed);
        assert!(format == "knockout" || ranked.is_sorted_by(|a, b| a.points >= b.points), "{seed}");
    }
}
