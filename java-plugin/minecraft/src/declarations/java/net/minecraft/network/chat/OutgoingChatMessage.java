package net.minecraft.network.chat;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, OutgoingChatMessage.java.patch
public interface OutgoingChatMessage {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, OutgoingChatMessage.java.patch
    static OutgoingChatMessage create(PlayerChatMessage message) {
        return null;
    }
}
