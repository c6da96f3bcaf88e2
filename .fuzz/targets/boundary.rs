//! Runs [`madang_fuzz::boundary`].

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| madang_fuzz::boundary(data));
