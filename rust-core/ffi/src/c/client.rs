//! The C ABI's calls for a game that has no server running yet, or is a client.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use madang_runtime::Log;

use super::{HostLog, Logger, Outcome, bytes, enter};
use crate::client_handle::{ClientHandle, built_in_declarations};
use crate::failure::Failure;

/// The names that every server declares, for a host that must register them before it starts one.
#[unsafe(no_mangle)]
pub extern "C" fn madang_built_in_declarations() -> Outcome {
    enter(|| Ok(Some(built_in_declarations())))
}

/// Starts a client and stores it in `*client`. `host` is as for `madang_start`.
///
/// # Safety
/// `host` is a C string and `client` is writable. `log`, unless NULL, can be called with `context`
/// from any thread until the start fails or `madang_client_stop` returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_client_start(
    host: *const c_char,
    log: Logger,
    context: *mut c_void,
    client: *mut *const ClientHandle,
) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (host, client) = unsafe { (bytes(host), client.as_mut()) };
        let host = host.ok_or(Failure::Null("host"))?;
        let client = client.ok_or(Failure::Null("client pointer"))?;
        let log = HostLog { log, context };
        let log: Log = Arc::new(move |level, line| log.write(level, line));
        *client = ClientHandle::start(host, &log)?;
        Ok(None)
    })
}

/// The player has joined a server.
///
/// # Safety
/// `client` came from `madang_client_start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_client_joined(client: *const ClientHandle) -> Outcome {
    // SAFETY: the caller's promise.
    enter(|| unsafe { ClientHandle::at(client) }?.joined().map(|()| None))
}

/// Runs one client tick on a server. `channels_known` is not 0 once that server has registered the
/// declared channels. Returns NULL, or an array of what to send: `{"type": "payload", "channel":
/// "a:b", "data": "<Base64>"}` or `{"type": "command", "line": "<with no slash>"}`.
///
/// # Safety
/// `client` came from `madang_client_start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_client_tick(
    client: *const ClientHandle,
    channels_known: u8,
) -> Outcome {
    // SAFETY: the caller's promise.
    enter(|| unsafe { ClientHandle::at(client) }?.tick(channels_known != 0))
}

/// Stops a client. Any later call on it fails as stale.
///
/// # Safety
/// `client` came from `madang_client_start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_client_stop(client: *const ClientHandle) -> Outcome {
    // SAFETY: the caller's promise.
    enter(|| unsafe { ClientHandle::at(client) }?.stop().map(|()| None))
}

#[cfg(test)]
mod tests {
    use std::ffi::{CStr, CString};
    use std::ptr;

    use super::super::{Status, madang_free};
    use super::*;

    #[test]
    fn a_client_greets_and_is_stale_once_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let host =
            CString::new(serde_json::json!({"name": "C", "data_dir": folder.path()}).to_string())
                .unwrap();
        let mut client = ptr::null();
        // SAFETY: every pointer is what its call asks for.
        unsafe {
            let started =
                madang_client_start(host.as_ptr(), None, ptr::null_mut(), &raw mut client);
            assert!(matches!(started.status, Status::Ok));
            assert!(matches!(madang_client_joined(client).status, Status::Ok));
            assert!(madang_client_tick(client, 0).text.is_null());

            let hello = madang_client_tick(client, 1).text;
            assert!(
                CStr::from_ptr(hello)
                    .to_str()
                    .unwrap()
                    .contains(r#""data":"AQ==""#)
            );
            madang_free(hello);

            assert!(matches!(madang_client_stop(client).status, Status::Ok));
            let late = madang_client_tick(client, 1);
            assert!(matches!(late.status, Status::Stale));
            madang_free(late.text);
        }
    }
}
