use askama::Template;
use axum::{extract::State, response::Response};
use fourline_api::{GameId, PlayerId, PlayerKind, Reason, Status};
use fourline_rules::Shape;
use serde::Deserialize;

use crate::{
    features::{
        bots,
        ranked::{
            chart::RatingChart,
            history,
            ladder::{self, Record},
        },
    },
    games::{
        App, Game,
        lists::{self, Audience, Cursor},
    },
    pages::Frame,
    platform::{
        error::{Error, Missing, Result},
        http::extract::{Path, Query},
        messages::Message,
        store::sql,
    },
    players::{FIRST_RATING, names},
};

const PAGE: usize = 20;
const CHARTED_GAMES: usize = 200;

#[derive(Template)]
#[template(path = "profile.html")]
struct Profile<'a> {
    frame: &'a Frame,
    record: Record,
    rank: Option<i64>,
    chart: Option<RatingChart>,
    /// A bot has a record on each board.
    boards: Vec<(Shape, Record)>,
    is_mine: bool,
    games: Vec<Line>,
    is_first_page: bool,
    older: Option<Cursor>,
}

/// A finished game, from this player's side.
struct Line {
    id: GameId,
    outcome: &'static str,
    opponent: String,
    details: Vec<Message>,
    change: Option<i64>,
}

#[derive(Deserialize)]
pub struct Paging {
    before: Option<String>,
}

/// `who` is a player's id or an account's name.
pub async fn page(
    State(app): State<App>,
    frame: Frame,
    Path(who): Path<String>,
    Query(Paging { before }): Query<Paging>,
) -> Response {
    let cursor = before.and_then(|text| text.parse().ok()).unwrap_or_default();
    frame.show(profile(&app, &frame, &who, cursor).await)
}

async fn profile<'a>(
    app: &App,
    frame: &'a Frame,
    who: &str,
    cursor: Cursor,
) -> Result<Profile<'a>> {
    let query = sql!(
        "SELECT * FROM players WHERE (id = $1 OR name_key = $2)
            AND standing IN ('active', 'expired')
        ORDER BY CASE WHEN id = $1 THEN 0 ELSE 1 END"
    );
    let record = app.store.first(query.bind(who).bind(&names::key(who)), Record::read).await?;
    let record = record.ok_or(Error::NotFound(Missing::Player))?;
    let id = &record.player.id;

    let is_mine = frame.my_id() == Some(id);
    let audience = if is_mine { Audience::Owner } else { Audience::Public };
    let games =
        lists::of_player(&app.store, id, Status::Finished, audience, &cursor, PAGE as i64 + 1)
            .await?;
    let mut ratings = history::ratings(&app.store, id, CHARTED_GAMES as i64).await?;
    if ratings.len() < CHARTED_GAMES {
        ratings.insert(0, FIRST_RATING);
    }
    Ok(Profile {
        frame,
        rank: ladder::rank(&app.store, id).await?,
        chart: RatingChart::new(ratings),
        boards: bots::ladder::records(&app.store, id).await?,
        is_mine,
        is_first_page: cursor == Cursor::default(),
        older: (games.len() > PAGE).then(|| Cursor::from(&games[PAGE - 1])),
        games: games.iter().take(PAGE).filter_map(|game| Line::new(frame, game, id)).collect(),
        record,
    })
}

impl Line {
    fn new(frame: &Frame, game: &Game, player: &PlayerId) -> Option<Self> {
        let (seat, result) = (game.seat_of(player)?, game.result?);
        let outcome = match result.winner {
            _ if game.is_same_device() => "played",
            None => "drawn",
            Some(winner) if winner == seat => "won",
            Some(_) => "lost",
        };
        let opponent = match game.players[!seat].as_ref()? {
            _ if game.is_same_device() => frame.t("home-same-device").to_string(),
            opponent => frame.name(opponent).0,
        };
        let ending = match result.reason {
            Reason::Resignation => Some(frame.t("profile-resignation")),
            Reason::Timeout => Some(frame.t("profile-timeout")),
            Reason::Line | Reason::Full | Reason::Agreement => None,
        };
        let date = time::UtcDateTime::from_unix_timestamp(game.created_at / 1000).ok()?;
        let mut details = vec![
            frame.t("profile-mode").with("mode", <&str>::from(game.terms.mode)),
            frame.describe(game.shape()),
            frame.t("profile-moves").with("count", game.ply() - game.terms.start_ply()),
            frame
                .t("profile-date")
                .with("day", date.day())
                .with("month", u8::from(date.month()))
                .with("year", date.year()),
        ];
        details.splice(3..3, ending);
        let change = game.rating_change.map(|change| change[seat]);
        Some(Self { id: game.id.clone(), outcome, opponent, details, change })
    }
}
