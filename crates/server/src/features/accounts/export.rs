use axum::{body::Body, extract::State, http::header, response::IntoResponse};
use fourline_api::{Export, Status};
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::{
    games::{
        App,
        lists::{self, Audience, Cursor},
    },
    platform::{
        error::{Error, Result},
        store::Row,
    },
    players::Caller,
};

const PAGE: i64 = 500;

/// Download all your games, and whatever else is stored about you.
#[utoipa::path(get, path = "/api/me/export", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "A file to download.", body = Export)))]
pub async fn export(
    State(app): State<App>,
    Caller { player, .. }: Caller,
) -> Result<impl IntoResponse> {
    app.limits.exports.check(&player.id)?;
    let mut opening = format!("{{\"player\": {},\n", to_json(&player));
    for (name, query) in app.player_data.exports(&player.id) {
        let rows: Vec<_> = app.store.rows(query).await?.iter().map(Row::to_json).collect();
        opening += &format!("{}: {},\n", to_json(&name), to_json(&rows));
    }
    opening += "\"games\": [";

    // A page at a time, so that memory does not grow with the number of games. A game can only
    // be missed by moving to a status that has been read, so unfinished ones go first.
    let statuses = [Status::Waiting, Status::Playing, Status::Finished, Status::Cancelled];
    let pages = stream::try_unfold((0, Cursor::default()), move |(stage, cursor)| {
        let (app, id) = (app.clone(), player.id.clone());
        async move {
            let Some(&status) = statuses.get(stage) else { return Ok::<_, Error>(None) };
            let games =
                lists::of_player(&app.store, &id, status, Audience::Owner, &cursor, PAGE).await?;
            let next =
                games.last().map_or((stage + 1, Cursor::default()), |last| (stage, last.into()));
            let lines = games.iter().map(|game| to_json(&game.view(&app.clock.moment())));
            Ok(Some((lines.collect::<Vec<_>>(), next)))
        }
    });
    let mut separator = "\n";
    let lines = pages.map_ok(move |lines| {
        let line = |line: &String| format!("{}{line}", std::mem::replace(&mut separator, ",\n"));
        lines.iter().map(line).collect::<String>()
    });
    let body = stream::iter([Ok(opening)]).chain(lines).chain(stream::iter([Ok("\n]}\n".into())]));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"fourline-games.json\""),
    ];
    Ok((headers, Body::from_stream(body)))
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}
