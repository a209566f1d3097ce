use std::sync::Arc;

use askama::Template;
use axum::{Extension, extract::State, response::Response};

use super::{
    Provider, SignIn,
    records::{self, Methods},
};
use crate::{games::App, pages::Frame};

#[derive(Template)]
#[template(path = "settings.html")]
struct Settings<'a> {
    frame: &'a Frame,
    provider: Option<&'a Provider>,
    methods: Methods,
}

pub async fn page(
    State(app): State<App>,
    Extension(sign_in): Extension<Arc<SignIn>>,
    frame: Frame,
) -> Response {
    let methods = records::methods(&app, frame.my_id(), sign_in.issuer()).await;
    let provider = sign_in.provider.as_ref();
    frame.show(methods.map(|methods| Settings { frame: &frame, provider, methods }))
}
