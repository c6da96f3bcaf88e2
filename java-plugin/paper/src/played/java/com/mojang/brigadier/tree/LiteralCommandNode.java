package com.mojang.brigadier.tree;

/** Only a name in the signatures of Paper's {@code Commands}. */
@SuppressWarnings("UnusedTypeParameter")
public final class LiteralCommandNode<S> {}
