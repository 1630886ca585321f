//! Serves the scripted model, and the MCP servers of a case, to one CLI.

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Response, StatusCode};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, UnixListener};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use crate::scratch::Scratch;
use hookrig_exec::relay;
use hookrig_exec::sandbox::Network;
use hookrig_runtimes::live::wire::{Reply, Request, Wire, generate_content};
use hookrig_runtimes::live::{SharedDirector, mcp};

/// How long a background handler gets to leave its marker, before a request closes the step.
const LAG: Duration = Duration::from_millis(60);

/// A request that is answered once this is dropped.
pub type HeldRequest = oneshot::Sender<()>;
pub type HeldRequests = mpsc::UnboundedReceiver<HeldRequest>;

/// The scripted model.
#[derive(Clone)]
pub struct ScriptedModel {
    pub wire: &'static dyn Wire,
    pub director: SharedDirector,
    /// Whether a handler may start only after the request that follows its event.
    pub has_late_handlers: bool,
    /// Where a request waits for the user at a terminal to have looked at the screen.
    pub terminal: Option<mpsc::UnboundedSender<HeldRequest>>,
    /// Present for an agent that has no driver. It then answers in the director's place.
    pub responder: Option<Arc<dyn Responder>>,
}

/// Answers the requests of an agent whose habits are not known beforehand.
pub trait Responder: Send + Sync {
    /// None if the agent is to be refused, so that it stops.
    fn reply(&self, request: Request) -> Option<Reply>;

    /// Takes note of a request that is none of the wire's.
    fn note_unknown(&self, path: &str, body: &Value);
}

/// It stops when it is dropped.
pub struct Server {
    port: u16,
    /// Where it listens instead, when the CLI has a network of its own.
    socket: Option<PathBuf>,
    _task: JoinSet<()>,
}

impl Server {
    pub fn start(model: ScriptedModel, scratch: &mut Scratch) -> io::Result<Self> {
        let socket = scratch.root().join("model");
        match &mut scratch.spawner.confinement {
            Some(confinement) if confinement.has_private_network() => {
                Self::on_socket(model, scratch.listen(&socket)?, socket)
            }
            Some(confinement) => {
                let server = Self::on_loopback(model)?;
                confinement.network = Network::Port(server.port);
                Ok(server)
            }
            None => Self::on_loopback(model),
        }
    }

    fn on_socket(
        model: ScriptedModel,
        listener: std::os::unix::net::UnixListener,
        socket: PathBuf,
    ) -> io::Result<Self> {
        listener.set_nonblocking(true)?;
        let listener = UnixListener::from_std(listener)?;
        let mut task = JoinSet::new();
        task.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((stream, _)) = listener.accept().await {
                connections.spawn(converse(stream, model.clone()));
            }
        });
        Ok(Self {
            port: relay::PORT,
            socket: Some(socket),
            _task: task,
        })
    }

    fn on_loopback(model: ScriptedModel) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let listener = TcpListener::from_std(listener)?;
        let mut task = JoinSet::new();
        task.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((stream, _)) = listener.accept().await {
                connections.spawn(converse(stream, model.clone()));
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
    pub fn reach(&self) -> Vec<String> {
        self.socket
            .as_deref()
            .map(relay::command)
            .unwrap_or_default()
    }
}

async fn converse(stream: impl AsyncRead + AsyncWrite + Unpin, model: ScriptedModel) {
    let service = hyper::service::service_fn(|request| answer(request, model.clone()));
    // A CLI that ends drops its connections.
    let _ = hyper::server::conn::http1::Builder::new()
        .serve_connection(hyper_util::rt::TokioIo::new(stream), service)
        .await;
}

async fn answer(
    request: hyper::Request<Incoming>,
    model: ScriptedModel,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let path = request.uri().path().to_owned();
    let body = request.collect().await.map(|body| body.to_bytes());
    let body: Value = serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default();
    if let Some(server) = path.strip_prefix("/mcp/") {
        return Ok(answer_mcp(server, &body, &model.director));
    }
    // Gemini CLI makes only side requests without a stream, and does without their answers.
    let is_wanted = model.responder.is_some() || !path.ends_with(generate_content::UNSTREAMED);
    let Some(request) = model.wire.read(&path, &body).filter(|_| is_wanted) else {
        return Ok(answer_unknown(&path, &body, &model));
    };
    if let Some(terminal) = &model.terminal {
        let (held, released) = oneshot::channel();
        // A terminal that has closed drops it at once.
        drop(terminal.send(held));
        let _ = released.await;
    } else if model.has_late_handlers {
        tokio::time::sleep(LAG).await;
    }
    let reply = match &model.responder {
        Some(responder) => responder.reply(request),
        None => Some(model.director.lock().reply(request)),
    };
    let Some(reply) = reply else {
        return Ok(empty(StatusCode::BAD_REQUEST));
    };
    Ok(match model.wire.write_unstreamed(&reply, &path, &body) {
        Some(whole) => ok("application/json", whole.to_string()),
        None => ok("text/event-stream", model.wire.write(reply, &body)),
    })
}

/// An agent may list the models, or count tokens, before it asks for a reply.
fn answer_unknown(path: &str, body: &Value, model: &ScriptedModel) -> Response<Full<Bytes>> {
    let Some(responder) = &model.responder else {
        return empty(StatusCode::NOT_FOUND);
    };
    responder.note_unknown(path, body);
    let answer = if path.ends_with("/models") {
        json!({"object": "list", "data": [{"id": "scripted", "object": "model"}]})
    } else if path.ends_with("/count_tokens") || path.ends_with(":countTokens") {
        json!({"input_tokens": 1, "totalTokens": 1})
    } else {
        return empty(StatusCode::NOT_FOUND);
    };
    ok("application/json", answer.to_string())
}

fn answer_mcp(server: &str, message: &Value, director: &SharedDirector) -> Response<Full<Bytes>> {
    // A request with no body asks for a stream of the server's own messages, and it has none.
    if message.is_null() {
        return empty(StatusCode::METHOD_NOT_ALLOWED);
    }
    match mcp::answer(server, message, &mut director.lock()) {
        Some(answer) => ok("application/json", answer.to_string()),
        None => empty(StatusCode::ACCEPTED),
    }
}

fn ok(content_type: &'static str, text: String) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::from(text));
    response
        .headers_mut()
        .insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

fn empty(status: StatusCode) -> Response<Full<Bytes>> {
    let mut response = ok("text/plain", String::new());
    *response.status_mut() = status;
    response
}
