package net.minecraft.core;

import net.minecraft.resources.Identifier;

// Unconfirmed: open source reads the registry of entities without naming its type.
public interface DefaultedRegistry<T> {
    // Source: Paper 26.1.2, 26.2, 26.3-snapshot-7, CraftItemFactory.java
    T getValue(Identifier id);
}
