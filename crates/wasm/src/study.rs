//! Studies, with JavaScript as their host.

use crate::error::{Result, Thrown};
use permille::config::{Document, Fault};
use permille::study::Elsewhere;
use permille::{Host, Progress, Registry, kinds, studies};
use permille_embed::{parse, parse_generated, to_json};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Files and progress. Neither method throws.
    #[derive(Clone)]
    pub type World;

    /// The file's bytes, or a string that says why there are none.
    #[wasm_bindgen(method)]
    fn read(this: &World, path: &str) -> JsValue;

    /// Returns false to stop.
    #[wasm_bindgen(method)]
    fn progress(this: &World, unit: &str, done: f64, total: f64) -> bool;

    #[wasm_bindgen(js_namespace = Uint8Array, js_name = from)]
    fn bytes(array: &JsValue) -> Vec<u8>;
}

// A host must be `Sync`, which no JavaScript value is. There is only this thread.
thread_local! {
    static WORLD: RefCell<Option<World>> = const { RefCell::new(None) };
    static STOPPED: Cell<bool> = const { Cell::new(false) };
    static REGISTRY: RefCell<Registry> = RefCell::new(registry());
    static WANTED: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The general kinds, and this file's genres.
fn registry() -> Registry {
    let mut registry = Registry::new();
    kinds::register(&mut registry);
    #[cfg(feature = "boards")]
    studies::boards::register(&mut registry);
    #[cfg(feature = "puzzles")]
    {
        studies::words::register(&mut registry);
        studies::levels::register(&mut registry);
    }
    #[cfg(feature = "rpg")]
    {
        studies::combat::register(&mut registry);
        studies::idle::register(&mut registry);
        studies::progression::register(&mut registry);
    }
    registry
}

/// The names of this file's games, and of its kinds.
#[wasm_bindgen]
pub fn names() -> String {
    let registry = registry();
    to_json(&serde_json::json!({ "games": registry.game_names(), "kinds": registry.kind_names() }))
}

/// Tells this file what the others have. It is called once.
#[wasm_bindgen]
pub fn set_elsewhere(games: Vec<String>, kinds: Vec<String>) {
    let kept =
        |names: Vec<String>| &*Vec::from_iter(names.into_iter().map(|name| &*name.leak())).leak();
    let wanted = |name: &str| {
        WANTED.set(Some(name.to_owned()));
        Fault::new(format_args!("the npm package cannot have `{name}` in one study with the rest"))
            .with_help("give each family of games a study of its own")
    };
    let elsewhere = Elsewhere { games: kept(games), kinds: kept(kinds), wanted };
    REGISTRY.with_borrow_mut(|registry| _ = registry.elsewhere(elsewhere));
}

/// The game or kind of another file that a study has wanted since this was last asked.
#[wasm_bindgen]
pub fn wanted() -> Option<String> {
    WANTED.take()
}

struct Script;

impl Host for Script {
    fn read(&self, path: &str) -> std::result::Result<Vec<u8>, Fault> {
        let file = WORLD.with_borrow(Clone::clone).map(|world| world.read(path));
        match file.as_ref().map(|file| (file, file.as_string())) {
            Some((file, None)) => Ok(bytes(file)),
            Some((_, Some(why))) => Err(Fault::new(format_args!("`{path}` cannot be read: {why}"))),
            None => permille::Local.read(path),
        }
    }

    fn progress(&self, Progress { unit, done, total, .. }: Progress<'_>) {
        let world = WORLD.with_borrow(Clone::clone);
        if world.is_some_and(|world| !world.progress(unit, done as f64, total as f64)) {
            STOPPED.set(true);
        }
    }

    fn is_cancelled(&self) -> bool {
        STOPPED.get()
    }
}

#[wasm_bindgen]
pub struct Study(Document);

#[wasm_bindgen]
impl Study {
    /// Errors have lines only if the caller wrote the text.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, text: &[u8], written: bool) -> Result<Self> {
        Ok(Self(if written { parse(name, text) } else { parse_generated(name, text) }?))
    }

    pub fn set(&mut self, origin: &str, path: &str, value: &str) -> Result<()> {
        self.0.set(origin, path, value).map_err(Thrown::from)
    }

    pub fn run(&self, world: World) -> Result<Answer> {
        WORLD.set(Some(world));
        STOPPED.set(false);
        let answer = REGISTRY.with_borrow(|registry| registry.run(&self.0, &Script));
        WORLD.set(None);
        let answer = answer.map_err(|error| match error {
            permille::Error::Input(error) => error.into(),
            other => permille_embed::Error::new(permille_embed::ErrorKind::Cancelled, other),
        })?;
        Ok(Answer { yes: answer.is_yes(), text: answer.report().to_text(), files: answer.files() })
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub yes: bool,
    pub text: String,
    files: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Answer {
    pub fn names(&self) -> Vec<String> {
        self.files.iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn file(&self, at: usize) -> Vec<u8> {
        self.files.get(at).map(|(_, bytes)| bytes.clone()).unwrap_or_default()
    }
}
