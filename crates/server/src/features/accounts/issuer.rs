//! The address that names an OpenID provider.

use std::str::FromStr;

use url::Url;

pub const GOOGLE: &str = "https://accounts.google.com";

#[derive(Clone)]
pub struct Issuer {
    text: String,
    host: String,
}

impl FromStr for Issuer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_end_matches('/');
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let issuer =
            url.and_then(|url| Some(Self { text: text.into(), host: url.host_str()?.into() }));
        issuer.ok_or("write the provider's issuer URL, as in https://accounts.google.com")
    }
}

impl Issuer {
    /// With no slash at the end, so that accounts do not depend on how the operator typed it.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn host(&self) -> &str {
        &self.host
    }
}
