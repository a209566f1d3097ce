use std::sync::Arc;

use askama::Template;
use axum::{Extension, extract::State, response::Response};
use fourline_api::PlayerId;

use super::{
    Provider, SignIn,
    records::{self, Methods},
};
use crate::{games::App, pages::Frame, platform::error::Result};

#[derive(Template)]
#[template(path = "settings.html")]
struct Settings<'a> {
    frame: &'a Frame,
    provider: Option<&'a Provider>,
    methods: Methods,
    /// The names of the bots that would be deleted with the account.
    bots: Vec<String>,
}

pub async fn page(
    State(app): State<App>,
    Extension(sign_in): Extension<Arc<SignIn>>,
    frame: Frame,
) -> Response {
    let page = async {
        let methods = records::methods(&app, frame.my_id(), sign_in.issuer()).await?;
        let bots = match frame.my_id() {
            Some(me) => owned_names(&app, me).await?,
            None => Vec::new(),
        };
        Ok(Settings { frame: &frame, provider: sign_in.provider.as_ref(), methods, bots })
    };
    frame.show(page.await)
}

async fn owned_names(app: &App, owner: &PlayerId) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for id in app.player_data.owned_players(&app.store, owner).await? {
        let owned = records::find(&app.store, records::by_id(&id)).await?;
        names.extend(owned.map(|owned| owned.player.name));
    }
    names.sort();
    Ok(names)
}
