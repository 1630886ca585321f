//! Calling an HTTP handler.

use std::io::{self, Read};
use std::net::IpAddr;
use std::time::Instant;

use ureq::http::Uri;
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};

use crate::process::Spawner;
use crate::process::launcher::THIS_PROGRAM;
use hookrig_core::engine::host::{Launch, Post};
use hookrig_core::limits::OUTPUT_BYTES;
use hookrig_core::trace::{End, Output, Refusal, RefusalKind};

/// The first argument that makes hookrig call a handler from inside a case's sandbox.
pub(crate) const CLIENT: &str = "--be-http-client";

/// Calls a handler for a case that may not use the network. Only a server of the case's own is reached.
pub async fn post_without_network(post: Post, body: &str, spawner: &Spawner) -> Output {
    let url = post.url.parse::<Uri>().unwrap_or_default();
    if url.port_u16() == Some(0) {
        return Output::silent(End::Failed("no server can listen on port 0".into()));
    }
    let confinement = spawner.confinement.as_ref();
    if is_loopback(url.host().unwrap_or_default())
        && confinement.is_some_and(|own| own.has_private_network() && own.is_monitored())
        && let Some(output) = post_inside(&post, body, spawner).await
    {
        return output;
    }
    Output {
        refusals: vec![Refusal::new(RefusalKind::Connection, &post.url)],
        ..Output::silent(End::Failed("the sandbox allows no network".into()))
    }
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}

/// None if no process of the case listens there.
async fn post_inside(post: &Post, body: &str, spawner: &Spawner) -> Option<Output> {
    let launch = Launch {
        program: THIS_PROGRAM.into(),
        args: vec![CLIENT.into()],
        cwd: "/".into(),
        // The client keeps to the handler's timeout itself.
        timeout: post.timeout.saturating_mul(2),
        ..Launch::default()
    };
    let request = (
        &post.url,
        &post.headers,
        &post.extra_roots,
        post.timeout,
        body,
    );
    let client = spawner
        .run(&launch, &serde_json::to_vec(&request).ok()?)
        .await;
    let output: Output = serde_json::from_str(&client.stdout).ok()?;
    let was_refused = matches!(output.end, End::Failed(_)) && client.was_refused();
    (!was_refused).then_some(Output {
        millis: client.millis,
        ..output
    })
}

/// Reads what `post_inside` sends, and prints the `Output`.
pub(crate) fn serve_as_client() -> io::Result<()> {
    let (url, headers, extra_roots, timeout, body): (_, _, _, _, String) =
        serde_json::from_reader(io::stdin().lock())?;
    let post = Post {
        url,
        headers,
        extra_roots,
        timeout,
    };
    Ok(serde_json::to_writer(
        io::stdout().lock(),
        &call(&post, body.as_bytes()),
    )?)
}

pub async fn post(post: Post, body: Vec<u8>) -> Output {
    let started = Instant::now();
    let (answer, answered) = tokio::sync::oneshot::channel();
    // Not a blocking task, which the runtime would wait for after Ctrl-C.
    std::thread::spawn(move || drop(answer.send(call(&post, &body))));
    let output = answered
        .await
        .unwrap_or_else(|error| Output::silent(End::Failed(error.to_string())));
    Output {
        millis: started.elapsed().as_secs_f64() * 1e3,
        ..output
    }
}

fn call(post: &Post, body: &[u8]) -> Output {
    match exchange(post, body) {
        Ok(output) => output,
        Err(ureq::Error::Timeout(_)) => Output::silent(End::Timeout),
        Err(error) => Output::silent(End::Failed(error.to_string())),
    }
}

fn exchange(post: &Post, body: &[u8]) -> Result<Output, ureq::Error> {
    // ureq takes one set of roots or the other. A handshake that fails has sent nothing yet.
    if let Some(pem) = &post.extra_roots {
        match exchange_trusting(roots_in(pem), post, body) {
            Err(error) if is_untrusted(&error) => {}
            answered => return answered,
        }
    }
    exchange_trusting(RootCerts::WebPki, post, body)
}

fn is_untrusted(error: &ureq::Error) -> bool {
    let cause = match error {
        ureq::Error::Rustls(cause) => Some(cause),
        ureq::Error::Io(error) => error.get_ref().and_then(|cause| cause.downcast_ref()),
        _ => None,
    };
    matches!(cause, Some(rustls::Error::InvalidCertificate(_)))
}

fn roots_in(pem: &str) -> RootCerts {
    let mut certificates = Vec::new();
    for item in parse_pem(pem.as_bytes()).flatten() {
        if let PemItem::Certificate(certificate) = item {
            certificates.push(certificate);
        }
    }
    RootCerts::from(certificates)
}

fn exchange_trusting(roots: RootCerts, post: &Post, body: &[u8]) -> Result<Output, ureq::Error> {
    // An error means that it is installed already.
    #[expect(
        deprecated,
        reason = "the provider with post-quantum algorithms needs more than a C compiler to build"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let config = ureq::Agent::config_builder()
        .timeout_global(Some(post.timeout))
        .tls_config(TlsConfig::builder().root_certs(roots).build())
        .proxy(None);
    let agent = config
        .http_status_as_error(false)
        .max_redirects(0)
        .build()
        .new_agent();
    let mut request = agent.post(&post.url);
    if !post
        .headers
        .keys()
        .any(|name| name.eq_ignore_ascii_case("content-type"))
    {
        request = request.content_type("application/json");
    }
    let mut response = post
        .headers
        .iter()
        .fold(request, |request, (name, value)| {
            request.header(name, value)
        })
        .send(body)?;
    let mut bytes = Vec::new();
    response
        .body_mut()
        .as_reader()
        .take(OUTPUT_BYTES as u64)
        .read_to_end(&mut bytes)?;
    let stdout = String::from_utf8_lossy(&bytes).into_owned();
    let flooded = bytes.len() == OUTPUT_BYTES;
    Ok(Output {
        stdout,
        flooded,
        ..Output::silent(End::Status(response.status().as_u16()))
    })
}
