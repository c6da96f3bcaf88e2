package net.minecraft.client;

import madang.fabric.fake.FakeMinecraft;
import net.minecraft.client.multiplayer.ClientPacketListener;

public abstract class Minecraft {
    public static Minecraft getInstance() {
        return FakeMinecraft.current;
    }

    public abstract ClientPacketListener getConnection();
}
