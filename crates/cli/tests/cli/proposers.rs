//! Level changes at the command line, with proposers on loopback.

use crate::common;
use crate::common::{Ran, permille};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::{fs, process::Command, thread};

const CAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../config/levels/cave.json");
const PROPOSAL: &str = r#"{"changes":[{"knob":"second gap","to":4}],"reason":"Shorter."}"#;
const KEY: &str = "test-key-0123456789";

fn run(proposer: &Value, flags: &[&str]) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_permille"))
        .args([
            "run",
            CAVE,
            "--json",
            "--set",
            "design.trials=60",
            "--set",
            &format!("proposer={proposer}"),
        ])
        .args(flags)
        .args(["--allow-endpoint", "127.0.0.1"])
        .env("PERMILLE_API_KEY", KEY)
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|out| String::from_utf8(out).unwrap());
    assert!(!stdout.contains(KEY) && !stderr.contains(KEY));
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

/// Marks a text that is the rest of a reply's headers and its body, and not just the model's words.
const WHOLE: &str = "Connection: close\r\n";

/// Answers each request with the next status and text, and passes the requests on. Status 0 is silence.
fn serve(replies: Vec<(u16, String)>) -> (String, Receiver<String>) {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    thread::spawn(move || {
        for (status, text) in replies {
            let (mut stream, mut request) =
                (BufReader::new(listener.accept().unwrap().0), String::new());
            while stream.read_line(&mut request).unwrap() > 2 {}
            let lower = request.to_lowercase();
            let length =
                lower.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
            stream.by_ref().take(length.parse().unwrap()).read_to_string(&mut request).unwrap();
            sender.send(request).unwrap();
            let body = json!({ "choices": [{ "message": { "content": text } }] }).to_string();
            // The client may hang up first.
            let _ = match status {
                0 => stream.read_to_end(&mut Vec::new()).map(drop),
                _ if text.starts_with(WHOLE) => {
                    write!(stream.get_mut(), "HTTP/1.1 {status} X\r\n{text}")
                }
                _ => write!(
                    stream.get_mut(),
                    "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}",
                    body.len()
                ),
            };
        }
    });
    (url, requests)
}

fn silence(ran: &Ran) -> String {
    assert_eq!(ran.json()["rounds"][1]["fallBack"], true);
    ran.json()["warnings"][0].as_str().unwrap().to_owned()
}

#[test]
fn an_endpoint_is_retried_and_told_why_it_was_refused() {
    let chatty = format!("Sure!\n```json\n{}\n```", PROPOSAL.replace("Shorter", KEY));
    let (url, requests) =
        serve(vec![(500, KEY.into()), (200, PROPOSAL.replace('4', "1")), (200, chatty)]);
    let result = run(&json!({ "endpoint": { "url": url, "model": "m" } }), &[]).json();
    assert_eq!(
        (&result["status"], &result["rounds"][1]["reason"]),
        (&json!("applied"), &json!("[key]."))
    );
    let requests: Vec<_> = requests.try_iter().collect();
    assert!(
        requests[0].starts_with("POST /v1/chat/completions")
            && requests[0].contains(&format!("Bearer {KEY}"))
    );
    assert!(requests[0] == requests[1] && requests[2].contains("may be 3 to 5, not 1"));
}

#[test]
fn a_slow_huge_or_failing_endpoint_falls_back() {
    for (reply, retries, said) in [
        ((0, String::new()), 0, "took more than 1 s"),
        ((200, "x".repeat(2 << 20)), 0, "sent more than 1054976 bytes"),
        ((503, String::new()), 2, "status 503"),
    ] {
        let (url, requests) = serve(vec![reply; 4]);
        let ran = run(
            &json!({ "endpoint": { "url": url, "model": "m", "timeoutSeconds": 1, "retries": retries } }),
            &[],
        );
        assert!(silence(&ran).contains(said), "{}", ran.stdout);
        assert_eq!(requests.try_iter().count(), retries + 1);
    }
    let ran = run(&json!({ "endpoint": { "model": "m" } }), &[]);
    assert!(ran.status == 2 && ran.stderr.contains("`url` is missing"));
}

#[test]
#[cfg(unix)]
fn a_command_needs_the_flag_is_bounded_and_leaves_nothing_running() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    let shell = |script: &str| json!({ "external": { "command": ["sh", "-c", script, file], "timeoutSeconds": 1, "retries": 0 } });
    let good = shell(&format!("cat > \"$0\"; echo '{PROPOSAL}'"));
    let refused = run(&good, &[]);
    assert!(refused.status == 2 && refused.stderr.contains("--allow-exec") && !file.exists());
    assert_eq!(run(&good, &["--allow-exec"]).json()["changes"][0]["to"], 4);
    let brief: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    assert_eq!(brief["profile"]["jumpPrecision"]["grade"], "low");
    // The grandchild shares our standard error, so the run would not return while it lived.
    for (script, said) in [
        ("sleep 600 & wait", "more than 1 s"),
        ("yes", "more than 65536 bytes"),
        ("sleep 600 & exit 3", "status: 3"),
    ] {
        assert!(silence(&run(&shell(script), &["--allow-exec"])).contains(said), "{script}");
    }
}

#[test]
fn a_stored_history_rolls_back_to_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let (out, original) = (
        folder.path().to_str().unwrap(),
        fs::read(CAVE.replace("cave.json", "data/cave.tmx")).unwrap(),
    );
    let written = || fs::read(folder.path().join("player-level.tmx")).unwrap();
    assert_eq!(run(&json!("search"), &["--out", out]).json()["status"], "applied");
    assert_ne!(written(), original);
    let history = format!("history={out}/history.json");
    let back =
        run(&json!("search"), &["--out", out, "--set", &history, "--set", "action=rollBack"]);
    assert_eq!((&back.json()["status"], written()), (&json!("rolledBack"), original));
}

fn endpoint(url: &str) -> Value {
    json!({ "endpoint": { "url": url, "model": "m", "structured": true, "retries": 2, "timeoutSeconds": 5 } })
}

fn bodies(requests: &Receiver<String>) -> Vec<Value> {
    requests
        .try_iter()
        .map(|request| serde_json::from_str(request.split_once("\r\n\r\n").unwrap().1).unwrap())
        .collect()
}

#[test]
fn the_gate_calls_only_a_host_that_is_allowed() {
    let (url, requests) = serve(vec![(200, PROPOSAL.into()); 2]);
    let host = url.trim_start_matches("http://").trim_end_matches("/v1");
    let mut study: Value = serde_json::from_slice(&fs::read(CAVE).unwrap()).unwrap();
    (study["proposer"], study["design"]["trials"]) = (endpoint(&url), 60.into());
    let folder = common::Folder::new();
    folder.with("data/cave.tmx", fs::read(CAVE.replace("cave.json", "data/cave.tmx")).unwrap());
    folder.with("data/falls.json", fs::read(CAVE.replace("cave.json", "data/falls.json")).unwrap());
    let file = folder.with("cave.json", study.to_string());
    for command in [
        &["check", &file][..],
        &["diff", &file, &file],
        &["check", &file, "--allow-endpoint", "localhost"],
    ] {
        let ran = permille(command, "");
        assert!(
            ran.status == 2 && ran.stderr.contains(&format!("--allow-endpoint {host}")),
            "{}",
            ran.stderr
        );
    }
    assert_eq!(requests.try_iter().count(), 0);
    for command in [&["check", &file, "--allow-endpoint", host][..], &["run", &file]] {
        let ran = permille(command, "");
        assert!(
            ran.status == 0
                && ran.stderr.contains(&format!("calling {host}"))
                && requests.try_iter().count() == 1
        );
    }
}

#[test]
fn parameters_that_a_server_refuses_are_replaced_and_a_query_is_kept() {
    let refusal = |status, name: &str| (status, format!("Unsupported parameter: '{name}'"));
    let (url, requests) =
        serve(vec![refusal(400, "max_tokens"), refusal(422, "seed"), (200, PROPOSAL.into())]);
    assert_eq!(run(&endpoint(&url), &[]).json()["changes"][0]["to"], 4);
    let sent = bodies(&requests);
    let has = |key: &str| Vec::from_iter(sent.iter().map(|body| body.get(key).is_some()));
    assert_eq!(
        ["max_tokens", "max_completion_tokens", "seed"].map(has),
        [[true, false, false], [false, true, true], [true, true, false]]
    );
    let change =
        &sent[0]["response_format"]["json_schema"]["schema"]["properties"]["changes"]["items"];
    assert_eq!(change["properties"]["knob"]["type"], "string");

    let (url, requests) = serve(vec![(200, PROPOSAL.into())]);
    run(&endpoint(&format!("{url}/?api-version=1")), &[]);
    assert!(requests.recv().unwrap().starts_with("POST /v1/chat/completions?api-version=1 "));
}

#[test]
fn each_useless_reply_has_its_own_message_and_is_not_sent_again() {
    let choice = |choice: Value| (200, format!("{WHOLE}\r\n{}", json!({ "choices": [choice] })));
    for (reply, said) in [
        ((400, String::new()), "status 400"),
        ((404, String::new()), "check `url` and `model`"),
        ((429, format!("{WHOLE}Retry-After: 600\r\n\r\n")), "asked to wait 600 s"),
        (
            (503, format!("{WHOLE}Retry-After: Fri, 31 Dec 2100 23:59:59 GMT\r\n\r\n")),
            "asked to wait",
        ),
        (
            choice(json!({ "message": { "content": null, "refusal": "I cannot" } })),
            "the model refused",
        ),
        (choice(json!({ "message": { "content": null } })), "has no content"),
        (choice(json!({ "message": { "content": [{ "type": "image" }] } })), "list of parts"),
        (
            choice(json!({ "message": { "content": PROPOSAL }, "finish_reason": "length" })),
            "raise `maxTokens`",
        ),
        ((200, format!("<think>{PROPOSAL}")), "inside <think>"),
    ] {
        let (url, requests) = serve(vec![reply; 3]);
        let warning = silence(&run(&endpoint(&url), &[]));
        assert!(warning.contains(said) && requests.try_iter().count() == 1, "{warning}");
    }
}

#[test]
#[expect(
    clippy::disallowed_methods,
    reason = "a pause has only a least length, which no load can break"
)]
fn a_short_wait_is_kept_and_the_answer_is_read_from_parts_after_the_reasoning() {
    let draft = PROPOSAL.replace("Shorter", "Draft");
    let parts = [format!("<think>{draft}</think>"), PROPOSAL.to_owned()]
        .map(|text| json!({ "type": "text", "text": text }));
    let reply = json!({ "choices": [{ "message": { "content": parts } }] });
    let (url, requests) = serve(vec![
        (429, format!("{WHOLE}Retry-After: 2\r\n\r\n")),
        (200, format!("{WHOLE}\r\n{reply}")),
    ]);
    let client = thread::spawn(move || run(&endpoint(&url), &[]).json());
    requests.recv().unwrap();
    let first = std::time::Instant::now();
    requests.recv().unwrap();
    assert!(first.elapsed().as_millis() > 500);
    assert_eq!(client.join().unwrap()["rounds"][0]["reason"], "Shorter.");
}

#[test]
fn the_key_goes_only_to_a_host_that_the_user_names_and_a_short_one_spoils_no_reply() {
    let (url, requests) = serve(vec![(200, PROPOSAL.into()); 3]);
    let call = |key: &str, flags: &[&str]| {
        let proposer = format!("proposer={}", endpoint(&url));
        let output = Command::new(env!("CARGO_BIN_EXE_permille"))
            .args(["run", CAVE, "--json", "--set", "design.trials=60", "--set", &proposer])
            .args(flags)
            .env("PERMILLE_API_KEY", key)
            .output()
            .unwrap();
        (output.stdout, requests.try_iter().collect::<String>().contains(&format!("Bearer {key}")))
    };
    let (result, was_sent) = call(KEY, &[]);
    assert!(!was_sent);
    assert_eq!(call(KEY, &["--allow-endpoint", "127.0.0.1"]), (result.clone(), true));
    assert_eq!(call("a", &["--allow-endpoint", "127.0.0.1"]), (result, true));
}
