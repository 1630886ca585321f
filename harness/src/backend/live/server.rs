//! Serves the scripted model, and the MCP servers of a case, to one CLI.

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Response, StatusCode};
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, UnixListener};
use tokio::task::JoinSet;

use super::director::{Reply, Request};
use super::{Shared, mcp, relay};
use crate::exec::scratch::Scratch;

/// How long a background handler gets to leave its marker, before a request closes the step.
const LAG: Duration = Duration::from_millis(60);

/// A model API's own shapes.
pub trait Wire: Sync {
    /// None for anything but a request for a reply.
    fn read(&self, path: &str, body: &Value) -> Option<Request>;

    /// The reply, as a stream of server-sent events.
    fn write(&self, reply: Reply, body: &Value) -> String;
}

/// It stops when it is dropped.
pub struct Server {
    port: u16,
    /// Where it listens instead, when the CLI has a network of its own.
    socket: Option<PathBuf>,
    _task: JoinSet<()>,
}

impl Server {
    pub fn start(
        wire: &'static dyn Wire,
        director: Shared,
        scratch: &mut Scratch,
    ) -> io::Result<Self> {
        let (mut task, mut connections, socket) =
            (JoinSet::new(), JoinSet::new(), scratch.root().join("model"));
        let confinement = scratch.spawner.confinement.as_mut();
        if confinement
            .as_ref()
            .is_some_and(|confinement| confinement.sandbox.has_private_network())
        {
            let listener = UnixListener::bind(&socket)?;
            task.spawn(async move {
                while let Ok((stream, _)) = listener.accept().await {
                    connections.spawn(converse(stream, wire, director.clone()));
                }
            });
            return Ok(Self {
                port: relay::PORT,
                socket: Some(socket),
                _task: task,
            });
        }
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let (port, listener) = (
            listener.local_addr()?.port(),
            TcpListener::from_std(listener)?,
        );
        confinement
            .into_iter()
            .for_each(|confinement| confinement.port = Some(port));
        task.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                connections.spawn(converse(stream, wire, director.clone()));
            }
        });
        Ok(Self {
            port,
            socket: None,
            _task: task,
        })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// What has to come before a command for it to reach `url`.
    pub fn reach(&self) -> io::Result<Vec<String>> {
        let Some(socket) = &self.socket else {
            return Ok(Vec::new());
        };
        Ok(vec![
            std::env::current_exe()?.to_string_lossy().into(),
            "relay".into(),
            "--".into(),
            socket.to_string_lossy().into(),
        ])
    }
}

async fn converse(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    wire: &'static dyn Wire,
    director: Shared,
) {
    let service = hyper::service::service_fn(|request| answer(request, wire, director.clone()));
    // A CLI that ends drops its connections.
    let _ = hyper::server::conn::http1::Builder::new()
        .serve_connection(hyper_util::rt::TokioIo::new(stream), service)
        .await;
}

async fn answer(
    request: hyper::Request<Incoming>,
    wire: &dyn Wire,
    director: Shared,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let path = request.uri().path().to_owned();
    let body = request
        .collect()
        .await
        .map(|body| body.to_bytes())
        .unwrap_or_default();
    let body: Value = serde_json::from_slice(&body).unwrap_or_default();
    let (status, kind, text) = if let Some(server) = path.strip_prefix("/mcp/") {
        match mcp::answer(server, &body, &mut director.lock()) {
            Some(answer) => (StatusCode::OK, "application/json", answer.to_string()),
            None => (
                if body.is_null() {
                    StatusCode::METHOD_NOT_ALLOWED
                } else {
                    StatusCode::ACCEPTED
                },
                "text/plain",
                String::new(),
            ),
        }
    } else if let Some(request) = wire.read(&path, &body) {
        if director.lock().has_background {
            tokio::time::sleep(LAG).await;
        }
        (
            StatusCode::OK,
            "text/event-stream",
            wire.write(director.lock().reply(request), &body),
        )
    } else {
        (StatusCode::NOT_FOUND, "text/plain", String::new())
    };
    let mut response = Response::new(Full::from(text));
    *response.status_mut() = status;
    response.headers_mut().insert(
        hyper::header::CONTENT_TYPE,
        hyper::header::HeaderValue::from_static(kind),
    );
    Ok(response)
}
