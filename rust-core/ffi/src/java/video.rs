//! The native methods of `madang.bridge.VideoNative`.

use jni::objects::{JByteArray, JByteBuffer, JClass};
use jni::sys::{jboolean, jfloat, jint, jlong};
use jni::{Env, EnvUnowned};

use super::client::JClient;
use super::{array, enter};
use crate::failure::Failure;
use crate::video::VideoFrame;

#[unsafe(export_name = "Java_madang_bridge_VideoNative_event")]
extern "system" fn event<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    client: JClient,
    event: JByteArray<'j>,
) {
    enter(env, &class, |env| {
        client.get()?.video_event(&env.convert_byte_array(&event)?)
    });
}

#[unsafe(export_name = "Java_madang_bridge_VideoNative_payload")]
extern "system" fn payload<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    client: JClient,
    now_ms: jlong,
    data: JByteArray<'j>,
) {
    enter(env, &class, |env| {
        client
            .get()?
            .video_payload(now_ms as u64, &env.convert_byte_array(&data)?)
    });
}

#[unsafe(export_name = "Java_madang_bridge_VideoNative_tick")]
extern "system" fn tick<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    client: JClient,
    now_ms: jlong,
) -> JByteArray<'j> {
    enter(env, &class, |env| {
        array(env, client.get()?.video_tick(now_ms as u64)?)
    })
}

#[unsafe(export_name = "Java_madang_bridge_VideoNative_frame")]
extern "system" fn frame<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    client: JClient,
    now_ms: jlong,
    screen_width: jint,
    screen_height: jint,
    record: JByteBuffer<'j>,
) {
    enter(env, &class, |env| {
        let frame = client
            .get()?
            .video_frame(now_ms as u64, (screen_width as u32, screen_height as u32))?;
        fill(env, &record, |record| {
            // SAFETY: the slice is as long as the record, and the write needs no alignment.
            unsafe {
                record[..size_of::<VideoFrame>()]
                    .as_mut_ptr()
                    .cast::<VideoFrame>()
                    .write_unaligned(frame)
            };
            Ok(())
        })
    });
}

#[unsafe(export_name = "Java_madang_bridge_VideoNative_copy")]
extern "system" fn copy<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    client: JClient,
    pixels: JByteBuffer<'j>,
) -> jboolean {
    enter(env, &class, |env| {
        fill(env, &pixels, |pixels| client.get()?.video_copy(pixels))
    })
}

#[unsafe(export_name = "Java_madang_bridge_VideoNative_samples")]
extern "system" fn samples<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    client: JClient,
    heard_ms: jlong,
    volume: jfloat,
    block: JByteBuffer<'j>,
) -> jint {
    enter(env, &class, |env| {
        fill(env, &block, |block| {
            client.get()?.video_samples(heard_ms as u64, volume, block)
        })
    })
    .cast_signed()
}

/// Lends `write` the whole of a direct buffer.
fn fill<T>(
    env: &mut Env<'_>,
    buffer: &JByteBuffer<'_>,
    write: impl FnOnce(&mut [u8]) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let start = env.get_direct_buffer_address(buffer)?;
    let size = env.get_direct_buffer_capacity(buffer)?;
    // SAFETY: the argument keeps the buffer alive, and only the thread that is in this call uses
    // it.
    write(unsafe { std::slice::from_raw_parts_mut(start, size) })
}
