//! The native methods of `madang.bridge.Native`. Text travels as UTF-8 arrays, since JNI's own
//! strings mangle emoji.

mod client;
#[cfg(feature = "client")]
mod video;

use std::ptr;
use std::sync::Arc;

use jni::objects::{JByteArray, JByteBuffer, JClass, JObject};
use jni::refs::Global;
use jni::sys::{jint, jlong};
use jni::vm::AttachConfig;
use jni::{Env, EnvUnowned, JValue, Outcome, jni_sig, jni_str};
use madang_runtime::{Level, Log};
use parking_lot::Mutex;

use crate::failure::{Failure, guard};
use crate::frame::ABI_VERSION;
use crate::handle::Handle;

/// A `long` that is 0 or came from `start`: the bridge passes no other.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
struct JHandle(jlong);

struct JavaServer {
    handle: Handle,
    /// The buffer that was passed last. Asking the JVM where a buffer lies costs more than the rest
    /// of a quiet tick.
    frame: Mutex<Option<DirectBuffer>>,
}

impl JavaServer {
    fn tick(&self, events: &[u8]) -> Result<Option<Vec<u8>>, Failure> {
        self.handle.tick(
            self.frame.lock().as_ref().map_or(&[], DirectBuffer::bytes),
            events,
        )
    }
}

impl JHandle {
    fn new(handle: Handle) -> Self {
        Self(
            Box::into_raw(Box::new(JavaServer {
                handle,
                frame: Mutex::new(None),
            }))
            .expose_provenance() as jlong,
        )
    }

    fn get(self) -> Result<&'static JavaServer, Failure> {
        // SAFETY: the type's invariant, and what `new` allocates is never freed.
        unsafe { ptr::with_exposed_provenance::<JavaServer>(self.0 as usize).as_ref() }
            .ok_or(Failure::Null("handle"))
    }
}

struct DirectBuffer {
    bytes: *const [u8],
    _keep_alive: Global<JByteBuffer<'static>>,
}

// SAFETY: a direct buffer's memory and a global reference belong to no thread.
unsafe impl Send for DirectBuffer {}

impl DirectBuffer {
    fn hold(env: &Env<'_>, buffer: &JByteBuffer<'_>) -> Result<Self, Failure> {
        let start = env.get_direct_buffer_address(buffer)?;
        let size = env.get_direct_buffer_capacity(buffer)?;
        Ok(Self {
            bytes: ptr::slice_from_raw_parts(start, size),
            _keep_alive: env.new_global_ref(buffer)?,
        })
    }

    fn bytes(&self) -> &[u8] {
        // SAFETY: the reference keeps the memory alive, and the bridge writes to it only between
        // ticks.
        unsafe { &*self.bytes }
    }
}

#[unsafe(export_name = "Java_madang_bridge_Native_abiVersion")]
extern "system" fn abi_version(_: EnvUnowned<'_>, _: JClass<'_>) -> jint {
    ABI_VERSION as jint
}

#[unsafe(export_name = "Java_madang_bridge_Native_start")]
extern "system" fn start<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    host: JByteArray<'j>,
    log: JObject<'j>,
) -> JHandle {
    enter(env, &class, |env| {
        Handle::start(&env.convert_byte_array(&host)?, logger(env, &log)?).map(JHandle::new)
    })
}

#[unsafe(export_name = "Java_madang_bridge_Native_declarations")]
extern "system" fn declarations<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    handle: JHandle,
) -> JByteArray<'j> {
    enter(env, &class, |env| {
        array(env, Some(handle.get()?.handle.declarations()?))
    })
}

#[unsafe(export_name = "Java_madang_bridge_Native_tick")]
extern "system" fn tick<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    handle: JHandle,
    new_frame: JByteBuffer<'j>,
    events: JByteArray<'j>,
) -> JByteArray<'j> {
    if new_frame.is_null() && events.is_null() {
        // Most ticks bring nothing and return nothing, and so need no `Env` at all.
        return match guard(|| handle.get()?.tick(&[])) {
            Ok(None) => JByteArray::default(),
            effects => enter(env, &class, |env| array(env, effects?)),
        };
    }
    enter(env, &class, |env| {
        let server = handle.get()?;
        if !new_frame.is_null() {
            *server.frame.lock() = Some(DirectBuffer::hold(env, &new_frame)?);
        }
        let events = if events.is_null() {
            Vec::new()
        } else {
            env.convert_byte_array(&events)?
        };
        array(env, server.tick(&events)?)
    })
}

#[unsafe(export_name = "Java_madang_bridge_Native_ask")]
extern "system" fn ask<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    handle: JHandle,
    question: JByteArray<'j>,
) -> JByteArray<'j> {
    enter(env, &class, |env| {
        let reply = handle
            .get()?
            .handle
            .ask(&env.convert_byte_array(&question)?)?;
        array(env, Some(reply))
    })
}

#[unsafe(export_name = "Java_madang_bridge_Native_stop")]
extern "system" fn stop<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    handle: JHandle,
) -> JByteArray<'j> {
    enter(env, &class, |env| {
        let server = handle.get()?;
        let effects = server.handle.stop();
        *server.frame.lock() = None;
        array(env, effects?)
    })
}

/// Runs a call, and turns its failure into a pending `MadangException`.
fn enter<'j, T: Default>(
    mut env: EnvUnowned<'j>,
    class: &JClass<'j>,
    call: impl FnOnce(&mut Env<'j>) -> Result<T, Failure>,
) -> T {
    let outcome = env.with_env(|env| {
        guard(|| call(env)).or_else(|failure| throw(env, class, &failure).map(|()| T::default()))
    });
    match outcome.into_outcome() {
        Outcome::Ok(value) => value,
        Outcome::Err(_) | Outcome::Panic(_) => T::default(),
    }
}

/// Java does the throwing: a class looked up by name from here could be another class loader's.
#[cold]
fn throw(env: &mut Env<'_>, class: &JClass<'_>, failure: &Failure) -> jni::errors::Result<()> {
    if !env.exception_check() {
        let message = env.byte_array_from_slice(failure.to_string().as_bytes())?;
        env.call_static_method(
            class,
            jni_str!("fail"),
            jni_sig!("([B)V"),
            &[JValue::Object(&message)],
        )?;
    }
    Ok(())
}

fn array<'j>(
    env: &mut Env<'j>,
    bytes: Option<impl AsRef<[u8]>>,
) -> Result<JByteArray<'j>, Failure> {
    bytes.map_or_else(
        || Ok(JByteArray::default()),
        |bytes| Ok(env.byte_array_from_slice(bytes.as_ref())?),
    )
}

fn logger(env: &Env<'_>, log: &JObject<'_>) -> Result<Log, Failure> {
    let vm = env.get_java_vm()?;
    let log = env.new_global_ref(log)?;
    Ok(Arc::new(move |level, line| {
        let level = match level {
            Level::Debug => 0,
            Level::Info => 1,
            Level::Warn => 2,
            Level::Error => 3,
        };
        // Attached for this one line only: a thread that stayed attached would keep the JVM from
        // exiting.
        let config = || {
            AttachConfig::new()
                .scoped(true)
                .thread_name(jni_str!("Madang"))
        };
        // A logger that throws has nowhere to be reported.
        let _ = vm.attach_current_thread_with_config(
            config,
            Some(4),
            |env| -> jni::errors::Result<()> {
                let line = env.byte_array_from_slice(line.as_bytes())?;
                env.call_method(
                    &log,
                    jni_str!("write"),
                    jni_sig!("(I[B)V"),
                    &[JValue::Int(level), JValue::Object(&line)],
                )?;
                Ok(())
            },
        );
    }))
}
