package io.papermc.paper.plugin.lifecycle.event.handler.configuration;

public interface LifecycleEventHandlerConfiguration {}
