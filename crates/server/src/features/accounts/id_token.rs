//! Checking an ID token: its signature, issuer, audience, expiry and nonce.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use openidconnect::{
    ClaimsVerificationError, ClientId, IssuerUrl, JsonWebKey, Nonce,
    core::{
        CoreIdToken, CoreIdTokenVerifier, CoreJsonWebKeySet, CoreJwsSigningAlgorithm as Algorithm,
    },
};
use serde_json::Value;

pub const GOOGLE: &str = "https://accounts.google.com";

const ALGORITHMS: [Algorithm; 4] = [
    Algorithm::RsaSsaPkcs1V15Sha256,
    Algorithm::RsaSsaPssSha256,
    Algorithm::EcdsaP256Sha256,
    Algorithm::EdDsa,
];

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Rejection {
    /// The provider may have changed its keys.
    #[error("no known key signed the ID token")]
    Signature,
    #[error("{0}")]
    Claims(String),
}

pub fn subject(
    token: &str,
    issuer: &IssuerUrl,
    keys: &CoreJsonWebKeySet,
    client: ClientId,
    nonce: &Nonce,
) -> Result<String, Rejection> {
    let verifier = CoreIdTokenVerifier::new_public_client(client, issuer.clone(), keys.clone());
    let mut verifier = verifier.set_allowed_algs(ALGORITHMS);
    let mended = with_full_google_issuer(token);
    if mended.is_some() {
        // The signature covers the text as it came, so it is checked on that instead.
        is_signed(token, keys).then_some(()).ok_or(Rejection::Signature)?;
        verifier = verifier.insecure_disable_signature_check();
    }
    let token = mended.as_deref().unwrap_or(token).parse::<CoreIdToken>();
    match token.map_err(|error| Rejection::Claims(error.to_string()))?.claims(&verifier, nonce) {
        Ok(claims) => Ok(claims.subject().to_string()),
        Err(ClaimsVerificationError::SignatureVerification(_)) => Err(Rejection::Signature),
        Err(error) => Err(Rejection::Claims(error.to_string())),
    }
}

/// Google may write its issuer with no scheme, which `openidconnect` cannot parse.
fn with_full_google_issuer(token: &str) -> Option<String> {
    let [header, claims, signature] = token.split('.').collect::<Vec<_>>().try_into().ok()?;
    let mut claims: Value = serde_json::from_slice(&BASE64.decode(claims).ok()?).ok()?;
    *claims.get_mut("iss").filter(|issuer| *issuer == "accounts.google.com")? = GOOGLE.into();
    Some(format!("{header}.{}.{signature}", BASE64.encode(claims.to_string())))
}

fn is_signed(token: &str, keys: &CoreJsonWebKeySet) -> bool {
    let Some((text, signature)) = token.rsplit_once('.') else { return false };
    let Ok(signature) = BASE64.decode(signature) else { return false };
    let mut attempts =
        keys.keys().iter().flat_map(|key| ALGORITHMS.map(|algorithm| (key, algorithm)));
    attempts.any(|(key, algorithm)| {
        key.verify_signature(&algorithm, text.as_bytes(), &signature).is_ok()
    })
}

#[cfg(test)]
mod tests {
    use ed25519_dalek::{Signer, SigningKey};
    use serde_json::json;

    use super::*;

    fn check(issuer: &str, signing_seed: u8, changes: Value) -> Result<String, Rejection> {
        let mut claims = json!({
            "iss": "accounts.google.com", "aud": "site", "sub": "42", "nonce": "once",
            "iat": 0, "exp": 9_999_999_999_u64, "email": "a@b.example", "email_verified": "true",
        });
        claims.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let text =
            [json!({"alg": "EdDSA"}), claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature = SigningKey::from_bytes(&[signing_seed; 32]).sign(text.as_bytes());
        let token = format!("{text}.{}", BASE64.encode(signature.to_bytes()));

        let public = BASE64.encode(SigningKey::from_bytes(&[1; 32]).verifying_key());
        let keys = json!({"keys": [{"kty": "OKP", "crv": "Ed25519", "x": public}]});
        let (issuer, keys) =
            (IssuerUrl::new(issuer.into()).unwrap(), serde_json::from_value(keys).unwrap());
        subject(&token, &issuer, &keys, ClientId::new("site".into()), &Nonce::new("once".into()))
    }

    #[test]
    fn both_spellings_of_google_pass_the_same_checks() {
        for iss in ["accounts.google.com", GOOGLE] {
            assert_eq!(check(GOOGLE, 1, json!({"iss": iss})), Ok("42".into()));
            assert_eq!(check(GOOGLE, 2, json!({"iss": iss})), Err(Rejection::Signature));
            for verdict in [
                check("https://other.example", 1, json!({"iss": iss})),
                check(GOOGLE, 1, json!({"iss": iss, "aud": "other"})),
                check(GOOGLE, 1, json!({"iss": iss, "nonce": "other"})),
                check(GOOGLE, 1, json!({"iss": iss, "exp": 1})),
            ] {
                assert!(matches!(verdict, Err(Rejection::Claims(_))), "{verdict:?}");
            }
        }
    }
}
