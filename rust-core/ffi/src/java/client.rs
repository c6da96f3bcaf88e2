//! The native methods of `madang.bridge.ModNative`.

use std::ptr;

use jni::EnvUnowned;
use jni::objects::{JByteArray, JClass, JObject};
use jni::sys::{jboolean, jlong};

use super::{array, enter, logger};
use crate::client_handle::{ClientHandle, built_in_declarations};
use crate::failure::Failure;

/// A `long` that is 0 or came from `start`: the bridge passes no other.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub(super) struct JClient(jlong);

impl JClient {
    fn new(handle: &'static ClientHandle) -> Self {
        Self(ptr::from_ref(handle).expose_provenance() as jlong)
    }

    pub(super) fn get(self) -> Result<&'static ClientHandle, Failure> {
        // SAFETY: the type's invariant.
        unsafe { ClientHandle::at(ptr::with_exposed_provenance(self.0 as usize)) }
    }
}

#[unsafe(export_name = "Java_madang_bridge_ModNative_builtInDeclarations")]
extern "system" fn declarations<'j>(env: EnvUnowned<'j>, class: JClass<'j>) -> JByteArray<'j> {
    enter(env, &class, |env| array(env, Some(built_in_declarations())))
}

#[unsafe(export_name = "Java_madang_bridge_ModNative_clientStart")]
extern "system" fn start<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    host: JByteArray<'j>,
    log: JObject<'j>,
) -> JClient {
    enter(env, &class, |env| {
        ClientHandle::start(&env.convert_byte_array(&host)?, &logger(env, &log)?).map(JClient::new)
    })
}

#[unsafe(export_name = "Java_madang_bridge_ModNative_clientJoined")]
extern "system" fn joined<'j>(env: EnvUnowned<'j>, class: JClass<'j>, client: JClient) {
    enter(env, &class, |_| client.get()?.joined());
}

#[unsafe(export_name = "Java_madang_bridge_ModNative_clientTick")]
extern "system" fn tick<'j>(
    env: EnvUnowned<'j>,
    class: JClass<'j>,
    client: JClient,
    channels_known: jboolean,
) -> JByteArray<'j> {
    enter(env, &class, |env| {
        array(env, client.get()?.tick(channels_known)?)
    })
}

#[unsafe(export_name = "Java_madang_bridge_ModNative_clientStop")]
extern "system" fn stop<'j>(env: EnvUnowned<'j>, class: JClass<'j>, client: JClient) {
    enter(env, &class, |_| client.get()?.stop());
}
