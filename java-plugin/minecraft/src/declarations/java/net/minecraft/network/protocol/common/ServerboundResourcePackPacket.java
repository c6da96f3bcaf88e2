package net.minecraft.network.protocol.common;

import java.util.UUID;

// Source: Paper 26.2, ServerCommonPacketListenerImpl.java.patch
public class ServerboundResourcePackPacket {
    // Source: Paper 26.2, ServerCommonPacketListenerImpl.java.patch
    public native UUID id();

    // Source: Paper 26.2, ServerCommonPacketListenerImpl.java.patch
    public native Action action();

    // Source: Paper 26.2, ServerCommonPacketListenerImpl.java.patch
    public enum Action {}
}
