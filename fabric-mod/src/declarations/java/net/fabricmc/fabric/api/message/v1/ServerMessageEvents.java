package net.fabricmc.fabric.api.message.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.server.level.ServerPlayer;

// Source: Fabric API b9765e8 (official names), PlayerListMixin.java
public final class ServerMessageEvents {
    // Source: Fabric API b9765e8 (official names), PlayerListMixin.java
    public static Event<AllowChatMessage> ALLOW_CHAT_MESSAGE;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ServerMessageEvents.java
    public interface AllowChatMessage {
        // Source: Fabric API b9765e8 (official names), PlayerListMixin.java
        boolean allowChatMessage(PlayerChatMessage message, ServerPlayer sender, ChatType.Bound type);
    }
}
