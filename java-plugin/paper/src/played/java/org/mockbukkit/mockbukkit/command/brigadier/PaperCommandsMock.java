package org.mockbukkit.mockbukkit.command.brigadier;

import org.mockbukkit.mockbukkit.command.brigadier.bukkit.BukkitBrigadierForwardingMapMock;

/** Takes the place of MockBukkit's class, which needs Brigadier. The plugin does not, and Maven Central has none. */
public final class PaperCommandsMock {
    public static final PaperCommandsMock INSTANCE = new PaperCommandsMock();

    public void newDispatcher() {
        BukkitBrigadierForwardingMapMock.INSTANCE.clear();
    }
}
