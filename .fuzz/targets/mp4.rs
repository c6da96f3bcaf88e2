//! Runs [`madang_fuzz::mp4`].

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| madang_fuzz::mp4(data));
