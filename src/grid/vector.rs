//! The choice of vector instructions, made once at run time.
//!
//! A kernel is a `#[simd] fn name<S: Simd>(simd: S, …)`, written once and called through
//! [`vectorized!`]. What it calls in its loops must be `#[inline(always)]` or `#[simd]` too.

use fearless_simd::Level;

/// Evaluates an expression with `simd` bound to the widest instructions that this processor has.
macro_rules! vectorized {
    ($simd:pat => $kernel:expr) => {
        fearless_simd::dispatch!($crate::grid::vector::level(), $simd => $kernel)
    };
}
pub(crate) use vectorized;

#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = FORCED.get() {
        return level;
    }
    Level::new()
}

#[cfg(test)]
thread_local!(static FORCED: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) });

/// Runs `test` once on each back end that this processor has.
#[cfg(test)]
pub(crate) fn on_every_level(mut test: impl FnMut()) {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    for level in levels.into_iter().flatten() {
        FORCED.set(Some(level));
        test();
    }
    FORCED.set(None);
}
