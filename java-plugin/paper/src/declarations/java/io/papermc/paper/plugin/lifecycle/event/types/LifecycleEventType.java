package io.papermc.paper.plugin.lifecycle.event.types;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEvent;
import io.papermc.paper.plugin.lifecycle.event.handler.LifecycleEventHandler;
import io.papermc.paper.plugin.lifecycle.event.handler.configuration.LifecycleEventHandlerConfiguration;
import io.papermc.paper.plugin.lifecycle.event.handler.configuration.PrioritizedLifecycleEventHandlerConfiguration;

public interface LifecycleEventType<E extends LifecycleEvent, C extends LifecycleEventHandlerConfiguration> {
    C newHandler(LifecycleEventHandler<? super E> handler);

    interface Prioritizable<E extends LifecycleEvent>
            extends LifecycleEventType<E, PrioritizedLifecycleEventHandlerConfiguration> {}
}
