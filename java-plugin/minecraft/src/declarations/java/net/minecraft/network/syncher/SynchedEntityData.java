package net.minecraft.network.syncher;

// Source: ImageFrame 946840c (Minecraft 26.2), V26_2.java
public class SynchedEntityData {
    // Unconfirmed: plugins use it so, and the version of none that was read is known.
    public record DataValue<T>(int id, EntityDataSerializer<T> serializer, T value) {}
}
