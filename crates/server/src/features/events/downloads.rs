//! The files that an organiser can download. Their headings are for programs, and stay in English.

use std::{
    collections::HashMap,
    io::{Cursor, Write},
};

use axum::{Extension, extract::State, http::header, response::IntoResponse};
use fourline_api::{
    Colour, EventId,
    event::{EventStanding, MatchState},
};
use fourline_bots::{
    spreadsheet,
    table::{Cell, Table},
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{event::Event, routes::SharedHub, sources, view::Snapshot};
use crate::{
    games::{self, App, Game},
    platform::{
        error::{Error, Missing, Result},
        http::extract::{Path, Query},
    },
    players::Caller,
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(download))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CsvOptions {
    /// Write semicolons and decimal commas, as Excel expects in much of Europe.
    #[serde(default)]
    semicolons: bool,
}

/// As its organiser, download an event's standings, games or handed-in code.
#[utoipa::path(get, path = "/api/events/{id}/files/{name}", tag = "events",
    security(("token" = [])),
    params(("id" = String, Path),
        ("name" = String, Path, description = "`standings.csv`, `games.csv` or `bots.zip`"),
        CsvOptions),
    responses((status = OK, description = "A file to download.")))]
async fn download(
    State(app): State<App>,
    Extension(hub): SharedHub,
    Caller { player, .. }: Caller,
    Path((id, name)): Path<(EventId, String)>,
    Query(CsvOptions { semicolons }): Query<CsvOptions>,
) -> Result<impl IntoResponse> {
    let snapshot = hub.read(&app, &id).await?;
    snapshot.event.require_organiser(&player.id)?;
    app.limits.downloads.check(&player.id)?;
    let csv = |table| ("text/csv; charset=utf-8", spreadsheet::csv(&table, semicolons));
    let (kind, bytes) = match name.as_str() {
        "standings.csv" => csv(standings(&snapshot)),
        "games.csv" => csv(games(&app, &snapshot.event).await?),
        "bots.zip" => {
            let bots = sources::of_event(&app.store, &id).await?;
            let zip = tokio::task::spawn_blocking(|| zip(bots).expect("it writes to memory"));
            ("application/zip", zip.await.map_err(|_| Error::Busy)?)
        }
        _ => return Err(Error::NotFound(Missing::File)),
    };
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_TYPE, kind.into()), (header::CONTENT_DISPOSITION, disposition)], bytes))
}

fn standings(Snapshot { event, standings }: &Snapshot) -> Table {
    let mut table = Table::default();
    table.column("Rank", standings.iter().map(|row| row.rank));
    table.column("Name", standings.iter().map(|row| row.name.as_str()));
    table.column("Points", standings.iter().map(|row| row.points));
    table.column("Buchholz", standings.iter().map(|row| row.buchholz));
    table.column("Sonneborn-Berger", standings.iter().map(|row| row.sonneborn_berger));
    table.column("State", standings.iter().map(|row| <&str>::from(row.state)));
    for (round, matches) in (1..).zip(&event.progress.rounds) {
        // Each entrant's points in this round, and whom they were against.
        let mut cells = HashMap::new();
        for played in matches {
            let view = event.match_view(round, played);
            for (side, seed) in played.pairing().entrants().enumerate() {
                let other = played.pairing().entrants().nth(1 - side);
                let name = other.map_or("", |other| &event.entrants[other].name);
                let against = match view.state {
                    MatchState::Played => name.into(),
                    state => format!("{name} ({})", <&str>::from(state)).trim_start().into(),
                };
                cells.insert(seed + 1, (view.points[side], against));
            }
        }
        let against = |row: &EventStanding| match cells.get(&row.seed) {
            Some((_, against)) => Cell::Text(String::clone(against)),
            None => row.missed_rounds.contains(&round).then_some("(missed)").into(),
        };
        let points = standings.iter().map(|row| cells.get(&row.seed).map(|&(points, _)| points));
        table.column(format!("Round {round}"), points);
        table.column(format!("Round {round} against"), standings.iter().map(against));
    }
    table
}

async fn games(app: &App, event: &Event) -> Result<Table> {
    let mut rows = Vec::new();
    for (round, matches) in (1_usize..).zip(&event.progress.rounds) {
        let ids: Vec<_> = matches.iter().flat_map(|m| &m.games).map(|(id, _)| id.clone()).collect();
        let found = games::find_all(&app.store, &ids).await?.into_iter();
        let mut found: HashMap<_, _> = found.map(|game| (game.id.clone(), game)).collect();
        rows.extend(ids.iter().filter_map(|id| Some((round, found.remove(id)?))));
    }
    let mut table = Table::default();
    table.column("Round", rows.iter().map(|(round, _)| *round));
    let mut column = |heading, cell: &dyn Fn(&Game) -> Cell| {
        table.column(heading, rows.iter().map(|(_, game)| cell(game)));
    };
    for (heading, colour) in [("Red", Colour::Red), ("Yellow", Colour::Yellow)] {
        column(heading, &|game| game.players[colour].as_ref().map(|p| p.name.as_str()).into());
    }
    column("Winner", &|game| match game.result {
        Some(result) => result.winner.map_or("draw", Into::into).into(),
        None => "unfinished".into(),
    });
    column("Reason", &|game| game.result.map(|result| <&str>::from(result.reason)).into());
    column("Board", &|game| game.shape().to_string().into());
    column("Given moves", &|game| game.terms.start_ply().into());
    // Without the spaces, a spreadsheet would round the moves as one large number.
    column("Moves", &|game| {
        Vec::from_iter(game.board.moves().map(|column| column.number().to_string()))
            .join(" ")
            .into()
    });
    column("Game", &|game| game.id.to_string().into());
    Ok(table)
}

/// A folder for each bot, so that none can import another's file or stand in for a module.
fn zip(bots: Vec<(String, String)>) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (number, (name, source)) in (1..).zip(bots) {
        zip.start_file(
            format!("{}/bot.py", folder_name(number, &name)),
            SimpleFileOptions::default(),
        )?;
        zip.write_all(source.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// It is safe on any system. The number keeps it apart from the others, and from reserved names.
fn folder_name(number: usize, name: &str) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || c == '-' || !c.is_ascii();
    let words: Vec<_> = name.split(|c| !is_safe(c)).filter(|word| !word.is_empty()).collect();
    let name = words.join(" ");
    format!("{number:03} {}", &name[..name.floor_char_boundary(200)]).trim_end().into()
}
