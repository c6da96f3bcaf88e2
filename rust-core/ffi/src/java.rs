//! The native methods of `madang.bridge.Native`. Text travels as UTF-8 arrays, since JNI's own strings mangle emoji.

mod client;

use std::ptr;
use std::sync::Arc;

use jni::objects::{JByteArray, JByteBuffer, JClass, JObject};
use jni::sys::{jint, jlong};
use jni::vm::AttachConfig;
use jni::{Env, EnvUnowned, JValue, Outcome, jni_sig, jni_str};
use madang_runtime::{Level, Log};

use crate::failure::{Failure, guard};
use crate::frame::ABI_VERSION;
use crate::handle::Handle;

/// A `long` that is 0 or came from `start`: the bridge passes no other.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
struct JHandle(jlong);

impl JHandle {
    fn new(handle: &'static Handle) -> Self {
        Self(ptr::from_ref(handle).expose_provenance() as jlong)
    }

    fn get(self) -> Result<&'static Handle, Failure> {
        // SAFETY: the type's invariant.
        unsafe { Handle::at(ptr::with_exposed_provenance(self.0 as usize)) }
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
    enter(env, &class, |env| Handle::start(&env.convert_byte_array(&host)?, logger(env, &log)?).map(JHandle::new))
}

#[unsafe(export_name = "Java_madang_bridge_Native_declarations")]
extern "system" fn declarations<'j>(env: EnvUnowned<'j>, class: JClass<'j>, handle: JHandle) -> JByteArray<'j> {
    enter(env, &class, |env| array(env, Some(handle.get()?.declarations()?)))
}

#[unsafe(export_name = "Java_madang_bridge_Native_tick")]
extern "system" fn tick<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    handle: JHandle,
    frame: JByteBuffer<'j>,
    events: JByteArray<'j>,
) -> JByteArray<'j> {
    enter(env, &class, |env| {
        let events = if events.is_null() { Vec::new() } else { env.convert_byte_array(&events)? };
        let (start, size) = (env.get_direct_buffer_address(&frame)?, env.get_direct_buffer_capacity(&frame)?);
        // SAFETY: the argument keeps the buffer alive, and only the thread that is in this call writes to it.
        let frame = unsafe { std::slice::from_raw_parts(start, size) };
        array(env, handle.get()?.tick(frame, &events)?)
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
        let reply = handle.get()?.ask(&env.convert_byte_array(&question)?)?;
        array(env, Some(reply))
    })
}

#[unsafe(export_name = "Java_madang_bridge_Native_stop")]
extern "system" fn stop<'j>(env: EnvUnowned<'j>, class: JClass<'j>, handle: JHandle) -> JByteArray<'j> {
    enter(env, &class, |env| array(env, handle.get()?.stop()?))
}

/// Runs a call, and turns its failure into a pending `MadangException`.
fn enter<'j, T: Default>(
    mut env: EnvUnowned<'j>,
    class: &JClass<'j>,
    call: impl FnOnce(&mut Env<'j>) -> Result<T, Failure>,
) -> T {
    let outcome =
        env.with_env(|env| guard(|| call(env)).or_else(|failure| throw(env, class, &failure).map(|()| T::default())));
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
        env.call_static_method(class, jni_str!("fail"), jni_sig!("([B)V"), &[JValue::Object(&message)])?;
    }
    Ok(())
}

fn array<'j>(env: &mut Env<'j>, json: Option<String>) -> Result<JByteArray<'j>, Failure> {
    json.map_or_else(|| Ok(JByteArray::default()), |json| Ok(env.byte_array_from_slice(json.as_bytes())?))
}

fn logger(env: &Env<'_>, log: &JObject<'_>) -> Result<Log, Failure> {
    let (vm, log) = (env.get_java_vm()?, env.new_global_ref(log)?);
    Ok(Arc::new(move |level, line| {
        let level = match level {
            Level::Debug => 0,
            Level::Info => 1,
            Level::Warn => 2,
            Level::Error => 3,
        };
        // Attached for this one line only: a thread that stayed attached would keep the JVM from exiting.
        let config = || AttachConfig::new().scoped(true).thread_name(jni_str!("Madang"));
        // A logger that throws has nowhere to be reported.
        let _ = vm.attach_current_thread_with_config(config, Some(4), |env| -> jni::errors::Result<()> {
            let line = env.byte_array_from_slice(line.as_bytes())?;
            env.call_method(&log, jni_str!("write"), jni_sig!("(I[B)V"), &[JValue::Int(level), JValue::Object(&line)])?;
            Ok(())
        });
    }))
}
