//! TLS to PostgreSQL, which checks as much of the server's certificate as `sslmode` asks.

use std::{error::Error, fs, io, sync::Arc};

use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};

use crate::platform::store::OpenError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verify {
    Nothing,
    Issuer,
    IssuerAndName,
}

/// Each is the path of a PEM file, or the PEM itself.
pub struct Files {
    pub roots: Option<String>,
    pub certificate: Option<String>,
    pub key: Option<String>,
}

type Fallible<T> = Result<T, Box<dyn Error>>;

pub fn client_config(verify: Verify, files: Files) -> Result<ClientConfig, OpenError> {
    let blame = |name| move |error: Box<dyn Error>| OpenError::Setting(name, error.to_string());
    let roots = match verify {
        Verify::Nothing => RootCertStore::empty(),
        _ => trusted_roots(files.roots.as_deref()).map_err(blame("sslrootcert"))?,
    };
    #[allow(deprecated, reason = "the other provider more than doubles the C to compile")]
    let provider = crypto::ring::default_provider();
    let verifier =
        Verifier { verify, roots, algorithms: provider.signature_verification_algorithms };
    let builder = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    match (files.certificate, files.key) {
        (None, None) => Ok(builder.with_no_client_auth()),
        (Some(certificate), Some(key)) => {
            let chain = certificates(&certificate).map_err(blame("sslcert"))?;
            let config =
                private_key(&key).and_then(|key| Ok(builder.with_client_auth_cert(chain, key)?));
            config.map_err(blame("sslkey"))
        }
        _ => Err(OpenError::Setting("sslcert", "give both sslcert and sslkey".into())),
    }
}

/// The built-in authorities, those of the system or `SSL_CERT_FILE`, and the operator's own.
fn trusted_roots(own: Option<&str>) -> Fallible<RootCertStore> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(fourline_bots::tls::ROOTS.iter().cloned());
    for certificate in own.map(certificates).transpose()?.unwrap_or_default() {
        roots.add(certificate)?;
    }
    Ok(roots)
}

fn certificates(source: &str) -> Fallible<Vec<CertificateDer<'static>>> {
    Ok(CertificateDer::pem_slice_iter(&read_pem(source)?).collect::<Result<_, _>>()?)
}

fn private_key(source: &str) -> Fallible<PrivateKeyDer<'static>> {
    Ok(PrivateKeyDer::from_pem_slice(&read_pem(source)?)?)
}

fn read_pem(source: &str) -> io::Result<Vec<u8>> {
    if source.trim_start().starts_with("-----BEGIN") { Ok(source.into()) } else { fs::read(source) }
}

#[derive(Debug)]
struct Verifier {
    verify: Verify,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if self.verify != Verify::Nothing {
            let certificate = ParsedCertificate::try_from(certificate)?;
            let (roots, all) = (&self.roots, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(
                &certificate,
                roots,
                intermediates,
                now,
                all,
            )?;
            if self.verify == Verify::IssuerAndName {
                verify_server_name(&certificate, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
