//! The page that says what is stored, unless the operator has one of their own.

use askama::Template;
use axum::{
    Extension,
    response::{IntoResponse, Redirect, Response},
};

use crate::{pages::Frame, platform::origin::PageUrl};

#[derive(Clone)]
pub struct PrivacyUrl(pub Option<PageUrl>);

impl PrivacyUrl {
    pub fn link(&self) -> &str {
        self.0.as_ref().map_or("/privacy", |url| &url.0)
    }
}

#[derive(Template)]
#[template(path = "privacy.html")]
struct Privacy<'a> {
    frame: &'a Frame,
}

pub async fn page(Extension(url): Extension<PrivacyUrl>, frame: Frame) -> Response {
    match url.0 {
        // Behind a proxy, the operator's page may have this very address.
        Some(PageUrl(url)) if url != format!("{}/privacy", frame.origin) => {
            Redirect::temporary(&url).into_response()
        }
        _ => frame.show(Ok(Privacy { frame: &frame })),
    }
}
