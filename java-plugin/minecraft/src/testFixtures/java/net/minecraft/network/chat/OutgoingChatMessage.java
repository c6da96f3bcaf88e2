package net.minecraft.network.chat;

public interface OutgoingChatMessage {
    Component content();

    static OutgoingChatMessage create(PlayerChatMessage message) {
        return message::decoratedContent;
    }
}
