//! The C ABI's video calls.

use std::ffi::c_char;
use std::ptr;

use super::{Outcome, bytes, enter};
use crate::client_handle::ClientHandle;
use crate::failure::Failure;
use crate::video::VideoFrame;

/// Tells a client's video of an event. Only a library built with the `client` feature has the
/// `madang_video_` calls. Each is safe on any thread, and every time in them is on one monotonic
/// clock.
///
/// # Safety
/// `client` came from `madang_client_start`, and `event` is a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_video_event(
    client: *const ClientHandle,
    event: *const c_char,
) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (client, event) = unsafe { (ClientHandle::at(client)?, bytes(event)) };
        client
            .video_event(event.ok_or(Failure::Null("event"))?)
            .map(|()| None)
    })
}

/// Hands over a payload from the video channel.
///
/// # Safety
/// `client` came from `madang_client_start`, and `data` points at `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_video_payload(
    client: *const ClientHandle,
    now_ms: u64,
    data: *const u8,
    size: usize,
) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (client, data) = unsafe {
            (
                ClientHandle::at(client)?,
                ptr::slice_from_raw_parts(data, size).as_ref(),
            )
        };
        client
            .video_payload(now_ms, data.ok_or(Failure::Null("payload"))?)
            .map(|()| None)
    })
}

/// Runs one tick, and returns an array of `payload`, `message` and `action_bar` effects, or NULL
/// for none.
///
/// # Safety
/// `client` came from `madang_client_start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_video_tick(client: *const ClientHandle, now_ms: u64) -> Outcome {
    // SAFETY: the caller's promise.
    enter(|| unsafe { ClientHandle::at(client) }?.video_tick(now_ms))
}

/// Stores in `*frame` what to draw now on a screen of that size.
///
/// # Safety
/// `client` came from `madang_client_start`, and `frame` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_video_frame(
    client: *const ClientHandle,
    now_ms: u64,
    screen_width: u32,
    screen_height: u32,
    frame: *mut VideoFrame,
) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (client, frame) = unsafe { (ClientHandle::at(client)?, frame.as_mut()) };
        *frame.ok_or(Failure::Null("frame"))? =
            client.video_frame(now_ms, (screen_width, screen_height))?;
        Ok(None)
    })
}

/// Copies the picture that is due as RGBA, if it takes exactly `size` bytes. If not, the frame
/// stays new.
///
/// # Safety
/// `client` came from `madang_client_start`, and `pixels` points at `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_video_copy(
    client: *const ClientHandle,
    pixels: *mut u8,
    size: usize,
) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (client, pixels) = unsafe { (ClientHandle::at(client)?, writable(pixels, size)?) };
        client.video_copy(pixels).map(|_| None)
    })
}

/// Fills `block` with the sound that will be heard from `heard_ms` on, as 16-bit little-endian
/// stereo at `volume` (0 to 1), and stores its rate in `*rate`, or 0 when there is nothing to hear.
///
/// # Safety
/// `client` came from `madang_client_start`, `block` points at `size` writable bytes, and `rate` is
/// writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn madang_video_samples(
    client: *const ClientHandle,
    heard_ms: u64,
    volume: f32,
    block: *mut u8,
    size: usize,
    rate: *mut u32,
) -> Outcome {
    enter(|| {
        // SAFETY: the caller's promise.
        let (client, block, rate) = unsafe {
            (
                ClientHandle::at(client)?,
                writable(block, size)?,
                rate.as_mut(),
            )
        };
        *rate.ok_or(Failure::Null("rate"))? = client.video_samples(heard_ms, volume, block)?;
        Ok(None)
    })
}

/// # Safety
/// `start` is null, or points at `size` bytes that nothing else uses during `'a`.
unsafe fn writable<'a>(start: *mut u8, size: usize) -> Result<&'a mut [u8], Failure> {
    // SAFETY: the caller's promise.
    unsafe { ptr::slice_from_raw_parts_mut(start, size).as_mut() }.ok_or(Failure::Null("buffer"))
}
