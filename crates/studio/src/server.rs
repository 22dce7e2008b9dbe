//! HTTP on the loopback address, for the studio's own page alone.

use crate::problem::Problem;
use crate::{Studio, api};
use oxhttp::ListeningServer;
use oxhttp::model::header::{self, HeaderName};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use permille::config::{Error, Fault, files};
use permille::report::BOARD_MODULES;
use serde_json::json;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

const PAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));
const MAX_REQUEST_BYTES: usize = 64 << 20;
const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A report has its own policy too. The sandbox gives it an origin that no request is taken from.
const REPORT_POLICY: &str = "sandbox allow-scripts; frame-ancestors 'self'";

/// A studio that is being served.
pub struct Server {
    address: String,
    listening: ListeningServer,
}

struct Gate {
    studio: Arc<Studio>,
    port: u16,
    /// The first step of every path.
    secret: String,
}

impl Server {
    pub(crate) fn start(studio: Studio, port: u16) -> Result<Self, Error> {
        let failed = |cause: &dyn std::fmt::Display| {
            Error::new(
                format!("port {port}"),
                Fault::new(format_args!("cannot be served: {cause}")),
            )
        };
        // The server does not tell which port it was given, so a free one is found first.
        let found =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|free| free.local_addr());
        let socket = found.map_err(|cause| failed(&cause))?;
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|cause| failed(&cause))?;
        let secret = format!("{:032x}", u128::from_le_bytes(secret));
        let address = format!("http://{socket}/{secret}/");
        let gate = Gate { studio: Arc::new(studio), port: socket.port(), secret };
        let server = oxhttp::Server::new(move |request| gate.answer(request)).bind(socket);
        let listening = server.spawn().map_err(|cause| failed(&cause))?;
        Ok(Self { address, listening })
    }

    /// The address of its page, with the secret that lets a browser in.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// Serves until the process ends.
    ///
    /// # Errors
    /// If the thread that listens fails.
    pub fn wait(self) -> Result<(), Error> {
        self.listening.join().map_err(|cause| Error::new("the studio", Fault::new(cause)))
    }
}

fn respond(status: StatusCode, kind: &str, policy: &str, body: impl Into<Body>) -> Response<Body> {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))
        .header(header::CONTENT_SECURITY_POLICY, policy)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::REFERRER_POLICY, "same-origin")
        .header(header::CACHE_CONTROL, "no-store")
        .body(body.into())
        .expect("the headers are fixed")
}

fn refuse(status: StatusCode, why: &'static str) -> Response<Body> {
    respond(status, "text/plain", PAGE_POLICY, why)
}

impl Gate {
    /// The rest of the path, if the request is from the studio's own page. Checking `Host` stops another site
    /// whose name has been pointed at this machine.
    fn admit<'a>(&self, request: &'a Request<Body>) -> Option<&'a str> {
        let given = |name: HeaderName| request.headers().get(name).map(|value| value.as_bytes());
        let mut hosts =
            ["127.0.0.1", "localhost"].map(|name| format!("{name}:{}", self.port)).into_iter();
        let host = hosts.find(|host| given(header::HOST) == Some(host.as_bytes()))?;
        let is_own = given(header::ORIGIN)
            .is_none_or(|origin| origin == format!("http://{host}").as_bytes());
        let (secret, rest) = request.uri().path().strip_prefix('/')?.split_once('/')?;
        // Every byte is compared, so that the time taken tells nothing of the secret.
        let differences =
            secret.bytes().zip(self.secret.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b));
        (is_own && secret.len() == self.secret.len() && differences == 0).then_some(rest)
    }

    fn answer(&self, request: &mut Request<Body>) -> Response<Body> {
        let Some(path) = self.admit(request).map(str::to_owned) else {
            return refuse(
                StatusCode::FORBIDDEN,
                "Open the address that `permille studio` printed.\n",
            );
        };
        match (request.method().clone(), path.split_once('/')) {
            (Method::POST, Some(("api", name))) => {
                let body = files::read_from("the request", request.body_mut(), MAX_REQUEST_BYTES);
                let reply = body
                    .map_err(Problem::from)
                    .and_then(|body| api::call(&self.studio, name, &body));
                let reply = reply.map_or_else(
                    |problem| json!({ "problem": problem }).to_string(),
                    |value| format!("{{\"value\":{value}}}"),
                );
                respond(StatusCode::OK, "application/json", PAGE_POLICY, reply)
            }
            (Method::GET, Some(("report", name))) => {
                let job = self.studio.jobs.find(name).ok();
                match job.and_then(|job| Some(job.answer.get()?.report().to_html())) {
                    Some(page) => respond(StatusCode::OK, "text/html", REPORT_POLICY, page),
                    None => refuse(StatusCode::NOT_FOUND, "This report is no longer kept.\n"),
                }
            }
            (Method::GET, Some(("board", name))) => page(&BOARD_MODULES, name),
            (Method::GET, None) => page(PAGES, if path.is_empty() { "index.html" } else { &path }),
            _ => refuse(StatusCode::NOT_FOUND, "There is nothing here.\n"),
        }
    }
}

fn page(pages: &[(&str, &'static str)], name: &str) -> Response<Body> {
    let Some(&(_, text)) = pages.iter().find(|page| page.0 == name) else {
        return refuse(StatusCode::NOT_FOUND, "There is nothing here.\n");
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript",
    };
    respond(StatusCode::OK, kind, PAGE_POLICY, text)
}
