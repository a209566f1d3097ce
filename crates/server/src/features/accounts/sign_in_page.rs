use std::sync::Arc;

use askama::Template;
use axum::{
    Extension,
    response::{IntoResponse, Redirect, Response},
};
use serde::Deserialize;

use super::SignIn;
use crate::{
    pages::Frame,
    platform::{
        error::Result,
        http::extract::{Query, ReturnTo},
    },
};

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignInPage<'a> {
    frame: &'a Frame,
    ways: &'a SignIn,
    return_to: String,
    was_cancelled: bool,
}

#[derive(Deserialize)]
pub struct Outcome {
    cancelled: Option<String>,
}

pub async fn page(
    Extension(sign_in): Extension<Arc<SignIn>>,
    frame: Frame,
    return_to: Result<ReturnTo>,
    Query(Outcome { cancelled }): Query<Outcome>,
) -> Response {
    match return_to {
        Ok(ReturnTo(path)) if frame.is_signed_in() => Redirect::to(&path).into_response(),
        return_to => frame.show(return_to.map(|ReturnTo(return_to)| SignInPage {
            frame: &frame,
            ways: &sign_in,
            return_to,
            was_cancelled: cancelled.is_some(),
        })),
    }
}
