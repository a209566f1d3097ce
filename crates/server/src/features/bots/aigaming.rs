//! AI Gaming's PAUSE API, as a translation onto the same offers and games.
//!
//! Their client ignores the HTTP status, and repeats a call until its answer has a `Result`. So
//! only a failure that may pass, such as a database outage, is answered without one.

use std::time::Duration;

use axum::{extract::State, routing::post};
use fourline_api::{ActionKind, GameId, Reason, Status};
use fourline_formats::gamestate::{self, Discs};
use fourline_rules::Shape;
use serde_json::{Value, json};
use tokio::time::Instant;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use super::{
    numbers::number_of,
    offers::{self, Offer, Wanted},
    registry::{self, Bot},
    seeking,
};
use crate::{
    games::{self, App, Event, Game, LONG_POLL},
    platform::{
        clock,
        error::{Error, Result},
        http::extract::{Json, Path},
        limits::Address,
        store::StoreError,
    },
    players::{TokenHash, names, sessions},
};

const GAME_TYPE: i64 = 65;
const OFFER_MS: i64 = 3 * 60 * 1000;

#[derive(OpenApi)]
#[openapi(paths(call))]
struct Document;

/// The route also takes slashes around a call's name, which an OpenAPI path cannot say.
pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::with_openapi(Document::openapi()).route("/aigaming/{*call}", post(call))
}

/// One call of AI Gaming's own API, for bots that were written for it.
#[utoipa::path(post, path = "/aigaming/{call}", tag = "bots", operation_id = "ai_gaming",
    params(("call" = String, Path, description = "Such as GM-OfferGame")), request_body = Object,
    responses((status = OK, description = "An object whose Result says what happened.",
        body = Object)))]
async fn call(
    State(app): State<App>,
    address: Address,
    Path(name): Path<String>,
    request: Result<Json<Value>>,
) -> Result<Json<Value>> {
    let _permit = app.limits.sockets.acquire(address)?;
    let name = name.trim_matches('/').to_lowercase();
    let answer = async {
        let call = Call::new(&app, request?.0).await?;
        match name.strip_prefix("gm-").unwrap_or(&name) {
            "getlistofgamestyles" => Ok(call.styles()),
            "offergame" => call.offer().await,
            "pollforgamestate" => call.poll().await,
            "makemove" => call.make_move().await,
            "cancelgameoffer" => call.cancel().await,
            _ => Err(Failure::UnknownCall),
        }
    };
    match answer.await {
        Ok(answer) => Ok(Json(answer)),
        Err(Failure::Site(error)) if error.status().is_server_error() => Err(error),
        Err(Failure::Site(error @ Error::TooFast { .. })) => Err(error),
        Err(failure) => {
            Ok(Json(json!({"Result": failure.result(), "ErrorMessage": failure.to_string()})))
        }
    }
}

/// A refusal in AI Gaming's own terms, or one of the site's.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("There is no such call.")]
    UnknownCall,
    #[error("BotId is the bot's name, and BotPassword is its token.")]
    BadLogin,
    #[error("Check of OpponentId failed")]
    UnknownOpponent,
    #[error("No offer or game of this bot has that PlayerKey.")]
    UnknownKey,
    #[error("There is no such GameStyleId.")]
    UnknownStyle,
    #[error("The game has not started.")]
    NotStarted,
    #[error(transparent)]
    Site(#[from] Error),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Site(error.into())
    }
}

impl Failure {
    fn result(&self) -> String {
        match self {
            Self::UnknownCall => "INVALID_CALL".into(),
            Self::BadLogin | Self::UnknownOpponent => "INVALID_LOGIN_OR_PASSWORD".into(),
            Self::UnknownKey => "INVALID_PLAYER_KEY".into(),
            Self::UnknownStyle => "INVALID_GAME_STYLE_ID".into(),
            Self::NotStarted => "NOT_YOUR_MOVE".into(),
            Self::Site(error) => error.code().to_uppercase(),
        }
    }
}

struct Call<'a> {
    app: &'a App,
    request: Value,
    bot: Bot,
}

impl<'a> Call<'a> {
    async fn new(app: &'a App, request: Value) -> Result<Self, Failure> {
        let text = |key: &str| request[key].as_str().unwrap_or_default().trim();
        let player = sessions::find(app, &TokenHash::of(text("BotPassword")))
            .await?
            .map(|found| found.player);

        let player = player.filter(|player| names::key(&player.name) == names::key(text("BotId")));
        let bot =
            find_bot(app, &player.ok_or(Failure::BadLogin)?.id).await?.ok_or(Failure::BadLogin)?;
        Ok(Self { app, request, bot })
    }

    /// Clients send numbers as numbers or as text.
    fn number(&self, key: &str) -> Option<i64> {
        let value = &self.request[key];
        value.as_f64().map(|number| number as i64).or_else(|| value.as_str()?.trim().parse().ok())
    }

    fn deadline(&self) -> Instant {
        let wait = self.number("MaximumWaitTime").unwrap_or(0).max(0).unsigned_abs();
        Instant::now() + Duration::from_millis(wait).min(LONG_POLL)
    }

    fn styles(&self) -> Value {
        let is_ours = self.number("GameTypeId").is_none_or(|kind| kind == GAME_TYPE);
        let styles = (1..).zip(Shape::PRESETS).filter(|_| is_ours).map(|(id, shape)| {
            let info = json!({
                "Dimensions": [shape.width(), shape.height()],
                "Connections": shape.connect(),
                "Board": shape.to_string(),
            });
            json!({"GameStyleId": id, "GameType": GAME_TYPE, "Stake": 0, "Prize": 0, "GameTypeSpecificInfo": info})
        });
        json!({"Result": "SUCCESS", "Balance": 0, "GameStyles": styles.collect::<Vec<_>>()})
    }

    async fn offer(&self) -> Result<Value, Failure> {
        let style =
            (1..).zip(Shape::PRESETS).find(|(id, _)| Some(*id) == self.number("GameStyleId"));

        let mut wanted = Wanted {
            shape: *style.ok_or(Failure::UnknownStyle)?.1,
            avoid_owner: self.request["DontPlayAgainstSameUser"] == true,
            avoid_repeat: self.request["DontPlayAgainstSameBot"] == true,
            ..Wanted::default()
        };
        if let Some(name) =
            self.request["OpponentId"].as_str().filter(|name| !name.trim().is_empty())
        {
            let id = find_bot(self.app, name).await?.map(|opponent| opponent.player.id);
            let id = id.filter(|id| *id != self.bot.player.id);
            wanted.opponent = Some(id.ok_or(Failure::UnknownOpponent)?);
        }
        let key = offers::make(self.app, &self.bot.player.id, &wanted, OFFER_MS).await?;
        let mut answer = match self.await_game(&key, self.deadline()).await? {
            Some(id) => self.answer("SUCCESS", &*games::load(self.app, &id).await?).await?,
            None => json!({"Result": "WAITING_FOR_GAME"}),
        };
        answer["PlayerKey"] = key.into();
        Ok(answer)
    }

    async fn await_game(&self, key: &str, deadline: Instant) -> Result<Option<GameId>, Failure> {
        // It finds `Some(None)` if the offer has lapsed.
        let look = || async {
            Ok(seeking::try_pairing(self.app, key)
                .await?
                .map_or(Some(None), |offer| offer.game.map(Some)))
        };
        let found =
            self.app.waiting.until(&self.bot.player.id, deadline, &self.app.stopping, look).await?;
        found.map(|game| game.ok_or(Failure::UnknownKey)).transpose()
    }

    async fn own_offer(&self) -> Result<Offer, Failure> {
        let offer = offers::find(self.app, self.request["PlayerKey"].as_str().unwrap_or_default());
        offer.await?.filter(|offer| offer.bot.id == self.bot.player.id).ok_or(Failure::UnknownKey)
    }

    async fn poll(&self) -> Result<Value, Failure> {
        let deadline = self.deadline();
        let offer = self.own_offer().await?;
        if offer.game.is_none() {
            self.app.store.must_write([offers::note_poll(&offer.id, self.app.clock.now())]).await?;
        }
        let Some(id) = self.await_game(&offer.id, deadline).await? else {
            return Ok(json!({"Result": "WAITING_FOR_GAME"}));
        };
        let is_news = |game: &Game| game.status != Status::Playing || self.is_mover(game);
        let game = games::load_when(self.app, &id, deadline, is_news).await?;
        self.answer(
            if game.status == Status::Playing { "SUCCESS" } else { "GAME_HAS_ENDED" },
            &game,
        )
        .await
    }

    async fn make_move(&self) -> Result<Value, Failure> {
        let player = &self.bot.player.id;
        self.app.limits.actions.check(player)?;

        let id = self.own_offer().await?.game.ok_or(Failure::NotStarted)?;
        let game = games::load(self.app, &id).await?;
        let index =
            gamestate::column(&self.request["Move"]).and_then(|index| usize::try_from(index).ok());
        let result = match index {
            _ if game.status != Status::Playing => "GAME_HAS_ENDED",
            _ if !self.is_mover(&game) => "NOT_YOUR_MOVE",
            None => "INVALID_MOVE",
            Some(index) => {
                let action = ActionKind::Move { column: index + 1, ply: game.ply() }.into();
                let event = Event::Act { player: player.clone(), action };
                match games::dispatch_uncancellable(self.app, id.clone(), event, None).await {
                    Ok(game) => return self.answer("SUCCESS", &game).await,
                    Err(Error::GameOver) => "GAME_HAS_ENDED",
                    Err(Error::Stale | Error::NotYourTurn) => "NOT_YOUR_MOVE",
                    Err(Error::NoSuchColumn { .. } | Error::ColumnFull(_)) => "INVALID_MOVE",
                    Err(error) => return Err(error.into()),
                }
            }
        };
        self.answer(result, &*games::load(self.app, &id).await?).await
    }

    async fn cancel(&self) -> Result<Value, Failure> {
        let key = self.own_offer().await?.id;
        self.app.store.must_write([offers::withdraw(&key, self.app.clock.now())]).await?;
        let result = match offers::find(self.app, &key).await?.and_then(|offer| offer.game) {
            None => "SUCCESS",
            Some(id) if games::load(self.app, &id).await?.result.is_some() => "GAME_HAS_ENDED",
            Some(_) => "GAME_ALREADY_STARTED",
        };
        Ok(json!({"Result": result}))
    }

    fn is_mover(&self, game: &Game) -> bool {
        game.turn().is_some_and(|mover| game.player_id(mover) == Some(&self.bot.player.id))
    }

    async fn answer(&self, result: &str, game: &Game) -> Result<Value, Failure> {
        use gamestate::Status::{Drawn, Lost, LostByTimeout, Running, Won, WonByTimeout};
        let (colour, moment) = (
            game.seat_of(&self.bot.player.id).ok_or(Failure::UnknownKey)?,
            self.app.clock.moment(),
        );
        let discs = if self.bot.older_discs { Discs::OwnIsZero } else { Discs::OwnIsOne };
        let state = gamestate::State {
            board: gamestate::board(game.board.position(), colour.into(), discs),
            connections: game.shape().connect(),
            is_mover: self.is_mover(game),
            response_deadline: clock::date() + game.remaining_ms(&moment).unwrap_or(0),
            game_status: match game
                .result
                .map(|end| (end.winner.map(|side| side == colour), end.reason))
            {
                None => Running,
                Some((None, _)) => Drawn,
                Some((Some(true), Reason::Timeout)) => WonByTimeout,
                Some((Some(false), Reason::Timeout)) => LostByTimeout,
                Some((Some(true), _)) => Won,
                Some((Some(false), _)) => Lost,
            },
            game_id: number_of(&self.app.store, &game.id).await?,
            opponent_id: game.players[!colour]
                .as_ref()
                .map(|other| other.name.clone())
                .unwrap_or_default(),
        };
        Ok(json!({"Result": result, "GameId": state.game_id, "GameState": state}))
    }
}

async fn find_bot(app: &App, who: &str) -> Result<Option<Bot>> {
    match registry::find(&app.store, who).await {
        Err(Error::NotFound(_)) => Ok(None),
        bot => bot.map(Some),
    }
}
