//! One POST to an address that a study names.

use permille::config::Fault;
use permille::{Call, CallError};
use std::net::IpAddr;
use std::time::{Duration, SystemTime};
use ureq::http::Uri;

/// The name is fixed, so that a study cannot have any other variable sent anywhere.
const KEY: &str = "PERMILLE_API_KEY";

/// A shorter key is a placeholder for a server that needs none, and would be found in any reply.
const SHORTEST_SECRET: usize = 8;

/// What goes with a call.
pub(crate) enum Key {
    Unset,
    /// The user has not named the host, as this flag would.
    Withheld(String),
    Sent(String),
}

impl Key {
    pub(crate) fn from_environment() -> Self {
        match std::env::var(KEY).unwrap_or_default().trim() {
            "" => Self::Unset,
            key => Self::Sent(key.to_owned()),
        }
    }

    fn hidden_in(&self, text: String) -> String {
        match self {
            Self::Sent(key) if key.len() >= SHORTEST_SECRET => text.replace(key, "[key]"),
            Self::Sent(key) => text.replace(&format!("Bearer {key}"), "Bearer [key]"),
            _ => text,
        }
    }
}

fn refuse(why: &str) -> CallError {
    CallError::Refused(Fault::new(why))
}

pub(crate) fn parse(url: &str) -> Result<Uri, CallError> {
    let uri =
        url.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
    uri.ok_or_else(|| refuse("expected an address that starts with http:// or https://"))
}

/// The pause that a reply's `Retry-After` asks for, as seconds or as a date.
fn pause_asked(header: &str) -> Option<Duration> {
    #[expect(clippy::disallowed_methods, reason = "the pause is in no result")]
    let until = |date: SystemTime| date.duration_since(SystemTime::now()).unwrap_or_default();
    let seconds =
        header.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.or_else(|| httpdate::parse_http_date(header).ok().map(until))
}

/// One try. It sets `pause` if the server says how long to wait before another.
///
/// No message holds the key, the address, or a failed reply's body, which may repeat the key.
pub(crate) fn post(
    uri: &Uri,
    own: &Key,
    call: &Call<'_>,
    pause: &mut Duration,
) -> Result<Vec<u8>, CallError> {
    let host = uri.host().unwrap_or("").trim_matches(['[', ']']);
    let local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
    let key = if let Key::Sent(key) = own { Some(key) } else { None };
    if key.is_some() && !local && uri.scheme_str() != Some("https") {
        return Err(refuse("PERMILLE_API_KEY is sent only over https, or to this machine"));
    } else if key.iter().any(|key| !key.bytes().all(|byte| byte.is_ascii_graphic())) {
        return Err(refuse("PERMILLE_API_KEY has a character that a key cannot have"));
    }
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, and builds ten times faster"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let config = ureq::Agent::config_builder()
        .timeout_global(Some(call.timeout))
        .tls_config(
            ureq::tls::TlsConfig::builder()
                .unversioned_rustls_crypto_provider(provider.into())
                .build(),
        )
        .max_redirects(0)
        .http_status_as_error(false)
        .proxy(ureq::Proxy::try_from_env().filter(|_| !local));
    let mut request = config.build().new_agent().post(uri).content_type("application/json");
    if let Some(key) = &key {
        request = request.header("Authorization", format!("Bearer {key}"));
    }
    let hide = |text| own.hidden_in(text);
    let failed = |cause| {
        CallError::Failed(match cause {
            ureq::Error::Timeout(_) => {
                format!("the endpoint took more than {} s", call.timeout.as_secs())
            }
            ureq::Error::BodyExceedsLimit(_) => {
                format!("the endpoint sent more than {} bytes", call.max_reply)
            }
            other => hide(format!("the endpoint cannot be reached: {other}")),
        })
    };
    let mut reply = request.send(call.input).map_err(failed)?;
    let status = reply.status().as_u16();
    match status {
        401 | 403 => {
            return Err(refuse(&match own {
                Key::Withheld(flag) => {
                    format!("the endpoint wants a key; if you trust it with {KEY}, pass {flag}")
                }
                _ => format!("the endpoint refused the key, which is read from {KEY}"),
            }));
        }
        408 | 409 | 429 | 500.. => {
            let asked = reply
                .headers()
                .get("retry-after")
                .and_then(|header| pause_asked(header.to_str().ok()?));
            *pause = asked.unwrap_or(*pause);
            let wish = asked.map_or(String::new(), |asked| {
                format!(", and asked to wait {} s", asked.as_secs())
            });
            return Err(CallError::Failed(format!(
                "the endpoint answered with status {status}{wish}"
            )));
        }
        _ => {}
    }
    let body = reply.body_mut().with_config().limit(call.max_reply as u64).read_to_vec();
    if !reply.status().is_success() {
        return Err(CallError::Rejected {
            status,
            body: hide(String::from_utf8_lossy(&body.unwrap_or_default()).into_owned()),
        });
    }
    let body = body.map_err(failed)?;
    // Written afresh, so that a key spelt with escapes is found too.
    let text = serde_json::from_slice::<serde_json::Value>(&body)
        .map_or_else(|_| String::from_utf8_lossy(&body).into_owned(), |json| json.to_string());
    Ok(hide(text).into_bytes())
}
