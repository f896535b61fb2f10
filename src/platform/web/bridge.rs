//! The functions that cross between WebAssembly and JavaScript.
//!
//! Only numbers can cross. To pass bytes out, we give their address in our memory. To pass bytes
//! in, the page asks for room in the inbox, fills it, and then calls whatever is to read it.

use std::cell::RefCell;
use std::time::Duration;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

mod page {
    // The page reads the memory that it is shown only during the call.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub safe fn request(json: *const u8, length: usize);
        pub safe fn present(pixels: *const u32, width: i32, height: i32);
        pub safe fn sound(message: *const u8, length: usize);
        pub safe fn now() -> f64;
    }
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// What the page has put in the inbox.
pub fn take_inbox() -> Vec<u8> {
    INBOX.take()
}

/// Calls one of the page's `requests`, given as a tuple of its name and its arguments.
pub fn ask<T: DeserializeOwned>(request: impl Serialize) -> Result<T, String> {
    let json = serde_json::to_vec(&request).map_err(|error| error.to_string())?;
    page::request(json.as_ptr(), json.len());
    serde_json::from_slice(&take_inbox()).map_err(|error| error.to_string())?
}

/// The same, for a request that has no answer.
pub fn tell(request: impl Serialize) {
    _ = ask::<IgnoredAny>(request);
}

/// Writes a line to the browser's console.
pub fn log(line: &str) {
    tell(("log", line));
}

/// Shows a picture whose pixels are a byte each of red, green, blue and alpha.
pub fn present(pixels: &[u32], width: i32) {
    page::present(pixels.as_ptr(), width, pixels.len() as i32 / width);
}

/// Posts a message to the audio thread.
pub fn post_sound(message: &[u8]) {
    page::sound(message.as_ptr(), message.len());
}

/// The time since the page opened.
pub fn now() -> Duration {
    Duration::from_secs_f64(page::now() / 1000.0)
}
