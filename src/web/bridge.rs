//! What the page may call, and what it supplies. `web/src/engine/worker.ts` is the other side.
//!
//! Only numbers cross. The page writes into, and reads from, a buffer that stays this module's own.

#![allow(unsafe_code, reason = "naming an export or an import counts as unsafe")]

use std::cell::RefCell;

use super::{Browser, Engine};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// From `crypto.getRandomValues`.
    safe fn random_byte() -> u8;
    safe fn seconds_since_1970() -> f64;
    safe fn report_progress(stage: *const u8, stage_length: usize, done: usize, total: usize);
}

const BROWSER: Browser = Browser {
    random_byte: || random_byte(),
    now: || seconds_since_1970() as i64,
    progress: |own| report_progress(own.stage.name().as_ptr(), own.stage.name().len(), own.done, own.total),
};

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(BROWSER));
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this `length`, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn gridpress_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the message in the buffer with its answer, and says how long that is.
#[unsafe(no_mangle)]
extern "C" fn gridpress_serve() -> usize {
    let answer = ENGINE.with_borrow_mut(|engine| engine.serve(&BUFFER.take()));
    let length = answer.len();
    BUFFER.set(answer);
    length
}
