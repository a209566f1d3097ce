//! Referees practice games, whose bots run in the browser. It stores nothing: each request has the
//! whole game, so any server can answer it, and it is safe to repeat.

use std::{path::Path, time::Duration};

use axum::extract::State;
use fourline_api::{
    self as api,
    workshop::{self, TurnRequest, WorkshopSeat},
};
use fourline_bots::{
    Protocol, Seat, Turn,
    contest::{self, LosingMove},
};
use fourline_engine::{Level, Solver, Stop};
use fourline_rules::{Game, Outcome};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    features::study::{
        permit::{SolverPermit, check_fair_play},
        views,
    },
    games::App,
    platform::{
        error::{Error, Result},
        http::extract::{Json, Query, parse_board, parse_game},
        scheduler::Requester,
    },
    players::Person,
};

/// Where the browser's Python keeps a bot's code.
const BOT_FILE: &str = "/bot/bot.py";
/// On 7×6 the book keeps every proof far shorter.
const JUDGE_TIME: Duration = Duration::from_secs(3);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(take_turn)).routes(routes!(find_losing_move))
}

#[derive(Clone, Copy)]
enum Player {
    Bot(Protocol),
    Level(Level),
    Person,
}

impl Player {
    fn parse(seat: &WorkshopSeat) -> Result<Self> {
        let name = seat.player.as_str();
        let known = name.parse().map(Self::Bot).ok().or(name.parse().map(Self::Level).ok());
        known.or((name == "person").then_some(Self::Person)).ok_or_else(|| {
            Error::Malformed("a seat's player must be a protocol, a level or person".into())
        })
    }
}

/// Judge a bot's answer in a practice game, play a level's reply, and say what the next bot is given.
#[utoipa::path(post, path = "/api/workshop/turns", tag = "workshop", security(("token" = [])),
    request_body = TurnRequest,
    responses((status = OK, description = "The game now.", body = workshop::Turn)))]
async fn take_turn(
    State(app): State<App>,
    Person(caller): Person,
    Json(request): Json<TurnRequest>,
) -> Result<Json<workshop::Turn>> {
    let shape = parse_board(request.board.as_deref())?.unwrap_or_default();
    let (mut game, never) = (parse_game(shape, Some(&request.moves))?, Stop::never());
    let players = [Player::parse(&request.seats.red)?, Player::parse(&request.seats.yellow)?];
    let mover = |game: &Game| {
        let position = game.position();
        position.outcome().is_none().then(|| players[position.turn() as usize])
    };

    let mut forfeit = None;
    if let Some(answer) = &request.answer {
        let Player::Bot(protocol) = mover(&game).ok_or(Error::GameOver)? else {
            return Err(Error::NotYourTurn);
        };
        let legal = |index| turn(&request, &game, &never).legal(index);
        match protocol.column(&answer.reply).and_then(legal) {
            Ok(column) => drop(game.play(column).expect("it was checked")),
            Err(fault) => forfeit = Some(fault.kind.to_string()),
        }
    }
    if let Some(Player::Level(level)) = mover(&game) {
        // A level's reply in a position of one's own choosing is analysis.
        check_fair_play(&app, &caller.player).await?;
        let requester = Requester::Player(caller.player.id);
        let column =
            app.scheduler.choose_practice_move(&requester, level, *game.position()).await?;
        game.play(column).expect("a level's moves are legal");
    }
    let arguments = match mover(&game).filter(|_| forfeit.is_none()) {
        Some(Player::Bot(protocol)) => {
            Some(protocol.arguments(&turn(&request, &game, &never), Path::new(BOT_FILE)))
        }
        _ => None,
    };
    Ok(Json(workshop::Turn { position: views::position(&game), forfeit, arguments }))
}

/// The turn of the side to move, as `fourline match` would have it.
fn turn<'a>(request: &'a TurnRequest, game: &'a Game, cancel: &'a Stop) -> Turn<'a> {
    let (shape, colour) = (game.position().shape(), game.position().turn());
    let opponent = &request.seats[!api::Colour::from(colour)].name;
    let seat = Seat { shape, colour, game_id: request.game_id, opponent, seed: 0 };
    let time = Duration::from_millis(request.time_ms.into());
    Turn { seat, game, stolen: false, time, reserve: Duration::ZERO, cancel }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LostGame {
    /// The default is `7x6`.
    board: Option<String>,
    /// A game that ends in a line.
    moves: String,
    /// How many of the moves came with the game.
    #[serde(default)]
    start_ply: usize,
}

/// Find the move that threw a game away. It needs no token.
#[utoipa::path(get, path = "/api/workshop/losing-move", tag = "workshop", params(LostGame),
    responses((status = OK, description = "What is proven within 3 s.", body = workshop::LosingMove)))]
async fn find_losing_move(
    State(app): State<App>,
    Query(LostGame { board, moves, start_ply }): Query<LostGame>,
    permit: SolverPermit,
) -> Result<Json<workshop::LosingMove>> {
    let shape = parse_board(board.as_deref())?.unwrap_or_default();
    let game = parse_game(shape, Some(&moves))?;
    let Some(Outcome::Win(winner)) = game.position().outcome() else {
        return Err(Error::Malformed("the moves must end in a line".into()));
    };
    let search = move |solver: &mut Solver, stop: &Stop| {
        contest::losing_move(solver, &game, start_ply, !winner, || stop.clone())
    };
    let none = workshop::LosingMove::default();
    Ok(Json(match app.scheduler.search(&permit.requester, shape, JUDGE_TIME, search).await? {
        LosingMove::Proven { ply, was_winning, sound_columns } => {
            workshop::LosingMove { ply: Some(ply), is_proven: true, was_winning, sound_columns }
        }
        LosingMove::Unproven { ply } => workshop::LosingMove { ply: Some(ply), ..none },
        LosingMove::None => workshop::LosingMove { is_proven: true, ..none },
    }))
}
