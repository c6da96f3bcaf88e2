//! Runs [`madang_fuzz::files`].

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| madang_fuzz::files(data));
