use askama::Template;
use axum::response::Response;

use super::{Frame, frame::render};

#[derive(Template)]
#[template(path = "settings.html")]
struct Settings {
    frame: Frame,
}

pub async fn page(frame: Frame) -> Response {
    render(&Settings { frame })
}
