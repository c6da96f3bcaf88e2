package org.bukkit.plugin.messaging;

import org.bukkit.plugin.Plugin;

public interface Messenger {
    PluginMessageListenerRegistration registerIncomingPluginChannel(
            Plugin plugin, String channel, PluginMessageListener listener);

    void registerOutgoingPluginChannel(Plugin plugin, String channel);
}
