//! The online rules, with time passed in.

use std::sync::Arc;

use fourline_api::{
    Action,
    ActionKind::{self, *},
    Colour::{self, *},
    GameResult, Mode, Player, PlayerKind, Reason, Sides, Status,
};
use fourline_engine::Level;
use fourline_rules::Shape;

use super::{Event, Game, Terms, apply::apply};
use crate::{
    platform::{
        clock::{Moment, Outage, Outages},
        error::{Error, Limit},
    },
    players::ai,
};

const DAY: i64 = 86_400_000;

/// A game and a clock. Red is "red" and Yellow is "yellow", unless one is an AI.
struct Table {
    game: Game,
    moment: Moment,
}

fn guest(id: &str) -> Player {
    Player { id: id.into(), name: id.into(), kind: PlayerKind::Guest, rating: None }
}

impl Table {
    fn new(mode: Mode, red: Player, yellow: Option<Player>) -> Self {
        let terms = match mode {
            Mode::Ai | Mode::Local => {
                Terms::practice(mode, fourline_rules::Game::new(Shape::STANDARD))
            }
            _ => Terms::online(mode, Shape::STANDARD, 30),
        };
        Self::on_terms(terms, red, yellow)
    }

    fn on_terms(terms: Terms, red: Player, yellow: Option<Player>) -> Self {
        let game = Game::new("id".into(), terms, Sides { red: Some(red), yellow }, 0, 0);
        Self { game, moment: Moment::default() }
    }

    fn invite() -> Self {
        Self::new(Mode::Friend, guest("red"), None)
    }

    fn online() -> Self {
        Self::new(Mode::Friend, guest("red"), Some(guest("yellow")))
    }

    fn against_ai() -> Self {
        Self::new(Mode::Ai, guest("red"), Some(ai::player(Level::Easy)))
    }

    /// Whether the event changed the game.
    fn send(&mut self, event: Event) -> Result<bool, Error> {
        let Some(next) = apply(&self.game, &event, &self.moment)? else { return Ok(false) };
        assert_eq!(next.version, self.game.version + 1);
        self.game = next;
        Ok(true)
    }

    fn act(&mut self, colour: Colour, action: impl Into<Action>) -> Result<bool, Error> {
        let player = self.game.player_id(colour).unwrap().clone();
        self.send(Event::Act { player, action: action.into() })
    }

    fn join(&mut self, id: &str, host_away: bool) -> Result<bool, Error> {
        self.send(Event::Join { player: guest(id), host_away })
    }

    fn play(mut self, moves: &str) -> Self {
        for column in moves.chars().map(|symbol| symbol.to_digit(10).unwrap() as usize) {
            self.act(self.game.turn().unwrap(), drop_at(column, self.game.ply())).unwrap();
        }
        self
    }

    /// Lets time pass with every server working.
    fn at(&mut self, now: i64) -> &mut Self {
        self.moment = Moment { now, confirmed_until: now, ..self.moment.clone() };
        self
    }

    fn due_at(&self) -> Option<i64> {
        self.game.due_at(&self.moment.outages)
    }

    fn remaining(&self) -> Option<i64> {
        self.game.remaining_ms(&self.moment)
    }

    fn result(&self) -> Option<(Option<Colour>, Reason)> {
        self.game.result.map(|GameResult { winner, reason }| (winner, reason))
    }
}

fn drop_at(column: usize, ply: usize) -> ActionKind {
    Move { column, ply }
}

#[test]
fn a_line_with_the_last_disc_wins_and_a_full_board_draws() {
    let won = Table::online().play("211131416572345677654327654322345677654321");
    assert_eq!(won.result(), Some((Some(Yellow), Reason::Line)));
    let drawn = Table::online().play("111111222222533333344444455555666666777777");
    assert_eq!(drawn.result(), Some((None, Reason::Full)));
    assert_eq!((drawn.game.turn(), drawn.due_at()), (None, None));
}

#[test]
fn wrong_moves_are_refused_by_name() {
    let mut table = Table::online().play("111111");
    assert_eq!(table.act(Red, drop_at(1, 6)), Err(Error::ColumnFull(1)));
    assert_eq!(table.act(Red, drop_at(8, 6)), Err(Error::NoSuchColumn { column: 8, width: 7 }));
    assert_eq!(table.act(Red, drop_at(2, 4)), Err(Error::Stale));
    assert_eq!(table.act(Yellow, drop_at(2, 6)), Err(Error::NotYourTurn));
    assert_eq!(table.act(Red, Action { kind: Resign, version: Some(1) }), Err(Error::Stale));
    assert_eq!(table.act(Red, Undo), Err(Error::NoUndo));
    assert_eq!(table.act(Red, Rematch), Err(Error::NotFinished));
    let watcher = Event::Act { player: "watcher".into(), action: Resign.into() };
    assert_eq!(table.send(watcher), Err(Error::NotAPlayer));
}

#[test]
fn repeating_a_stored_move_changes_nothing_even_after_the_end() {
    let mut table = Table::online().play("1212121");
    assert_eq!(table.act(Red, Action { kind: drop_at(1, 6), version: Some(1) }), Ok(false));
    assert_eq!(table.act(Red, drop_at(1, 0)), Ok(false));
    assert_eq!(table.act(Yellow, drop_at(1, 0)), Err(Error::Stale));
    assert_eq!(table.act(Yellow, drop_at(2, 7)), Err(Error::GameOver));
}

#[test]
fn an_invite_seats_one_friend() {
    let mut table = Table::invite();
    assert_eq!(table.act(Red, drop_at(4, 0)), Err(Error::NotStarted));
    assert_eq!(table.join("red", false), Err(Error::OwnInvite));
    assert_eq!(table.at(300_000).join("yellow", false), Ok(true));
    assert_eq!(table.remaining(), Some(30_000));
    assert_eq!(table.join("yellow", false), Ok(false));
    assert_eq!(table.join("latecomer", false), Err(Error::SeatTaken));
}

#[test]
fn an_invite_ends_after_a_day_or_when_withdrawn() {
    let mut table = Table::invite();
    assert_eq!(table.due_at(), Some(DAY));
    assert_eq!(table.at(DAY - 1).send(Event::Tick), Ok(false));
    assert_eq!(table.at(DAY).join("yellow", false), Err(Error::GameOver));
    table.send(Event::Tick).unwrap();
    assert_eq!(table.game.status, Status::Cancelled);

    let mut table = Table::invite();
    table.act(Red, Resign).unwrap();
    assert_eq!((table.game.status, table.result()), (Status::Cancelled, None));
}

#[test]
fn cancelling_never_loses_a_game_that_has_started() {
    let mut table = Table::invite();
    assert_eq!(table.act(Red, Cancel), Ok(true));
    assert_eq!((table.act(Red, Cancel), table.game.status), (Ok(false), Status::Cancelled));

    let mut table = Table::invite();
    table.join("yellow", false).unwrap();
    for colour in Colour::BOTH {
        assert_eq!(table.act(colour, Cancel), Err(Error::AlreadyStarted));
    }
    assert_eq!(table.play("1212121").act(Yellow, Cancel), Err(Error::GameOver));
}

#[test]
fn a_friend_may_cancel_while_the_clock_waits_for_the_host() {
    let mut table = Table::invite();
    table.join("yellow", true).unwrap();
    assert_eq!(table.act(Red, Cancel), Err(Error::AlreadyStarted));
    assert_eq!(table.act(Yellow, Cancel), Ok(true));
    assert_eq!((table.game.status, table.result()), (Status::Cancelled, None));
}

#[test]
fn undo_after_a_resignation_leaves_the_discs() {
    for moves in ["", "44", "443"] {
        let mut table = Table::against_ai().play(moves);
        table.act(Red, Resign).unwrap();
        table.act(Red, Undo).unwrap();
        assert_eq!((table.game.moves(), table.game.status), (moves.into(), Status::Playing));
    }
}

#[test]
fn the_clock_waits_until_the_host_is_back_or_moves() {
    let first_move = Event::Act { player: "red".into(), action: drop_at(4, 0).into() };
    for comeback in [Event::Returned(Red), first_move] {
        let mut table = Table::invite();
        table.join("yellow", true).unwrap();
        assert_eq!(table.at(100_000).send(Event::Tick), Ok(false));
        assert_eq!(table.send(Event::Returned(Yellow)), Ok(false));
        assert_eq!(table.remaining(), None);
        table.send(comeback).unwrap();
        assert_eq!(table.at(101_000).remaining(), Some(29_000));
    }
}

#[test]
fn each_move_has_a_full_allowance_and_half_a_second_of_grace() {
    let mut table = Table::online();
    assert_eq!(table.at(30_500).send(Event::Tick), Ok(false));
    assert_eq!(table.remaining(), Some(0));
    table.act(Red, drop_at(4, 0)).unwrap();
    assert_eq!((table.remaining(), table.due_at()), (Some(30_000), Some(61_001)));
    assert_eq!(table.at(61_001).act(Yellow, drop_at(4, 1)), Err(Error::GameOver));
    table.send(Event::Tick).unwrap();
    assert_eq!(table.result(), Some((Some(Red), Reason::Timeout)));
}

#[test]
fn an_outage_costs_nobody_the_game() {
    let mut table = Table::online();
    table.moment = Moment { now: 80_000, outages: Outages::default(), confirmed_until: 29_000 };
    assert_eq!(table.send(Event::Tick), Ok(false));
    table.moment.outages = Outages([Outage { ended_at: 80_000, was_total: true }].into());
    assert_eq!(table.at(80_000).remaining(), Some(30_000));
    assert_eq!(table.send(Event::Tick), Ok(false));
    assert_eq!((table.result(), table.due_at()), (None, Some(110_501)));
}

#[test]
fn an_ai_never_loses_on_time() {
    let mut table = Table::new(Mode::Random, ai::player(Level::Easy), Some(guest("yellow")));
    assert_eq!(table.at(DAY).send(Event::Tick), Ok(false));
    assert_eq!(table.act(Red, drop_at(4, 0)), Ok(true));
}

#[test]
fn either_side_may_resign_on_either_turn() {
    for colour in Colour::BOTH {
        let mut table = Table::online();
        table.act(colour, Resign).unwrap();
        assert_eq!(table.result(), Some((Some(!colour), Reason::Resignation)));
        assert_eq!(table.act(!colour, Resign), Err(Error::GameOver));
    }
}

#[test]
fn a_draw_offer_lapses_when_its_recipient_moves_or_declines() {
    let mut table = Table::online();
    table.act(Red, OfferDraw).unwrap();
    assert_eq!(table.act(Red, OfferDraw), Err(Error::OfferPending));
    assert_eq!(table.act(Red, AcceptDraw), Err(Error::NoOffer));
    let table = table.play("4");
    assert_eq!(table.game.draw_offer, Some(Red));
    let mut table = table.play("4");
    assert_eq!(table.act(Yellow, AcceptDraw), Err(Error::NoOffer));
    for _ in 0..2 {
        table.act(Red, OfferDraw).unwrap();
        table.act(Yellow, DeclineDraw).unwrap();
    }
    assert_eq!(table.act(Red, OfferDraw), Err(Error::NoOffersLeft));
    assert_eq!(table.game.draw_offers_left, Sides { red: 0, yellow: 3 });
}

#[test]
fn accepted_or_crossed_offers_are_a_draw() {
    for answer in [AcceptDraw, OfferDraw] {
        let mut table = Table::online();
        table.act(Yellow, OfferDraw).unwrap();
        table.act(Red, answer).unwrap();
        assert_eq!(
            (table.result(), table.game.draw_offer),
            (Some((None, Reason::Agreement)), None)
        );
    }
}

#[test]
fn a_rematch_needs_both_and_is_made_once() {
    let mut table = Table::online().play("1212121");
    table.act(Red, Rematch).unwrap();
    assert_eq!(table.act(Red, Rematch), Ok(false));
    assert_eq!(table.send(Event::Left(Yellow)), Ok(false));
    table.send(Event::Left(Red)).unwrap();
    table.act(Yellow, Rematch).unwrap();
    assert_eq!((table.game.rematch_offer, &table.game.rematch), (Some(Yellow), &None));
    table.act(Red, Rematch).unwrap();
    assert_eq!(table.act(Yellow, Rematch), Ok(false));
    let next = table.game.successor(0, 0).unwrap();
    assert_eq!((next.player_id(Red), next.terms.move_seconds), (Some(&"yellow".into()), Some(30)));
}

#[test]
fn an_ai_declines_draws_and_accepts_rematches() {
    let mut table = Table::against_ai();
    table.act(Red, OfferDraw).unwrap();
    assert_eq!((table.game.draw_offer, table.result()), (None, None));
    table.act(Red, Resign).unwrap();
    table.act(Red, Rematch).unwrap();
    assert!(table.game.successor(0, 0).unwrap().ai_reply_at().is_some());
}

#[test]
fn undo_against_the_ai_goes_back_to_before_your_move() {
    let mut table = Table::against_ai().play("1212121");
    for moves in ["121212", "1212", "12", ""] {
        table.act(Red, Undo).unwrap();
        assert_eq!((table.game.moves().as_str(), table.game.turn()), (moves, Some(Red)));
    }
    let mut table = Table::new(Mode::Ai, ai::player(Level::Easy), Some(guest("yellow"))).play("4");
    assert_eq!(table.act(Yellow, Undo), Err(Error::NothingToUndo));
}

#[test]
fn on_one_device_undo_takes_one_move_and_the_mover_resigns() {
    let mut table = Table::new(Mode::Local, guest("both"), Some(guest("both"))).play("4455");
    table.act(Red, Undo).unwrap();
    table.act(Red, Resign).unwrap();
    assert_eq!((table.game.ply(), table.result()), (3, Some((Some(Red), Reason::Resignation))));
}

#[test]
fn a_game_keeps_its_start_through_undo_and_rematch() {
    let terms =
        Terms::practice(Mode::Ai, fourline_rules::Game::parse(Shape::STANDARD, "4455").unwrap());
    let mut table = Table::on_terms(terms, guest("red"), Some(ai::player(Level::Easy))).play("12");
    assert_eq!(table.act(Red, drop_at(4, 0)), Err(Error::Stale));
    table.act(Red, Undo).unwrap();
    assert_eq!(table.act(Red, Undo), Err(Error::NothingToUndo));
    assert_eq!(table.game.moves(), "4455");
    table.act(Red, Resign).unwrap();
    table.act(Red, Rematch).unwrap();
    assert_eq!(table.game.successor(0, 0).unwrap().moves(), "4455");
}

#[test]
fn there_is_no_rematch_against_the_terms_or_with_a_player_who_has_left() {
    let terms = Terms { allows_rematch: false, ..Terms::online(Mode::Friend, Shape::STANDARD, 30) };
    let mut table = Table::on_terms(terms, guest("red"), Some(guest("yellow"))).play("1212121");
    assert_eq!(table.act(Red, Rematch), Err(Error::NoRematch));

    let mut table = Table::online().play("1212121");
    table.game.has_left.yellow = true;
    assert_eq!(table.act(Red, Rematch), Err(Error::OpponentGone));
}

#[test]
fn a_players_pending_replies_are_capped() {
    let (replies, waiting) =
        (super::pending_replies::PendingReplies::default(), Table::against_ai().play("4").game);
    let game = |number: usize| Arc::new(Game { id: number.to_string().into(), ..waiting.clone() });
    (0..65).for_each(|number| replies.request(&game(number)));
    assert!(
        replies.covers(&game(63).id, waiting.version)
            && !replies.covers(&game(64).id, waiting.version)
    );
    assert!(matches!(
        replies.check_room(&"red".into()),
        Err(Error::TooFast { limit: Limit::PendingReplies, .. })
    ));
    assert_eq!(replies.check_room(&"another".into()), Ok(()));
}

fn arranged(is_untimed: Sides<bool>, arrival_seconds: Option<i64>) -> Table {
    let online = Terms::online(Mode::Friend, Shape::STANDARD, 30);
    let terms = Terms { arrival_seconds, is_untimed, ..online };
    Table::on_terms(terms, guest("red"), Some(guest("yellow")))
}

#[test]
fn each_sides_first_clock_waits_for_them_to_arrive_but_not_for_ever() {
    let mut table = arranged(Sides::default(), Some(60));
    assert_eq!((table.remaining(), table.due_at()), (None, Some(60_000)));
    assert_eq!(table.act(Yellow, Cancel), Err(Error::AlreadyStarted));
    assert_eq!(table.at(5_000).send(Event::Returned(Yellow)), Ok(false));
    assert_eq!(table.send(Event::Returned(Red)), Ok(true));
    assert_eq!(table.remaining(), Some(30_000));

    table.at(10_000).act(Red, drop_at(4, 0)).unwrap();
    assert_eq!(table.at(69_999).send(Event::Tick), Ok(false));
    assert_eq!(table.at(70_000).send(Event::Tick), Ok(true));
    assert_eq!(table.remaining(), Some(30_000));
    table.at(101_000).send(Event::Tick).unwrap();
    assert_eq!(table.result(), Some((Some(Red), Reason::Timeout)));

    assert_eq!(arranged(Sides::default(), Some(60)).play("44").remaining(), Some(30_000));
}

#[test]
fn an_untimed_side_is_never_late_and_its_game_can_be_called_off() {
    let mut table = arranged(Sides { red: true, yellow: false }, None);
    assert_eq!(table.at(9 * DAY).send(Event::Tick), Ok(false));
    assert_eq!((table.remaining(), table.due_at()), (None, None));
    let mut table = table.play("4");
    assert_eq!(table.remaining(), Some(30_000));
    table.send(Event::CallOff).unwrap();
    assert_eq!((table.game.status, table.result()), (Status::Cancelled, None));
    assert_eq!(table.send(Event::CallOff), Err(Error::GameOver));
}
