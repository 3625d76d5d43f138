//! The module's three exports. `static/js/worker.js` writes a question where `reserve` says, calls `ask`, and
//! reads so many bytes of the answer from `text`.

use std::cell::RefCell;

thread_local! {
    /// The question, and then its answer.
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    TEXT.set(vec![0; length]);
    text()
}

#[unsafe(no_mangle)]
pub extern "C" fn ask() -> usize {
    TEXT.with_borrow_mut(|text| {
        *text = gen_site::browser::answer(&String::from_utf8_lossy(text)).into();
        text.len()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn text() -> *mut u8 {
    TEXT.with_borrow_mut(|text| text.as_mut_ptr())
}
