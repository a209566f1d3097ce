use askama::Template;
use axum::{extract::State, response::Response};

use super::{Methods, Provider};
use crate::{features::accounts, pages::Frame, site::app::App};

#[derive(Template)]
#[template(path = "settings.html")]
struct Settings<'a> {
    frame: &'a Frame,
    provider: Option<&'a Provider>,
    methods: Methods,
}

pub async fn page(State(app): State<App>, frame: Frame) -> Response {
    let methods = accounts::methods(&app, frame.my_id()).await;
    let provider = app.sign_in.provider.as_ref();
    frame.show(methods.map(|methods| Settings { frame: &frame, provider, methods }))
}
