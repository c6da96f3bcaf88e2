package net.minecraft.server.level;

import java.util.UUID;
import madang.minecraft.fake.FakePlayer;
import net.minecraft.network.chat.Component;
import net.minecraft.world.BossEvent;

public final class ServerBossEvent {
    public Component name;

    public ServerBossEvent(UUID id, Component name, BossEvent.BossBarColor color, BossEvent.BossBarOverlay overlay) {
        this.name = name;
    }

    public void setName(Component name) {
        this.name = name;
    }

    public void setColor(BossEvent.BossBarColor color) {}

    public void setProgress(float progress) {}

    public void addPlayer(ServerPlayer player) {
        ((FakePlayer) player).client.bars.add(this);
    }

    public void removePlayer(ServerPlayer player) {
        ((FakePlayer) player).client.bars.remove(this);
    }
}
