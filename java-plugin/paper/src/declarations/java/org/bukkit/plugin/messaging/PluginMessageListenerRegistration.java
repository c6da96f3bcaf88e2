package org.bukkit.plugin.messaging;

public final class PluginMessageListenerRegistration {}
