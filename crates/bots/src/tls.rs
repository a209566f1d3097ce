//! Whom outgoing TLS connections trust: the built-in public roots, and this machine's own.

use std::sync::{Arc, LazyLock};

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use rustls::{CertificateError, RootCertStore, pki_types::CertificateDer};
use ureq::{
    Agent,
    config::ConfigBuilder,
    tls::{Certificate, RootCerts, TlsConfig},
    typestate::AgentScope,
};

/// The machine's roots come from `SSL_CERT_FILE` and `SSL_CERT_DIR`, or else the system's store.
pub static ROOTS: LazyLock<Vec<CertificateDer<'static>>> =
    LazyLock::new(|| with_built_in(rustls_native_certs::load_native_certs().certs));

/// Leaves out certificates that cannot be parsed, since one would make Redis's client refuse all.
fn with_built_in(mut roots: Vec<CertificateDer<'static>>) -> Vec<CertificateDer<'static>> {
    roots.retain(|root| RootCertStore::empty().add(root.clone()).is_ok());
    roots.extend_from_slice(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    roots
}

pub fn roots_as_pem() -> String {
    let block = |root| {
        format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", BASE64.encode(root))
    };
    ROOTS.iter().map(block).collect()
}

/// For an HTTP client that trusts these roots, follows no redirect, and returns every status.
pub fn agent_config() -> ConfigBuilder<AgentScope> {
    // `ring` has no post-quantum ciphers, but the other provider more than doubles the C to compile.
    #[allow(deprecated)]
    let provider = rustls::crypto::ring::default_provider();
    let roots = ROOTS.iter().map(|root| Certificate::from_der(root));
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::from(roots))
        .unversioned_rustls_crypto_provider(Arc::new(provider));
    Agent::config_builder().tls_config(tls.build()).max_redirects(0).http_status_as_error(false)
}

/// The error, with what to do if its cause is a CA that is not trusted.
pub fn explain(error: &ureq::Error) -> String {
    let cause = match error {
        ureq::Error::Rustls(cause) => Some(cause),
        ureq::Error::Io(error) => error.get_ref().and_then(|cause| cause.downcast_ref()),
        _ => None,
    };
    match cause {
        Some(rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer)) => {
            "its certificate is from an unknown CA. Name the CA's file in SSL_CERT_FILE".into()
        }
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_or_damaged_store_leaves_the_built_in_roots() {
        for store in [vec![], vec![CertificateDer::from(b"damaged".as_slice())]] {
            let (added, ignored) =
                RootCertStore::empty().add_parsable_certificates(with_built_in(store));
            assert!(added > 50 && ignored == 0, "{added} added, {ignored} ignored");
        }
    }
}
