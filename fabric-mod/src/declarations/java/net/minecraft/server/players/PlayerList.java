package net.minecraft.server.players;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, 0018-Anti-Xray.patch
public abstract class PlayerList {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftPlayer.java
    public native boolean isOp(NameAndId player);
}
