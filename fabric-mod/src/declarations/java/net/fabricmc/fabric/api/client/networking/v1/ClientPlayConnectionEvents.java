package net.fabricmc.fabric.api.client.networking.v1;

import net.fabricmc.fabric.api.event.Event;
import net.fabricmc.fabric.api.networking.v1.PacketSender;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientPacketListener;

// Source: Dream Displays c41f902 (Minecraft 26.2), Client.kt
public final class ClientPlayConnectionEvents {
    // Source: Dream Displays c41f902 (Minecraft 26.2), Client.kt
    public static Event<Join> JOIN;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayConnectionEvents.java
    public interface Join {
        // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayConnectionEvents.java
        void onPlayReady(ClientPacketListener listener, PacketSender sender, Minecraft client);
    }

    // Source: Dream Displays c41f902 (Minecraft 26.2), Client.kt
    public static Event<Disconnect> DISCONNECT;

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayConnectionEvents.java
    public interface Disconnect {
        // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), ClientPlayConnectionEvents.java
        void onPlayDisconnect(ClientPacketListener listener, Minecraft client);
    }
}
