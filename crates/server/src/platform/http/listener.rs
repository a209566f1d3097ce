//! Accepting connections, and dropping those that hold on without getting anywhere.

use std::{io, net::SocketAddr, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{Request, body::Incoming, server::conn::http1};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::sleep,
};
use tower_service::Service;

use crate::site::app::App;

/// For a request's head to arrive, counted from the connection or from the answer before.
const HEAD_TIME: Duration = Duration::from_secs(20);
/// A proxy's idle connections must outlast its own limit, which is usually a minute.
const HEAD_TIME_FOR_PROXY: Duration = Duration::from_secs(75);
const BUFFER_BYTES: usize = 64 * 1024;

pub fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    allow_many_files();
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // A restart must not wait for the old connections to time out.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every page reconnects at once.
    let listener = socket.listen(4096)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

/// The usual soft limit is 1,024 files, and each socket is one.
fn allow_many_files() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).ok();
    }
}

pub async fn accept(app: App, listener: TcpListener) {
    let router = crate::site::router::router(&app);
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                drop(app.tasks.spawn(serve(app.clone(), router.clone(), stream, peer)))
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "no connection can be accepted");
                sleep(Duration::from_millis(500)).await;
            }
        }
    }
}

async fn serve(app: App, router: Router, stream: TcpStream, peer: SocketAddr) {
    let is_proxy = app.addresses.trusts(peer.ip());
    let permit = (!is_proxy).then(|| app.limits.connections.acquire(peer.ip().into()));
    let Ok(_permit) = permit.transpose() else { return };
    stream.set_nodelay(true).ok();
    // Ends a connection whose other side has taken nothing for this many milliseconds.
    #[cfg(target_os = "linux")]
    rustix::net::sockopt::set_tcp_user_timeout(&stream, 30_000).ok();

    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(if is_proxy { HEAD_TIME_FOR_PROXY } else { HEAD_TIME })
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
