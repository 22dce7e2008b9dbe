//! It answers only its own page, and stays inside its folder.

use super::*;

const DICE: &[u8] = br#"{ "version": 2, "kind": "dice", "expressions": ["2d6"] }"#;

#[test]
fn a_request_needs_the_secret_the_host_and_the_origin() {
    let served = Served::new(&[]);
    let (host, secret) = (&served.host, &served.secret);
    let status = |path: &str, headers: &str| {
        served.send(&format!("POST {path}/api/create HTTP/1.1\r\n{headers}"), "\"level\"").0
    };
    let (own, path) = (format!("Host: {host}"), format!("/{secret}"));
    for wrong in ["", "/", &path[..32], &format!("{path}0"), &format!("/{}", "0".repeat(32))] {
        assert_eq!(status(wrong, &own), 403, "{wrong}");
    }
    assert_eq!(status(&path, &own.replace("127.0.0.1", "studio.example")), 403);
    for origin in
        ["null", "http://studio.example", "http://127.0.0.1:1", &format!("https://{host}")]
    {
        assert_eq!(status(&path, &format!("{own}\r\nOrigin: {origin}")), 403, "{origin}");
    }
    assert_eq!(served.send(&format!("GET {path}/api/create HTTP/1.1\r\n{own}"), "").0, 404);
    assert!(!served.path("level.json").exists());
    assert_eq!(status(&path, &format!("{own}\r\nOrigin: http://{host}")), 200);
    assert!(served.path("level.json").exists());
    assert_ne!(*secret, Served::new(&[]).secret);
}

#[test]
fn nothing_outside_or_hidden_is_read_or_written() {
    let served = Served::new(&[
        ("../outside.json", DICE),
        ("../outside.csv", b"name\nsecret\n"),
        (".env", b"name\nsecret\n"),
        ("dice.json", DICE),
    ]);
    let mut paths =
        vec!["../outside.json".to_owned(), "data/../../outside.json".to_owned(), ".env".to_owned()];
    paths.push(served.path("../outside.json").display().to_string());
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../outside.json", served.path("link.json")).unwrap();
        std::os::unix::fs::symlink("..", served.path("up")).unwrap();
        paths.extend(["link.json".to_owned(), "up/outside.json".to_owned()]);
    }
    for path in &paths {
        for name in ["open", "draft", "save"] {
            let refusal =
                served.call(name, json!({ "file": path, "draft": 1, "revision": "", "study": {} }));
            assert!(refusal.unwrap_err().contains("outside the studio's folder"), "{name} {path}");
        }
        assert!(served.call("create", json!({ "forSheet": path })).is_err(), "{path}");
        let study = json!({ "version": 2, "kind": "simulate", "levels": { "$table": path } });
        let refusal =
            served.work(json!({ "file": "dice.json", "run": { "study": study } })).unwrap_err();
        assert!(refusal.contains("outside the studio's folder"), "{refusal}");
    }
    let home = served.call("home", json!({})).unwrap();
    assert_eq!((home["studies"].as_array().unwrap().len(), &home["sheets"]), (1, &json!([])));
    assert_eq!(std::fs::read_dir(served.scratch.path()).unwrap().count(), 3);
}

#[test]
fn no_program_is_started_unless_that_is_allowed() {
    let study = json!({ "version": 2, "kind": "simulate", "trials": 1, "game": { "external": { "command": ["touch", "started"] } } });
    let served = Served::new(&[("game.json", study.to_string().as_bytes())]);
    let refusal =
        served.work(json!({ "file": "game.json", "run": { "study": study } })).unwrap_err();
    assert!(refusal.contains("does not run commands"), "{refusal}");
}

#[test]
fn a_new_study_replaces_nothing() {
    let served = Served::new(&[("level.json", b"mine")]);
    assert_eq!(served.call("create", json!("level")).unwrap(), "level-2.json");
    assert_eq!(served.text("level.json"), "mine");
    assert_eq!(served.open("level-2.json")["levels"][0]["target"], 600.0);
}

#[test]
fn a_wrong_request_is_an_error_and_the_server_goes_on() {
    let served = Served::new(&[]);
    let file = served.call("create", json!("level")).unwrap();
    let opened = served.open("level.json");
    let mut far = level(&opened, 0);
    far["source"] = 7.into();
    for (name, request) in [
        ("open", json!([])),
        ("follow", json!({ "job": "none" })),
        ("palette", json!({ "pieces": 3 })),
        (
            "play",
            json!({ "file": file, "level": level(&opened, 0), "trial": 0, "moves": [[255, 254]] }),
        ),
        ("play", json!({ "file": file, "level": far, "trial": 0, "moves": [] })),
        ("save", json!({ "file": file, "revision": opened["revision"], "order": [1] })),
        ("save", json!({ "file": file, "revision": opened["revision"], "levels": [far] })),
    ] {
        assert!(served.call(name, request.clone()).is_err(), "{name} {request}");
    }
    assert_eq!(served.open("level.json"), opened);
}
