package net.neoforged.neoforge.server.permission.events;

import net.neoforged.bus.api.Event;
import net.neoforged.neoforge.server.permission.nodes.PermissionNode;

// Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionGatherEvent.java
public abstract class PermissionGatherEvent extends Event {
    // Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionGatherEvent.java
    public static class Nodes extends PermissionGatherEvent {
        // Source: NeoForge 272ac27 (Minecraft 26.1.2), PermissionGatherEvent.java
        public native void addNodes(PermissionNode<?>... nodes);
    }
}
