package net.minecraft.network.codec;

// Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ByteBufCodecs.java.patch
public interface StreamCodec<B, V> {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ItemStack.java.patch
    V decode(B buffer);

    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, ComponentSerialization.java.patch
    void encode(B buffer, V value);
}
