package net.minecraft.network.chat;

import com.mojang.serialization.Codec;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ComponentSerialization.java.patch
public class ComponentSerialization {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftChatMessage.java
    public static Codec<Component> CODEC;
}
