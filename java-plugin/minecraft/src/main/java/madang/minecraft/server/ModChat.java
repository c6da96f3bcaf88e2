package madang.minecraft.server;

import java.util.Set;
import java.util.UUID;
import net.minecraft.network.chat.ChatType;
import net.minecraft.network.chat.OutgoingChatMessage;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;

/** A loader's event lets a line reach everyone or nobody, so one that skips some players is sent from here. */
final class ModChat {
    private ModChat() {}

    /** Logs and sends the line as the game does, with its signature. */
    static void broadcast(
            MinecraftServer server,
            PlayerChatMessage message,
            ServerPlayer sender,
            ChatType.Bound type,
            Set<UUID> except) {
        server.logChatMessage(message.decoratedContent(), type, message.hasSignature() ? null : "Not Secure");
        OutgoingChatMessage outgoing = OutgoingChatMessage.create(message);
        for (ServerPlayer reader : server.getPlayerList().getPlayers()) {
            if (!except.contains(reader.getUUID())) {
                reader.sendChatMessage(outgoing, sender.shouldFilterMessageTo(reader), type);
            }
        }
    }
}
