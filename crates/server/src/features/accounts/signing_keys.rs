//! The provider's public keys, and checking a signature against them.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use ring::signature::{self, RsaPublicKeyComponents, UnparsedPublicKey};
use serde::Deserialize;
use serde_json::Value;

/// Only those with a public key. `none` and the HMAC family are left out on purpose.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Algorithm {
    Rs256,
    Ps256,
    Es256,
    #[strum(serialize = "EdDSA")]
    EdDsa,
}

/// A JWK set. Its keys stay as JSON, so that one of an unknown kind does not spoil the rest.
#[derive(Deserialize)]
pub struct SigningKeys {
    #[serde(default)]
    keys: Vec<Value>,
}

impl SigningKeys {
    pub fn verify(
        &self,
        algorithm: Algorithm,
        key_id: Option<&str>,
        text: &[u8],
        signature: &[u8],
    ) -> bool {
        let allows = |key: &Value, field, value: &str| key[field].is_null() || key[field] == value;
        self.keys
            .iter()
            .filter(|key| key_id.is_none_or(|id| key["kid"] == id))
            .filter(|key| allows(key, "use", "sig") && allows(key, "alg", algorithm.into()))
            .any(|key| verify(key, algorithm, text, signature).is_some())
    }
}

/// `None` if the key is of another kind than the algorithm needs, or did not sign the text.
fn verify(key: &Value, algorithm: Algorithm, text: &[u8], signed: &[u8]) -> Option<()> {
    let bytes = |field: &str| BASE64.decode(key[field].as_str()?.trim_end_matches('=')).ok();
    // Some providers put a zero byte in front, which `ring` refuses.
    let number = |field| Some(bytes(field)?.into_iter().skip_while(|&byte| byte == 0).collect());
    let rsa = || Some(RsaPublicKeyComponents::<Vec<u8>> { n: number("n")?, e: number("e")? });
    let verdict = match (algorithm, key["kty"].as_str()?, key["crv"].as_str()) {
        (Algorithm::Rs256, "RSA", _) => {
            rsa()?.verify(&signature::RSA_PKCS1_2048_8192_SHA256, text, signed)
        }
        (Algorithm::Ps256, "RSA", _) => {
            rsa()?.verify(&signature::RSA_PSS_2048_8192_SHA256, text, signed)
        }
        (Algorithm::Es256, "EC", Some("P-256")) => {
            const UNCOMPRESSED: u8 = 4;
            let point = [vec![UNCOMPRESSED], bytes("x")?, bytes("y")?].concat();
            UnparsedPublicKey::new(&signature::ECDSA_P256_SHA256_FIXED, point).verify(text, signed)
        }
        (Algorithm::EdDsa, "OKP", Some("Ed25519")) => {
            UnparsedPublicKey::new(&signature::ED25519, bytes("x")?).verify(text, signed)
        }
        _ => return None,
    };
    verdict.ok()
}
