//! The workshop's page, and the one that stands in for it until its packages are here.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use askama::Template;
use axum::{
    Extension,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use fourline_engine::Level;
use fourline_rules::{Game, Shape};
use serde_json::json;

use super::{
    code::{records, routes::MOST_CODE_BYTES, thinning::MOST_VERSIONS},
    comments,
    lessons::{self, Lesson},
    packages::{Availability, Bundle, FetchError, Packages, routes::url},
    sandbox,
};
use crate::{
    features::bots::registry,
    games::App,
    pages::{Board, Frame},
    platform::{error::Result, ids, messages::Message},
};

/// Long enough to read the packages from the disk, and often to fetch them.
const WAIT_FOR_PACKAGES: Duration = Duration::from_secs(3);

#[derive(Template)]
#[template(path = "workshop/page.html")]
struct Workshop<'a> {
    frame: &'a Frame,
    nonce: &'a str,
    /// JSON that tells the browser where CodeMirror's modules are.
    import_map: String,
    /// JSON for `setup.js`.
    setup: String,
    board: Board,
    lessons: Vec<Lesson>,
}

#[derive(Template)]
#[template(path = "workshop/unready.html")]
struct Unready<'a> {
    frame: &'a Frame,
    /// `None` while the packages are on their way.
    remedy: Option<Message>,
}

pub async fn page(
    State(app): State<App>,
    Extension(packages): Extension<Arc<Packages>>,
    frame: Frame,
) -> Response {
    match packages.wait(WAIT_FOR_PACKAGES).await {
        Availability::Ready(bundle) => {
            let nonce: String = ids::random();
            let page = frame.show(workshop(&app, &frame, &bundle, &nonce).await);
            ([(header::CONTENT_SECURITY_POLICY, policy(&nonce))], page).into_response()
        }
        Availability::Failed(error, _) => {
            let remedy = Some(frame.t(match *error {
                FetchError::NoNpm => "workshop-needs-npm",
                FetchError::Npm(_) => "workshop-needs-network",
                FetchError::Folder(..) => "workshop-needs-folder",
            }));
            let page = frame.show(Ok(Unready { frame: &frame, remedy }));
            (StatusCode::SERVICE_UNAVAILABLE, page).into_response()
        }
        Availability::Unasked | Availability::Fetching => {
            let page = frame.show(Ok(Unready { frame: &frame, remedy: None }));
            ([(header::REFRESH, "1")], page).into_response()
        }
    }
}

/// The site's policy, with the import map, CodeMirror's styles and the sandboxes allowed. Chrome
/// itself sets style attributes in the editor, when text is typed over a selection.
fn policy(nonce: &str) -> String {
    format!(
        "default-src 'none'; script-src 'self' 'nonce-{nonce}'; style-src 'self' 'nonce-{nonce}'; \
         style-src-attr 'unsafe-inline'; img-src 'self'; manifest-src 'self'; \
         frame-src 'self'; connect-src 'self'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'"
    )
}

async fn workshop<'a>(
    app: &App,
    frame: &'a Frame,
    bundle: &Bundle,
    nonce: &'a str,
) -> Result<Workshop<'a>> {
    let (mut bots, mut ladder_bots) = (Vec::new(), Vec::new());
    if let Some(me) = frame.my_id() {
        bots = records::owned_by(&app.store, me).await?;
        ladder_bots = registry::owned_by(&app.store, me).await?;
    }
    let mut setup = sandbox::setup(frame, Shape::PRESETS);
    setup["bots"] = json!(bots);
    setup["ladderBots"] = ladder_bots.iter().map(|bot| json!(bot.player)).collect();
    setup["starter"] = json!(comments::translate(fourline_bots::STARTER, frame.language));
    setup["mostBots"] = json!(records::MOST_BOTS);
    let imports: BTreeMap<_, _> =
        bundle.modules().map(|name| (name, url(&format!("{name}.js")))).collect();
    Ok(Workshop {
        frame,
        nonce,
        import_map: json!({"imports": imports}).to_string(),
        setup: setup.to_string(),
        board: Board::new(&Game::new(Shape::STANDARD), frame.t("board-label")).zero_based(),
        lessons: lessons::all(frame.language),
    })
}
