//! Making a game against a level, a friend, a bot or oneself.

use axum::extract::State;
use fourline_api as api;
use fourline_api::{Colour, ColourChoice, Mode, NewGame, Player, Sides};
use fourline_engine::Level;
use fourline_rules::Shape;

use crate::{
    features::{bots, openings, study::permit::check_fair_play},
    games::{self, App, Terms},
    platform::{
        error::{Error, Result},
        http::extract::{Json, parse_board, parse_game},
        limits::Address,
    },
    players::{Caller, ai},
};

/// Start a game, or make an invite.
#[utoipa::path(post, path = "/api/games", tag = "games", security(("token" = [])),
    request_body = NewGame,
    responses((status = OK, description = "The game.", body = api::Game)))]
pub async fn create_game(
    State(app): State<App>,
    address: Address,
    Caller { player, .. }: Caller,
    Json(request): Json<NewGame>,
) -> Result<Json<api::Game>> {
    let shape = parse_board(request.board.as_deref())?;
    let move_seconds = request.move_seconds.unwrap_or(Terms::DEFAULT_MOVE_SECONDS);
    Terms::check_move_seconds(move_seconds)?;
    if request.fair_start && request.opponent != "friend" {
        return Err(Error::FairStartNotAllowed);
    }

    let colour = match request.colour {
        Some(ColourChoice::Red) => Colour::Red,
        Some(ColourChoice::Yellow) => Colour::Yellow,
        Some(ColourChoice::Random) | None => games::random_colour(),
    };
    let start = starting_point(&app, &player, &request, shape.unwrap_or_default()).await?;
    app.limits.new_games.check(&player.id)?;

    if let Some(name) = request.opponent.strip_prefix("bot:") {
        let is_colour_picked =
            matches!(request.colour, Some(ColourChoice::Red | ColourChoice::Yellow));
        let challenge =
            bots::Challenge { challenger: player, colour, is_colour_picked, shape, move_seconds };
        let game = bots::challenge(&app, challenge, name).await?;
        return Ok(Json(game.view(&app.clock.moment())));
    }

    let (terms, opponent) = match request.opponent.as_str() {
        "friend" => {
            let mut terms = Terms::online(Mode::Friend, shape.unwrap_or_default(), move_seconds);
            if request.fair_start {
                app.limits.analyses.check(&address)?;
                terms.start = openings::sample(shape.unwrap_or_default(), 1).await?.remove(0);
            } else if start.position().ply() > 0 {
                (terms.start, terms.start_is_chosen) = (start, true);
            }
            (terms, None)
        }
        "local" => (Terms::practice(Mode::Local, start), Some(player.clone())),
        level => (
            Terms::practice(Mode::Ai, start),
            Some(ai::player(level.parse::<Level>().map_err(Error::BadOpponent)?)),
        ),
    };
    let players = Sides::seen_by(colour, Some(player), opponent);
    let game =
        games::create(&app, terms, players, |_| Vec::new()).await?.ok_or(Error::Unauthorized)?;
    Ok(Json(game.view(&app.clock.moment())))
}

async fn starting_point(
    app: &App,
    player: &Player,
    request: &NewGame,
    shape: Shape,
) -> Result<fourline_rules::Game> {
    let start = parse_game(shape, request.moves.as_deref())?;
    if start.position().ply() == 0 {
        return Ok(start);
    }
    if request.fair_start || request.opponent.starts_with("bot:") {
        return Err(Error::StartNotAllowed);
    }
    if start.position().outcome().is_some() {
        return Err(Error::StartIsOver);
    }
    // Master's reply in a position of one's own choosing is analysis.
    check_fair_play(app, player).await.map(|()| start)
}
