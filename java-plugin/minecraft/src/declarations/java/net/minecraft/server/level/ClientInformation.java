package net.minecraft.server.level;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PaperCommonConnection.java
public class ClientInformation {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ServerPlayer.java.patch
    public native String language();
}
