//! A private CA with a certificate for 127.0.0.1, and clients that trust only it.

use std::{
    fs,
    net::{SocketAddr, TcpStream},
    process::Command,
    sync::Arc,
};

use rustls::{
    ClientConfig, ClientConnection, RootCertStore, StreamOwned,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, pem::PemObject},
};
use tempfile::TempDir;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

pub struct Authority(TempDir);

#[allow(deprecated, reason = "`ring` is the only provider that is built")]
fn provider() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

impl Authority {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("roots")).unwrap();
        let common = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
        for details in [
            "-subj /CN=CA -keyout ca.key -out roots/ca.pem",
            "-subj /CN=site -keyout privkey.pem -out fullchain.pem -CA roots/ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
        ] {
            let mut openssl = Command::new("openssl");
            openssl.current_dir(&folder).args(common.split(' ')).args(details.split(' '));
            let output = openssl.output().expect("this test needs openssl");
            assert!(output.status.success(), "{output:?}");
        }
        Self(folder)
    }

    /// `roots/ca.pem` is the CA. `fullchain.pem` and `privkey.pem` are for a server.
    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn root(&self) -> CertificateDer<'static> {
        CertificateDer::from_pem_file(self.path("roots/ca.pem")).unwrap()
    }

    pub fn agent(&self) -> ureq::Agent {
        let roots = RootCerts::from([Certificate::from_der(&self.root()).to_owned()]);
        let tls =
            TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(provider());
        let config = ureq::Agent::config_builder().tls_config(tls.build()).proxy(None);
        config.max_redirects(0).http_status_as_error(false).build().into()
    }

    /// `from` is the loopback address that the server sees as the visitor's.
    pub fn connect(
        &self,
        from: [u8; 4],
        to: SocketAddr,
    ) -> StreamOwned<ClientConnection, TcpStream> {
        // The standard library cannot choose a connection's own address.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        let stream = runtime.block_on(async {
            let socket = tokio::net::TcpSocket::new_v4()?;
            socket.bind((from, 0).into())?;
            socket.connect(to).await?.into_std()
        });
        let stream = stream.unwrap();
        stream.set_nonblocking(false).unwrap();
        stream.set_nodelay(true).unwrap();

        let mut roots = RootCertStore::empty();
        roots.add(self.root()).unwrap();
        let config =
            ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
        let config = config.unwrap().with_root_certificates(roots).with_no_client_auth();
        StreamOwned::new(ClientConnection::new(config.into(), to.ip().into()).unwrap(), stream)
    }
}
