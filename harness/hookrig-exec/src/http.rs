//! Calling an HTTP handler.

use std::io::Read;
use std::time::Instant;

use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};

use hookrig_core::engine::host::Post;
use hookrig_core::limits::OUTPUT_BYTES;
use hookrig_core::trace::{End, Output};

pub async fn post(post: Post, body: Vec<u8>) -> Output {
    let started = Instant::now();
    let (answer, answered) = tokio::sync::oneshot::channel();
    // Not a blocking task, which the runtime would wait for after Ctrl-C.
    std::thread::spawn(move || answer.send(exchange(&post, &body)));
    let output = match answered.await {
        Ok(Ok(output)) => output,
        Ok(Err(ureq::Error::Timeout(_))) => Output::silent(End::Timeout),
        Ok(Err(error)) => Output::silent(End::Failed(error.to_string())),
        Err(error) => Output::silent(End::Failed(error.to_string())),
    };
    Output {
        millis: started.elapsed().as_secs_f64() * 1e3,
        ..output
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
