//! The native library. It offers the same few calls twice, over JNI for the Java bridge and as a C
//! ABI (`include/madang.h`), and holds all of Madang's `unsafe`. No panic leaves it, and it keeps
//! no global state.
//!
//! ```c
//! MadangServer *server;
//! MadangResult started = madang_start("{\"name\":\"My host\",\"data_dir\":\"madang\"}", log, NULL, &server);
//! MadangResult effects = madang_tick(server, &frame, sizeof frame, events);
//! madang_free(effects.text);
//! ```

#![expect(unsafe_code, reason = "this crate is the boundary")]

#[expect(unreachable_pub, reason = "cbindgen exports only what is `pub`")]
mod c;
#[expect(unreachable_pub, reason = "cbindgen exports only what is `pub`")]
mod client_handle;
mod effects;
mod failure;
#[doc(hidden)]
pub mod frame;
#[expect(unreachable_pub, reason = "cbindgen exports only what is `pub`")]
mod handle;
mod java;
#[cfg(feature = "test-hooks")]
mod test_hooks;
#[cfg(feature = "client")]
#[expect(unreachable_pub, reason = "cbindgen exports only what is `pub`")]
mod video;
