//! The English list, which is a file of its own and is fetched only if something names it.

use permille_config::Fault;
use permille_words::WordList;
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

thread_local! {
    static TEXT: RefCell<Option<String>> = const { RefCell::new(None) };
    static MISSED: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen(start)]
fn start() {
    WordList::set_english_loader(|| {
        TEXT.take().ok_or_else(|| {
            MISSED.set(true);
            Fault::new("the English list is not loaded").with_help("await loadEnglish() first")
        })
    });
}

#[wasm_bindgen]
pub fn provide_english(text: String) {
    TEXT.set(Some(text));
}

/// Whether anything has wanted the list in vain since this was last asked.
#[wasm_bindgen]
pub fn missed_english() -> bool {
    MISSED.take()
}
