//! What the OpenID provider publishes about itself, and whether that can be used.

use serde::Deserialize;
use strum::VariantNames;

use super::{
    issuer::Issuer,
    provider_http::Http,
    signing_keys::{Algorithm, SigningKeys},
};

pub struct Discovered {
    pub metadata: Metadata,
    pub keys: SigningKeys,
}

#[derive(Deserialize)]
pub struct Metadata {
    /// As its ID tokens spell it, which may be with a slash at the end.
    pub issuer: String,
    pub authorization_endpoint: String,
    pub token_endpoint: String,
    jwks_uri: String,
    id_token_signing_alg_values_supported: Vec<String>,
    token_endpoint_auth_methods_supported: Option<Vec<String>>,
    #[serde(default)]
    prompt_values_supported: Vec<String>,
}

/// The error is a cause for the log.
pub async fn discover(http: &Http, issuer: &Issuer) -> Result<Discovered, String> {
    let url = format!("{}/.well-known/openid-configuration", issuer.as_str());
    let metadata: Metadata = http.get(&url).await?;
    metadata.check(issuer)?;
    Ok(Discovered { keys: http.get(&metadata.jwks_uri).await?, metadata })
}

impl Metadata {
    /// Whether the client's secret may go this way. A provider that lists none may take either.
    pub fn may_take(&self, method: &str) -> bool {
        let listed = self.token_endpoint_auth_methods_supported.as_ref();
        listed.is_none_or(|methods| methods.iter().any(|each| each == method))
    }

    /// The `prompt` that lets someone at a shared computer choose their account. Some providers
    /// refuse `select_account`, but all must take `login`.
    pub fn account_prompt(&self) -> &'static str {
        let is_listed = self.prompt_values_supported.iter().any(|each| each == "select_account");
        if is_listed { "select_account" } else { "login" }
    }

    fn check(&self, typed: &Issuer) -> Result<(), String> {
        let (issuer, algorithms) = (&self.issuer, &self.id_token_signing_alg_values_supported);
        if issuer.contains("{tenantid}") {
            return Err(format!(
                "Entra's /common and /organizations stand for many issuers. Set --oidc-issuer to \
                 {issuer}, with your directory's ID in place of {{tenantid}}"
            ));
        }
        if issuer.trim_end_matches('/') != typed.as_str() {
            return Err(format!(
                "it calls itself {issuer}. If that is right, set --oidc-issuer to it"
            ));
        }
        if !algorithms.iter().any(|name| name.parse::<Algorithm>().is_ok()) {
            return Err(format!(
                "it signs ID tokens only with {}. Give it a key for one of {}. In Authentik, \
                 choose a Signing Key in the provider's settings",
                algorithms.join(", "),
                Algorithm::VARIANTS.join(", ")
            ));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn check(typed: &str, published: &str, algorithm: &str) -> Result<(), String> {
        let metadata = json!({
            "issuer": published, "authorization_endpoint": "", "token_endpoint": "", "jwks_uri": "",
            "id_token_signing_alg_values_supported": [algorithm],
        });
        serde_json::from_value::<Metadata>(metadata).unwrap().check(&typed.parse().unwrap())
    }

    #[test]
    fn a_slash_at_the_end_makes_no_difference() {
        let spellings = ["https://id.example/o/four", "https://id.example/o/four/"];
        for typed in spellings {
            assert_eq!(
                spellings.map(|published| check(typed, published, "RS256")),
                [Ok(()), Ok(())]
            );
        }
    }

    #[test]
    fn a_provider_that_cannot_work_gets_advice() {
        for (published, algorithm, advice) in [
            ("https://id.example/{tenantid}/v2.0", "RS256", "your directory's ID"),
            ("https://other.example", "RS256", "calls itself https://other.example"),
            ("https://id.example/common/v2.0", "HS256", "choose a Signing Key"),
        ] {
            let cause = check("https://id.example/common/v2.0", published, algorithm).unwrap_err();
            assert!(cause.contains(advice), "{cause}");
        }
    }
}
