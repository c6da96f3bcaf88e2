package io.papermc.paper.plugin.lifecycle.event.handler;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEvent;

public interface LifecycleEventHandler<E extends LifecycleEvent> {
    void run(E event);
}
