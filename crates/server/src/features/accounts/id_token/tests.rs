//! These tokens are signed with Ed25519. The browser tests cover the other algorithms.

use ring::signature::{Ed25519KeyPair, KeyPair};
use serde_json::{Value, json};

use super::*;

fn key(seed: u8) -> Ed25519KeyPair {
    Ed25519KeyPair::from_seed_unchecked(&[seed; 32]).unwrap()
}

fn merged(mut usual: Value, changes: Value) -> Value {
    usual.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    usual
}

fn token(key_seed: u8, header: Value, claims: Value) -> String {
    let usual =
        json!({"iss": GOOGLE, "aud": "site", "sub": "42", "nonce": "once", "iat": 0, "exp": 101});
    let parts = [merged(json!({"alg": "EdDSA"}), header), merged(usual, claims)];
    let text = parts.map(|part| BASE64.encode(part.to_string())).join(".");
    format!("{text}.{}", BASE64.encode(key(key_seed).sign(text.as_bytes())))
}

fn check_with(issuer: &str, key_changes: Value, token: &str) -> Result<String, Rejection> {
    let public = BASE64.encode(key(1).public_key());
    let key = merged(json!({"kty": "OKP", "crv": "Ed25519", "kid": "a", "x": public}), key_changes);
    let keys = serde_json::from_value(json!({"keys": [{"kty": "future"}, 7, key]})).unwrap();
    subject(token, &keys, &Expected { issuer, client_id: "site", nonce: "once", now: 100.0 })
}

fn check(token: &str) -> Result<String, Rejection> {
    check_with(GOOGLE, json!({}), token)
}

#[test]
fn both_spellings_of_google_pass_the_same_checks() {
    for iss in ["accounts.google.com", GOOGLE] {
        let signed = |seed, claims| token(seed, json!({}), merged(json!({"iss": iss}), claims));
        assert_eq!(check(&signed(1, json!({}))), Ok("42".into()));
        assert_eq!(check(&signed(2, json!({}))), Err(Rejection::Signature));
        let elsewhere = check_with("https://other.example", json!({}), &signed(1, json!({})));
        assert_eq!(elsewhere, Err(Rejection::Issuer(iss.into())));
        for (claims, rejection) in [
            (json!({"aud": "other"}), Rejection::Audience),
            (json!({"nonce": "other"}), Rejection::Nonce),
            (json!({"nonce": null}), Rejection::Nonce),
            (json!({"exp": 100}), Rejection::Expired),
        ] {
            assert_eq!(check(&signed(1, claims)), Err(rejection));
        }
    }
}

#[test]
fn other_audiences_are_allowed_only_in_a_token_issued_to_this_client() {
    for (claims, is_accepted) in [
        (json!({"aud": ["site"]}), true),
        (json!({"aud": ["project", "site"], "azp": "site"}), true),
        (json!({"aud": ["project", "site"]}), false),
        (json!({"aud": ["project", "site"], "azp": "project"}), false),
        (json!({"aud": "site", "azp": "project"}), false),
        (json!({"aud": "project", "azp": "site"}), false),
        (json!({"aud": []}), false),
    ] {
        assert_eq!(check(&token(1, json!({}), claims.clone())).is_ok(), is_accepted, "{claims}");
    }
}

#[test]
fn the_algorithm_must_be_allowed_and_fit_the_key() {
    let signed = |header| token(1, header, json!({}));
    for alg in ["none", "HS256", "eddsa"] {
        assert_eq!(check(&signed(json!({"alg": alg}))), Err(Rejection::Algorithm(alg.into())));
    }
    for header in [json!({"alg": "RS256"}), json!({"alg": "ES256"}), json!({"kid": "b"})] {
        assert_eq!(check(&signed(header)), Err(Rejection::Signature));
    }
    let good = signed(json!({"kid": "a", "typ": "JWT"}));
    assert!(check(&good).is_ok());
    for key in [json!({"use": "enc"}), json!({"alg": "RS256"}), json!({"crv": "X25519"})] {
        assert_eq!(check_with(GOOGLE, key, &good), Err(Rejection::Signature));
    }
}

#[test]
fn a_malformed_token_is_refused() {
    let headers = [json!({"typ": "at+jwt"}), json!({"cty": "JWT"}), json!({"crit": ["b64"]})];
    let claims = [json!({"sub": ""}), json!({"exp": null}), json!({"exp": "999"})];
    let tokens = (headers.map(|header| token(1, header, json!({}))).into_iter())
        .chain(claims.map(|claims| token(1, json!({}), claims)))
        .chain(["", "..", "a.b.c", "a.b.c.d.e"].map(String::from));
    for token in tokens {
        assert!(matches!(check(&token), Err(Rejection::Malformed(_))), "{token}");
    }
}
