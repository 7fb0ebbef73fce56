//! Memory for large grids.
//!
//! Touching fresh 4 KiB pages costs more than reading the text that fills them. Huge pages cost
//! an eighth as much, but most Linux systems hand them only to those who ask.

/// Room for so many words that lets the last of them lie in a huge page too.
pub(crate) fn roomy(words: usize) -> usize {
    const HUGE_PAGE_WORDS: usize = (2 << 20) / 8;
    if words > 2 * HUGE_PAGE_WORDS { words.saturating_add(HUGE_PAGE_WORDS) } else { words }
}

/// An empty vector with room for `capacity`.
pub(crate) fn with_capacity<T>(capacity: usize) -> Vec<T> {
    let items = Vec::with_capacity(capacity);
    prefer_huge(&items);
    items
}

pub(crate) fn copy_of<T: Copy>(items: &[T]) -> Vec<T> {
    let mut copy = with_capacity(items.len());
    copy.extend_from_slice(items);
    copy
}

/// Asks for huge pages under all the room of a vector that is large enough to fill some.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(crate) fn prefer_huge<T>(vector: &Vec<T>) {
    const PAGE: usize = 4 << 10;
    let bytes = vector.capacity() * size_of::<T>();
    if bytes > 512 * PAGE {
        // From the start of its page, so that the mapping stays in one piece and can still grow.
        let offset = vector.as_ptr().addr() % PAGE;
        let start = vector.as_ptr().wrapping_byte_sub(offset).cast_mut().cast();
        // SAFETY: this advice changes no memory's contents or permissions, and a refusal is harmless.
        unsafe { libc::madvise(start, offset + bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge<T>(_: &Vec<T>) {}
