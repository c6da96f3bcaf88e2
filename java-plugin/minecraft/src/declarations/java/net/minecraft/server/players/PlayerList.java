package net.minecraft.server.players;

import java.util.List;
import net.minecraft.server.level.ServerPlayer;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, 0018-Anti-Xray.patch
public abstract class PlayerList {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public native boolean isOp(NameAndId player);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftServer.java
    public native List<ServerPlayer> getPlayers();
}
