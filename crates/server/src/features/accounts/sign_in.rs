use super::{OpenId, Provider};

/// The ways in that this server offers.
#[derive(Default)]
pub struct SignIn {
    pub provider: Option<Provider>,
    /// Whether password accounts can be made, and can play ranked. They can always sign in.
    pub passwords_allowed: bool,
}

impl SignIn {
    pub fn new(open_id: Option<OpenId>, allow_passwords: bool) -> Self {
        Self {
            passwords_allowed: allow_passwords || open_id.is_none(),
            provider: open_id.map(Provider::new),
        }
    }

    pub fn issuer(&self) -> Option<&str> {
        self.provider.as_ref().map(Provider::issuer)
    }
}
