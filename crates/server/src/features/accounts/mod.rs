//! Accounts, by password or through an OpenID provider.

mod discovery;
mod export;
mod id_token;
pub mod identities;
mod issuer;
pub mod openid;
pub mod passwords;
mod provider;
mod provider_http;
pub mod records;
pub mod routes;
pub mod settings_page;
pub mod sign_in_page;
mod signing_keys;
pub mod throttle;
mod token_request;

pub use self::{
    issuer::Issuer,
    provider::{OpenId, Provider},
    records::{Methods, methods},
};

/// The ways in that this server offers.
pub struct SignIn {
    pub provider: Option<Provider>,
    /// Whether password accounts can be made, and can play ranked. They can always sign in.
    pub passwords_allowed: bool,
}
