use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use fourline_api::{
    BotGame, BotOffer, BotSettings, GameId, NewName, OnlineBot, Player, PlayerId, Session,
};
use tokio::time::Instant;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    numbers::number_of,
    offers::{self, Wanted},
    registry, seeking,
};
use crate::{
    games::{self, App, LONG_POLL},
    platform::{
        error::{Error, Result},
        http::extract::{Empty, Json, Path, parse_board},
        limits::Address,
        store::sql,
    },
    players::{self, Account, Bot, Caller, manage, sessions},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_online, create_bot))
        .routes(routes!(change_bot, delete_bot))
        .routes(routes!(replace_token))
        .routes(routes!(offer, withdraw_offers))
}

/// The bots that can be challenged now, with `{"opponent": "bot:NAME"}`.
#[utoipa::path(get, path = "/api/bots", tag = "bots",
    responses((status = OK, description = "The house bots, then the others by name.",
        body = Vec<OnlineBot>)))]
async fn list_online(State(app): State<App>) -> Result<Json<Vec<OnlineBot>>> {
    offers::online(&app).await.map(Json)
}

/// Make a bot. Its token is shown only now, and does not expire.
#[utoipa::path(post, path = "/api/bots", tag = "bots", security(("token" = [])),
    request_body = NewName,
    responses((status = OK, description = "The player, and the token that acts as them.",
        body = Session)))]
async fn create_bot(
    State(app): State<App>,
    address: Address,
    Account(owner): Account,
    Json(NewName { name }): Json<NewName>,
) -> Result<Json<Session>> {
    app.limits.new_players.check(&address)?;
    registry::create(&app, &owner, &name).await.map(Json)
}

async fn own_bot(app: &App, caller: &Caller, who: &str) -> Result<Player> {
    app.limits.actions.check(&caller.player.id)?;
    let bot = registry::find(&app.store, who).await?;
    if bot.owner.as_ref() != Some(&caller.player.id) {
        return Err(Error::NotYourBot);
    }
    Ok(bot.player)
}

/// Give your bot a new token, and end the old one.
#[utoipa::path(post, path = "/api/bots/{bot}/token", tag = "bots", security(("token" = [])),
    params(("bot" = String, Path, description = "Its name or id")),
    responses((status = OK, description = "The player, and the token that acts as them.",
        body = Session)))]
async fn replace_token(
    State(app): State<App>,
    caller: Caller,
    Path(who): Path<String>,
    _: Json<Empty>,
) -> Result<Json<Session>> {
    let player = own_bot(&app, &caller, &who).await?;
    let (token, session) = sessions::start_lasting(&player.id);
    let [owner, bot] = [&caller.player.id, &player.id].map(players::records::lock_active);
    let change =
        [owner, bot, sessions::end_all(&player.id), offers::remove_open(&player.id), session];
    app.store.must_write(change).await?;
    Ok(Json(Session { token, player }))
}

/// Change your bot's name or settings.
#[utoipa::path(patch, path = "/api/bots/{bot}", tag = "bots", security(("token" = [])),
    params(("bot" = String, Path)), request_body = BotSettings,
    responses((status = NO_CONTENT, description = "Done.")))]
async fn change_bot(
    State(app): State<App>,
    caller: Caller,
    Path(who): Path<String>,
    Json(settings): Json<BotSettings>,
) -> Result<StatusCode> {
    let bot = own_bot(&app, &caller, &who).await?;
    if let Some(name) = &settings.name {
        app.limits.renames.check(&caller.player.id)?;
        manage::rename(&app.store, &app.player_data, bot.clone(), name).await?;
    }
    if let Some(older_discs) = settings.older_discs {
        app.store.must_write([registry::set_older_discs(&bot.id, older_discs)]).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Delete your bot. Its games in progress are resigned.
#[utoipa::path(delete, path = "/api/bots/{bot}", tag = "bots", security(("token" = [])),
    params(("bot" = String, Path)),
    responses((status = NO_CONTENT, description = "Done.")))]
async fn delete_bot(
    State(app): State<App>,
    caller: Caller,
    Path(who): Path<String>,
) -> Result<StatusCode> {
    games::delete_player(&app, &own_bot(&app, &caller, &who).await?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// As a bot, wait for one more game.
///
/// While the call is open, the bot is online and can be challenged. While it has no game, it is
/// also paired with other bots.
#[utoipa::path(post, path = "/api/offers", tag = "bots", security(("token" = [])),
    request_body = BotOffer,
    responses((status = OK, description = "One more game.", body = BotGame),
        (status = NO_CONTENT, description = "Nobody came in 25 s.")))]
async fn offer(
    State(app): State<App>,
    address: Address,
    Bot(bot): Bot,
    Json(request): Json<BotOffer>,
) -> Result<Response> {
    let _permit = app.limits.sockets.acquire(address)?;
    let shape = parse_board(request.board.as_deref())?.unwrap_or_default();
    let mut wanted = Wanted { shape, resident: true, ..Wanted::default() };
    if let Some(name) = &request.opponent {
        wanted.opponent = Some(registry::find(&app.store, name).await?.player.id);
    }
    if wanted.opponent.as_ref() == Some(&bot.id) {
        return Err(Error::BotAgainstItself);
    }
    let Some(id) = next_game(&app, &bot.id, &wanted, &request.playing).await? else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let game = games::load(&app, &id).await?.view(&app.clock.moment());
    Ok(Json(BotGame { game, number: number_of(&app.store, &id).await? }).into_response())
}

/// As a bot, end your waiting calls, so that no more games begin.
#[utoipa::path(delete, path = "/api/offers", tag = "bots", security(("token" = [])),
    responses((status = NO_CONTENT, description = "Done.")))]
async fn withdraw_offers(
    State(app): State<App>,
    Caller { player, .. }: Caller,
) -> Result<StatusCode> {
    app.limits.actions.check(&player.id)?;
    app.store.must_write([offers::remove_resident(&player.id)]).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn next_game(
    app: &App,
    bot: &PlayerId,
    wanted: &Wanted,
    known: &[GameId],
) -> Result<Option<GameId>> {
    let deadline = Instant::now() + LONG_POLL;
    if let Some(game) = unknown_game(app, bot, known).await? {
        return Ok(Some(game));
    }
    let id = offers::make(app, bot, wanted, LONG_POLL.as_millis() as i64).await?;
    let open = Withdrawal { app: app.clone(), id };
    // It finds `Some(None)` if the offer has been withdrawn.
    let look = || async {
        let Some(offer) = seeking::try_pairing(app, &open.id).await? else { return Ok(Some(None)) };
        // A rematch begins with no offer.
        Ok(offer.game.or(unknown_game(app, bot, known).await?).map(Some))
    };
    Ok(app.waiting.until(bot, deadline, &app.stopping, look).await?.flatten())
}

async fn unknown_game(app: &App, bot: &PlayerId, known: &[GameId]) -> Result<Option<GameId>> {
    let query = sql!(
        "SELECT g.id FROM games g JOIN game_numbers n ON n.game = g.id
            WHERE g.red = $1 AND g.status = 'playing' AND g.move_seconds IS NOT NULL
        UNION ALL SELECT g.id FROM games g JOIN game_numbers n ON n.game = g.id
            WHERE g.yellow = $1 AND g.status = 'playing' AND g.move_seconds IS NOT NULL LIMIT $2"
    );
    let ids: Vec<GameId> =
        app.store.all(query.bind(bot).bind(known.len() as i64 + 1), |row| row.get("id")).await?;
    Ok(ids.into_iter().find(|id| !known.contains(id)))
}

/// Closes an offer when its call ends, even if the caller hangs up.
struct Withdrawal {
    app: App,
    id: String,
}

impl Drop for Withdrawal {
    fn drop(&mut self) {
        let (app, change) = (self.app.clone(), offers::withdraw(&self.id, self.app.clock.now()));
        self.app.tasks.spawn(async move { app.store.must_write([change]).await });
    }
}
