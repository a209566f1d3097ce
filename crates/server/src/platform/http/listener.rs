//! Accepting connections, and dropping those that hold on without getting anywhere.

use std::{convert::Infallible, io, net::SocketAddr, sync::Arc, time::Duration};

use axum::Router;
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::sleep,
};

use super::guard::guard;
use crate::platform::Platform;

/// For a request's head to arrive, counted from the connection or from the answer before.
const HEAD_TIME: Duration = Duration::from_secs(20);
/// A proxy's idle connections must outlast its own limit: one minute for nginx, two for Caddy.
const HEAD_TIME_FOR_PROXY: Duration = Duration::from_secs(150);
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

/// Each socket is a file, and the usual soft limit is 1,024 files, or 256 on macOS.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // macOS says that there is no hard limit, and then refuses more than its own maximum.
        const FALLBACKS: [u64; 3] = [1 << 20, 1 << 16, 10_240];
        let limit = getrlimit(Resource::Nofile);
        for files in limit.maximum.into_iter().chain(FALLBACKS) {
            let is_enough = limit.current.is_none_or(|current| current >= files);
            if is_enough
                || setrlimit(Resource::Nofile, Rlimit { current: Some(files), ..limit }).is_ok()
            {
                break;
            }
        }
    }
}

pub async fn accept(platform: Arc<Platform>, router: Router, listener: TcpListener) {
    while let Some(accepted) = platform.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                drop(platform.tasks.spawn(serve(platform.clone(), router.clone(), stream, peer)))
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "no connection can be accepted");
                sleep(Duration::from_millis(500)).await;
            }
        }
    }
}

async fn serve(platform: Arc<Platform>, router: Router, stream: TcpStream, peer: SocketAddr) {
    let is_proxy = platform.addresses.trusts(peer.ip());
    let permit = (!is_proxy).then(|| platform.limits.connections.acquire(peer.ip().into()));
    let Ok(_permit) = permit.transpose() else { return };
    stream.set_nodelay(true).ok();
    // Ends a connection whose other side has taken nothing for this many milliseconds.
    #[cfg(target_os = "linux")]
    rustix::net::sockopt::set_tcp_user_timeout(&stream, 30_000).ok();

    let (shared, router) = (&*platform, &router);
    let service = service_fn(|request| async move {
        Ok::<_, Infallible>(guard(shared, router, peer.ip(), request).await)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(if is_proxy { HEAD_TIME_FOR_PROXY } else { HEAD_TIME })
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    if platform.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
