//! Accounts, by password or through an OpenID provider.

mod export;
mod id_token;
pub mod identities;
pub mod openid;
pub mod passwords;
mod provider;
pub mod records;
pub mod routes;
pub mod settings_page;
pub mod sign_in_page;
pub mod throttle;

pub use self::{
    provider::{Issuer, OpenId, Provider},
    records::{Methods, methods},
};

/// The ways in that this server offers.
pub struct SignIn {
    pub provider: Option<Provider>,
    /// Whether password accounts can be made, and can play ranked. They can always sign in.
    pub passwords_allowed: bool,
}
