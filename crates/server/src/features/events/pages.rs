//! The pages on which an event is made, joined, followed and projected.

use askama::Template;
use axum::{
    Extension, Router,
    extract::{RawQuery, State},
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
    routing::get,
};
use fourline_api::{
    EventId, Player, PlayerId,
    event::{self as api, Entrants, EventCode, EventFormat},
};
use fourline_rules::Shape;

use super::{codes, event::Event, hub::Hub, records, routes::SharedHub};
use crate::{
    features::{bots::registry, workshop},
    games::App,
    pages::{Frame, board::layout},
    platform::{
        clock,
        error::{Error, Result},
        http::extract::{Path, Query},
        qr,
    },
    players::ai,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/events", get(list))
        .route("/join", get(join))
        .route("/event/{id}", get(event_page))
        .route("/event/{id}/projector", get(projector))
        .route("/event/{id}/qr.svg", get(qr_code))
}

#[derive(Template)]
#[template(path = "events/list.html")]
struct List<'a> {
    frame: &'a Frame,
    mine: Vec<(EventId, String)>,
}

#[derive(Template)]
#[template(path = "events/join.html")]
struct Join<'a> {
    frame: &'a Frame,
    mine: Vec<(EventId, String)>,
    is_from_workshop: bool,
}

#[derive(Template)]
#[template(path = "events/event.html")]
struct EventPage<'a> {
    frame: &'a Frame,
    shown: Shown,
    /// The visitor's bots that can be entered as connected ones.
    own_bots: Vec<Player>,
}

#[derive(Template)]
#[template(path = "events/projector.html")]
struct Projector<'a> {
    frame: &'a Frame,
    shown: Shown,
}

/// An event, as the visitor may see it.
struct Shown {
    event: api::Event,
    shape: Shape,
}

async fn my_events(app: &App, frame: &Frame) -> Result<Vec<(EventId, String)>> {
    let Some(me) = frame.my_id() else { return Ok(Vec::new()) };
    Ok(records::of_player(&app.store, me).await?)
}

async fn list(State(app): State<App>, frame: Frame) -> Response {
    frame.show(my_events(&app, &frame).await.map(|mine| List { frame: &frame, mine }))
}

async fn join(State(app): State<App>, frame: Frame, RawQuery(query): RawQuery) -> Response {
    let is_from_workshop = query.as_deref() == Some("hand-in");
    let mine = my_events(&app, &frame).await;
    frame.show(mine.map(|mine| Join { frame: &frame, mine, is_from_workshop }))
}

/// The id and the name of an event that may give this person a game at any moment.
pub async fn awaiting(app: &App, player: &PlayerId) -> Result<Option<(EventId, String)>> {
    let Some(id) = records::latest_entered(&app.store, player).await? else { return Ok(None) };
    let event = records::find(&app.store, &id).await?.map(|stored| stored.event);
    let is_recent = |event: &Event| app.clock.now() - event.progress.active_at < clock::DAY_MS;
    let event =
        event.filter(|event| event.status() != api::EventStatus::Finished && is_recent(event));
    Ok(event.map(|event| (event.id, event.name)))
}

async fn event_page(
    State(app): State<App>,
    Extension(hub): SharedHub,
    frame: Frame,
    Path(id): Path<EventId>,
) -> Response {
    let page = async {
        let shown = Shown::read(&app, &hub, &frame, &id, true).await?;
        let own_bots = match frame.my_id().filter(|_| shown.is_for_bots()) {
            Some(me) => registry::owned_by(&app.store, me).await?,
            None => Vec::new(),
        };
        let own_bots = own_bots.into_iter().map(|bot| bot.player).collect();
        Ok(EventPage { frame: &frame, shown, own_bots })
    };
    frame.show(page.await)
}

async fn projector(
    State(app): State<App>,
    Extension(hub): SharedHub,
    frame: Frame,
    Path(id): Path<EventId>,
) -> Response {
    let shown = Shown::read(&app, &hub, &frame, &id, false).await;
    frame.show(shown.map(|shown| Projector { frame: &frame, shown }))
}

/// The link by which to join. It neither checks the code nor the event, so it gives nothing away.
async fn qr_code(
    State(app): State<App>,
    headers: HeaderMap,
    Path(id): Path<EventId>,
    Query(EventCode { code }): Query<EventCode>,
) -> Result<impl IntoResponse> {
    let link = format!("{}/event/{id}?code={}", app.addresses.origin(&headers), codes::tidy(&code));
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr::svg(&link).ok_or(Error::BadHost)?))
}

/// Where a code is typed in, as short as a browser takes it.
fn join_address(frame: &Frame) -> String {
    format!("{}/join", frame.origin.split_once("://").map_or("", |(_, host)| host))
}

impl Shown {
    async fn read(app: &App, hub: &Hub, frame: &Frame, id: &EventId, brief: bool) -> Result<Self> {
        let snapshot = hub.read(app, id).await?;
        let event = snapshot.view(frame.my_id(), brief, app.clock.now());
        Ok(Self { event, shape: snapshot.event.settings.shape() })
    }

    fn is_for_bots(&self) -> bool {
        self.event.entrants == Entrants::Bots
    }

    fn json(&self) -> String {
        serde_json::to_string(&self.event).expect("plain data")
    }

    fn sandbox_setup(&self, frame: &Frame) -> String {
        workshop::sandbox_setup(frame, &[self.shape]).to_string()
    }

    fn terms(&self, frame: &Frame) -> String {
        let event = &self.event;
        let format = match event.format {
            EventFormat::Swiss => "event-swiss",
            EventFormat::RoundRobin => "event-round-robin",
            EventFormat::Knockout => "event-knockout",
        };
        let clock = match event.entrants {
            Entrants::People => frame.describe_clock(Some(event.move_seconds)),
            Entrants::Bots => {
                let seconds = event.bot_time_ms as f64 / 1000.0;
                frame.t("game-seconds").with("count", seconds.to_string())
            }
        };
        let games = frame.t("event-games-per-match").with("count", event.games_per_match);
        let terms = [frame.t(format), frame.describe(self.shape), games, clock].into_iter();
        let terms = terms.chain(event.fair_start.then(|| frame.t("game-fair-start")));
        terms.map(|term| term.to_string()).collect::<Vec<_>>().join(" · ")
    }
}
