//! The C ABI. The doc comments here become `include/madang.h`.

mod client;
#[cfg(feature = "client")]
mod video;

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr;
use std::sync::Arc;

use madang_runtime::Level;

use crate::failure::{Failure, guard};
use crate::frame::{ABI_VERSION, Header};
use crate::handle::Handle;

/// How a call went.
#[repr(C)]
pub enum Status {
    /// It worked.
    Ok,
    /// An argument is null or malformed. Nothing was done.
    BadInput,
    /// The server has stopped.
    Stale,
    /// The owner has something to fix.
    CannotStart,
    /// A bug in Madang.
    Panic,
}

/// What every call returns.
#[repr(C)]
pub struct Outcome {
    /// How it went.
    pub status: Status,
    /// The call's JSON, or NULL if it has none; after a failure, one line that says why. Give it to
    /// `madang_free`.
    pub text: *mut c_char,
}

/// How much a log line matters.
#[repr(C)]
pub enum LogLevel {
    /// Detail for whoever is looking for a fault.
    Debug,
    /// News.
    Info,
    /// Something that the owner should fix.
    Warn,
    /// A bug.
    Error,
}

/// The host's logger. It is called from any thread, must not call Madang, and may not keep `line`.
pub type Logger =
    Option<unsafe extern "C" fn(context: *mut c_void, level: LogLevel, line: *const c_char)>;

/// The library's ABI version. Use it only if that equals the header's.
#[unsafe(no_mangle)]
pub extern "C" fn madang_abi_version() -> u32 {
    ABI_VERSION
}

/// Starts a server and stores it in `*server`. `host` is JSON: `{"name": "My host", "data_dir":
/// "madang"}`.
///
/// # Safety
/// `host` is a C string and `server` is writable. `log`, unless NULL, can be called with `context`
/// from any thread until the start fails or `madang_stop` returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_start(
    host: *const c_char,
    log: Logger,
    context: *mut c_void,
    server: *mut *const Handle,
) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (host, server) = unsafe { (bytes(host), server.as_mut()) };
        let host = host.ok_or(Failure::Null("host"))?;
        let server = server.ok_or(Failure::Null("server pointer"))?;
        let log = HostLog { log, context };
        *server = Box::leak(Box::new(Handle::start(
            host,
            Arc::new(move |level, line| log.write(level, line)),
        )?));
        Ok(None)
    })
}

/// The commands, permissions and channels that the host must register.
///
/// # Safety
/// `server` came from `madang_start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_declarations(server: *const Handle) -> Outcome {
    // SAFETY: the caller's promise.
    enter(|| unsafe { handle(server) }?.declarations().map(Some))
}

/// Runs one tick, and returns an array of effects, or NULL for none. `events` is one JSON object
/// per line, or NULL.
///
/// For a host with the ability `screens`, the text's closing NUL is followed by `width * height`
/// bytes for each `pixels` effect, in their order. They are freed with the text.
///
/// # Safety
/// `server` came from `madang_start`, `frame` points at `frame_size` bytes, and `events` is a C
/// string or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_tick(
    server: *const Handle,
    frame: *const Header,
    frame_size: usize,
    events: *const c_char,
) -> Outcome {
    enter_with_bytes(|| {
        // SAFETY: the caller's promise.
        let (server, frame, events) = unsafe {
            (
                handle(server)?,
                ptr::slice_from_raw_parts(frame.cast(), frame_size).as_ref(),
                bytes(events),
            )
        };
        server.tick(
            frame.ok_or(Failure::Null("frame"))?,
            events.unwrap_or_default(),
        )
    })
}

/// Answers a question at once, on any thread.
///
/// # Safety
/// `server` came from `madang_start`, and `question` is a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_ask(server: *const Handle, question: *const c_char) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (server, question) = unsafe { (handle(server)?, bytes(question)) };
        server
            .ask(question.ok_or(Failure::Null("question"))?)
            .map(Some)
    })
}

/// Ends every game and thread, and returns the last effects, or NULL. Any later call on `server`
/// fails as stale.
///
/// # Safety
/// `server` came from `madang_start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_stop(server: *const Handle) -> Outcome {
    // SAFETY: the caller's promise.
    enter_with_bytes(|| unsafe { handle(server) }?.stop())
}

/// Frees the text of a result.
///
/// # Safety
/// `text` is NULL, or a result's text that has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: it came from `lend`, which put the size of the whole block before it.
        unsafe {
            let block = text.cast::<u8>().sub(size_of::<usize>());
            drop(Box::from_raw(ptr::slice_from_raw_parts_mut(
                block,
                block.cast::<usize>().read_unaligned(),
            )));
        }
    }
}

fn enter(call: impl FnOnce() -> Result<Option<String>, Failure>) -> Outcome {
    enter_with_bytes(|| Ok(call()?.map(String::into_bytes)))
}

fn enter_with_bytes(call: impl FnOnce() -> Result<Option<Vec<u8>>, Failure>) -> Outcome {
    let (status, text) = match guard(call) {
        Ok(bytes) => (Status::Ok, bytes),
        Err(failure) => (
            status_of(&failure),
            Some(c_string(&failure.to_string()).into_bytes()),
        ),
    };
    Outcome {
        status,
        text: text.map_or(ptr::null_mut(), |text| lend(&text)),
    }
}

/// A C string for `madang_free`. Pixels may follow its first NUL, so its size is kept just before
/// it.
fn lend(text: &[u8]) -> *mut c_char {
    let size = size_of::<usize>() + text.len() + 1;
    let block = [&size.to_ne_bytes(), text, &[0]]
        .concat()
        .into_boxed_slice();
    Box::into_raw(block)
        .cast::<c_char>()
        .wrapping_add(size_of::<usize>())
}

fn status_of(failure: &Failure) -> Status {
    match failure {
        Failure::Null(_) | Failure::Frame(_) | Failure::Json { .. } => Status::BadInput,
        Failure::Stale => Status::Stale,
        Failure::Start(_) => Status::CannotStart,
        Failure::Jni(_) | Failure::Panic(_) => Status::Panic,
    }
}

/// JSON escapes its NULs, but a log line may hold one.
fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// # Safety
/// `server` is null, or came from `madang_start`.
unsafe fn handle(server: *const Handle) -> Result<&'static Handle, Failure> {
    // SAFETY: handles are never freed.
    unsafe { server.as_ref() }.ok_or(Failure::Null("handle"))
}

/// # Safety
/// `text` is null or a C string that outlives `'a`.
unsafe fn bytes<'a>(text: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes())
}

struct HostLog {
    log: Logger,
    context: *mut c_void,
}

// SAFETY: `madang_start` asks for a logger and a context that work on any thread.
unsafe impl Send for HostLog {}
// SAFETY: as above.
unsafe impl Sync for HostLog {}

impl HostLog {
    fn write(&self, level: Level, line: &str) {
        let level = match level {
            Level::Debug => LogLevel::Debug,
            Level::Info => LogLevel::Info,
            Level::Warn => LogLevel::Warn,
            Level::Error => LogLevel::Error,
        };
        if let Some(log) = self.log {
            // SAFETY: the promise made to `madang_start`.
            unsafe { log(self.context, level, c_string(line).as_ptr()) }
        }
    }
}
