package com.mojang.brigadier;

/** Only a name in the signatures of Paper's {@code Commands}. */
@SuppressWarnings("UnusedTypeParameter")
public final class CommandDispatcher<S> {}
