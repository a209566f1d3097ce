//! Accounts, by password or through an OpenID provider.

mod discovery;
mod export;
mod id_token;
mod identities;
mod issuer;
mod linking;
mod openid;
pub mod passwords;
mod provider;
mod provider_http;
mod provider_settings;
pub mod records;
mod routes;
mod settings_page;
mod sign_in;
mod sign_in_page;
mod signing_keys;
pub mod throttle;
mod token_request;

use std::sync::Arc;

use axum::{Extension, routing::get};

pub use self::{issuer::Issuer, provider::Provider, provider_settings::OpenId, sign_in::SignIn};
use crate::{
    features::{Feature, Job},
    games::App,
};

pub fn feature(sign_in: &Arc<SignIn>) -> Feature {
    let pages = openid::routes()
        .route("/sign-in", get(sign_in_page::page))
        .route("/settings", get(settings_page::page))
        // The same as the API's export, but a refusal is a page.
        .route("/settings/export", get(export::export));
    let remove_expired = |app: App| async move {
        let now = app.clock.now();
        Ok(app
            .store
            .must_write([openid::remove_expired(now), throttle::remove_expired(now)])
            .await?)
    };
    Feature {
        api: routes::routes().layer(Extension(sign_in.clone())),
        pages: pages.layer(Extension(sign_in.clone())),
        player_data: vec![&identities::Data],
        jobs: vec![Job::housekeeping(remove_expired)],
        ..Feature::default()
    }
}
