package org.bukkit;

public final class NamespacedKey {
    public NamespacedKey(String namespace, String key) {}
}
