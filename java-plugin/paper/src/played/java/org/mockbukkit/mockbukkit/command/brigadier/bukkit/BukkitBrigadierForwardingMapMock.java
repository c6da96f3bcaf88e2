package org.mockbukkit.mockbukkit.command.brigadier.bukkit;

import java.util.HashMap;
import org.bukkit.command.Command;

/** Takes the place of MockBukkit's view of Brigadier's tree: Paper's real command map works on any map. */
@SuppressWarnings("serial")
public final class BukkitBrigadierForwardingMapMock extends HashMap<String, Command> {
    public static final BukkitBrigadierForwardingMapMock INSTANCE = new BukkitBrigadierForwardingMapMock();
}
