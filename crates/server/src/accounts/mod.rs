//! Accounts, by password or through an OpenID provider.

pub mod admin;
mod deletion;
mod export;
mod id_token;
pub mod openid;
mod passwords;
mod provider;
mod records;
pub mod routes;
mod throttle;

pub use self::{
    deletion::erase,
    provider::{Issuer, OpenId, Provider},
    records::{Methods, methods},
};

/// The ways in that this server offers.
pub struct SignIn {
    pub provider: Option<Provider>,
    /// Whether password accounts can be made, and can play ranked. They can always sign in.
    pub passwords_allowed: bool,
}
