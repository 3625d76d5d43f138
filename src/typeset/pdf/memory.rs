//! Keeps a long document small in memory.

const PAGES_BETWEEN_TRIMS: usize = 64;

/// Each page's compressor takes a large aligned block, which glibc often cannot use again once it is freed. Left
/// alone, those blocks can triple a long book's memory. `page` is from 0.
pub fn after_page(page: usize) {
    if (page + 1).is_multiple_of(PAGES_BETWEEN_TRIMS) {
        // SAFETY: it takes no pointer, locks the heaps itself, and only returns free pages to the system.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        #[allow(unsafe_code)]
        unsafe {
            libc::malloc_trim(0);
        }
    }
}
