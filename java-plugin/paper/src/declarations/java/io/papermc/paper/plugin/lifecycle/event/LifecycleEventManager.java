package io.papermc.paper.plugin.lifecycle.event;

import io.papermc.paper.plugin.lifecycle.event.handler.configuration.LifecycleEventHandlerConfiguration;

public interface LifecycleEventManager {
    void registerEventHandler(LifecycleEventHandlerConfiguration handler);
}
