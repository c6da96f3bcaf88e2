package net.minecraft.network;

import io.netty.buffer.ByteBuf;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, FriendlyByteBuf.java.patch
public abstract class FriendlyByteBuf extends ByteBuf {}
