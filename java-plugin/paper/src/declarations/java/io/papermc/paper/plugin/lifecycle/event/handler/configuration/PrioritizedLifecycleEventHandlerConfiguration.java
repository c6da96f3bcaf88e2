package io.papermc.paper.plugin.lifecycle.event.handler.configuration;

public interface PrioritizedLifecycleEventHandlerConfiguration extends LifecycleEventHandlerConfiguration {
    PrioritizedLifecycleEventHandlerConfiguration priority(int priority);
}
