//! What the operator says of the OpenID provider.

use std::fmt;

use super::issuer::{GOOGLE, Issuer};

#[derive(Clone)]
pub struct OpenId {
    pub issuer: Issuer,
    pub client_id: String,
    pub client_secret: String,
}

impl OpenId {
    pub const GOOGLE: &str = GOOGLE;
}

/// Leaves out the secret.
impl fmt::Debug for OpenId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.issuer.as_str())
    }
}
