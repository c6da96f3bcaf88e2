//! Runs [`madang_fuzz::players`].

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| madang_fuzz::players(data));
