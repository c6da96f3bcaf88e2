package net.fabricmc.fabric.api.event;

import net.minecraft.resources.Identifier;

// Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), Event.java
public abstract class Event<T> {
    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), Event.java
    public static Identifier DEFAULT_PHASE;

    // Source: LuckPerms 9b4fe67 (Minecraft 26.2), FabricConnectionListener.java
    public abstract void register(T listener);

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), Event.java
    public native void register(Identifier phase, T listener);

    // Source: Fabric API 3a1ceae (Minecraft 1.21.2; not renamed in 26.1), Event.java
    public native void addPhaseOrdering(Identifier first, Identifier second);
}
