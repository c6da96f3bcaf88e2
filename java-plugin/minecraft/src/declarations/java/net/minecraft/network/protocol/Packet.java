package net.minecraft.network.protocol;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, 0004-Optimize-Connection-and-add-advanced-packet-support.patch
public interface Packet<T> {}
