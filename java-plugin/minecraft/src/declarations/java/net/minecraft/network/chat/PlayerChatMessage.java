package net.minecraft.network.chat;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, PlayerChatMessage.java.patch
public class PlayerChatMessage {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ChatProcessor.java
    public native String signedContent();

    // Source: Paper 26.1.2, 26.2, PlayerList.java.patch
    public native Component decoratedContent();

    // Source: Paper 26.1.2, 26.2, PlayerList.java.patch
    public native boolean hasSignature();
}
