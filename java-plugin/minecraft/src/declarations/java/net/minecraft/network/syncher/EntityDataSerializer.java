package net.minecraft.network.syncher;

// Unconfirmed: plugins use it so, and the version of none that was read is known.
public interface EntityDataSerializer<T> {}
