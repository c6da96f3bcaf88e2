package net.minecraft.network.chat;

// Source: Fabric API b9765e8 (official names), PlayerListMixin.java
public class ChatType {
    // Source: Fabric API b9765e8 (official names), PlayerListMixin.java
    public static class Bound {}
}
