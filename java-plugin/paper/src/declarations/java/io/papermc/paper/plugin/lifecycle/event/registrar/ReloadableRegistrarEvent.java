package io.papermc.paper.plugin.lifecycle.event.registrar;

import io.papermc.paper.plugin.lifecycle.event.LifecycleEvent;

public interface ReloadableRegistrarEvent<R extends Registrar> extends LifecycleEvent {
    R registrar();
}
