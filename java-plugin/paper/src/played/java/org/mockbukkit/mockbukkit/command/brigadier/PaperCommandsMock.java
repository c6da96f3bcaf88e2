package org.mockbukkit.mockbukkit.command.brigadier;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.tree.LiteralCommandNode;
import io.papermc.paper.command.brigadier.BasicCommand;
import io.papermc.paper.command.brigadier.CommandRegistrationFlag;
import io.papermc.paper.command.brigadier.CommandSourceStack;
import io.papermc.paper.command.brigadier.Commands;
import io.papermc.paper.plugin.configuration.PluginMeta;
import io.papermc.paper.plugin.lifecycle.event.LifecycleEventOwner;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import madang.paper.BrigadierCommand;
import org.bukkit.command.Command;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.command.brigadier.bukkit.BukkitBrigadierForwardingMapMock;
import org.mockbukkit.mockbukkit.plugin.lifecycle.event.registrar.PaperRegistrarMock;

/** Takes the place of MockBukkit's class, which needs Brigadier: Maven Central has none. */
public final class PaperCommandsMock implements Commands, PaperRegistrarMock<LifecycleEventOwner> {
    public static final PaperCommandsMock INSTANCE = new PaperCommandsMock();

    private final Map<String, Command> known = BukkitBrigadierForwardingMapMock.INSTANCE;
    private Plugin plugin;

    public void newDispatcher() {
        known.clear();
    }

    @Override
    public void setCurrentContext(LifecycleEventOwner owner) {
        plugin = (Plugin) owner;
    }

    /** As on Paper, a label is taken from whoever has it, and an alias only if it is free. */
    @Override
    public Set<String> register(String label, String description, Collection<String> aliases, BasicCommand basic) {
        Command command = new BrigadierCommand(plugin, label, basic);
        known.put(label, command);
        known.put(plugin.namespace() + ":" + label, command);
        aliases.forEach(alias -> known.putIfAbsent(alias, command));
        return Set.of(label);
    }

    @Override
    public Set<String> register(
            PluginMeta meta, String label, String description, Collection<String> aliases, BasicCommand basic) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Set<String> register(
            LiteralCommandNode<CommandSourceStack> node, String description, Collection<String> aliases) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Set<String> register(
            PluginMeta meta,
            LiteralCommandNode<CommandSourceStack> node,
            String description,
            Collection<String> aliases) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Set<String> registerWithFlags(
            PluginMeta meta,
            LiteralCommandNode<CommandSourceStack> node,
            String description,
            Collection<String> aliases,
            Set<CommandRegistrationFlag> flags) {
        throw new UnsupportedOperationException();
    }

    @Override
    public CommandDispatcher<CommandSourceStack> getDispatcher() {
        throw new UnsupportedOperationException();
    }
}
