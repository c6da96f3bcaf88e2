package net.minecraft.server.level;

import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.world.BossEvent;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftBossBar.java
public class ServerBossEvent {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, BossBarImplementationImpl.java
    public ServerBossEvent(UUID id, Component name, BossEvent.BossBarColor color, BossEvent.BossBarOverlay overlay) {}

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, EnderDragonFight.java.patch
    public native void setName(Component name);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, BossEvent.java.patch
    public native void setColor(BossEvent.BossBarColor color);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftBossBar.java
    public native void setProgress(float progress);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftBossBar.java
    public native void addPlayer(ServerPlayer player);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftBossBar.java
    public native void removePlayer(ServerPlayer player);
}
