//! Checking an ID token: its signature, issuer, audience, expiry and nonce.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use serde::{Deserialize, de::DeserializeOwned};
use strum::VariantNames;

use super::{
    issuer::GOOGLE,
    signing_keys::{Algorithm, SigningKeys},
};

pub struct Expected<'a> {
    pub issuer: &'a str,
    pub client_id: &'a str,
    pub nonce: &'a str,
    /// Epoch seconds.
    pub now: f64,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Rejection {
    #[error("the ID token is malformed: {0}")]
    Malformed(String),
    #[error("the ID token is signed with {0}. Set the provider to use one of {all}", all = Algorithm::VARIANTS.join(", "))]
    Algorithm(String),
    /// The provider may have changed its keys.
    #[error("no known key signed the ID token")]
    Signature,
    #[error("the ID token is from another issuer, {0}")]
    Issuer(String),
    #[error("the ID token is for another client")]
    Audience,
    #[error("the ID token has expired. Check this machine's clock")]
    Expired,
    #[error("the ID token is from another sign-in")]
    Nonce,
}

#[derive(Deserialize)]
struct Header {
    alg: String,
    kid: Option<String>,
    typ: Option<String>,
    cty: Option<String>,
    crit: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Claims {
    iss: String,
    sub: String,
    aud: Audience,
    /// The client that the token was issued to.
    azp: Option<String>,
    exp: f64,
    #[serde(rename = "iat")]
    _issued_at: f64,
    nonce: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Audience {
    One(String),
    Many(Vec<String>),
}

pub fn subject(token: &str, keys: &SigningKeys, expected: &Expected) -> Result<String, Rejection> {
    let [header, claims, signature] = token.split('.').collect::<Vec<_>>()[..] else {
        return Err(malformed("it must have three parts, and not be encrypted"));
    };
    let text = format!("{header}.{claims}");
    let (header, signature) =
        (parse::<Header>(header)?, BASE64.decode(signature).map_err(malformed)?);
    if !keys.verify(header.algorithm()?, header.kid.as_deref(), text.as_bytes(), &signature) {
        return Err(Rejection::Signature);
    }
    parse::<Claims>(claims)?.subject(expected)
}

fn parse<T: DeserializeOwned>(part: &str) -> Result<T, Rejection> {
    serde_json::from_slice(&BASE64.decode(part).map_err(malformed)?).map_err(malformed)
}

fn malformed(cause: impl ToString) -> Rejection {
    Rejection::Malformed(cause.to_string())
}

impl Header {
    fn algorithm(&self) -> Result<Algorithm, Rejection> {
        let is_plain = |typ: &str| {
            matches!(typ.to_ascii_lowercase().trim_start_matches("application/"), "jwt" | "jose")
        };
        if !self.typ.as_deref().is_none_or(is_plain) || self.cty.is_some() || self.crit.is_some() {
            return Err(malformed("its header is not that of a plain JWT"));
        }
        self.alg.parse().map_err(|_| Rejection::Algorithm(self.alg.clone()))
    }
}

impl Claims {
    fn subject(self, expected: &Expected) -> Result<String, Rejection> {
        // Google may write its issuer with no scheme.
        let issuer = if self.iss == "accounts.google.com" { GOOGLE } else { &self.iss };
        if issuer != expected.issuer {
            Err(Rejection::Issuer(self.iss))
        } else if !self.is_for(expected.client_id) {
            Err(Rejection::Audience)
        } else if self.exp <= expected.now {
            Err(Rejection::Expired)
        } else if self.nonce.as_deref() != Some(expected.nonce) {
            Err(Rejection::Nonce)
        } else if self.sub.is_empty() {
            Err(malformed("its subject is empty"))
        } else {
            Ok(self.sub)
        }
    }

    /// A token may have other audiences too, if `azp` says that it was issued to this client.
    fn is_for(&self, client: &str) -> bool {
        let audiences = match &self.aud {
            Audience::One(audience) => std::slice::from_ref(audience),
            Audience::Many(audiences) => audiences,
        };
        audiences.iter().any(|audience| audience == client)
            && self.azp.as_ref().map_or(audiences.len() == 1, |party| party == client)
    }
}

#[cfg(test)]
mod tests;
