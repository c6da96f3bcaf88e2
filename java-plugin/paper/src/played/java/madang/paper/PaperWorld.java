package madang.paper;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.GlowItemFrame;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.GlowItemFrameMock;
import org.mockbukkit.mockbukkit.entity.InteractionMock;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** A world whose frames and interactions can be hidden by default, which MockBukkit's own cannot. */
final class PaperWorld extends WorldMock {
    final Set<UUID> hiddenByDefault = new HashSet<>();
    private final ServerMock server;

    PaperWorld(ServerMock server) {
        this.server = server;
    }

    @Override
    public <T extends Entity> T spawn(Location at, Class<T> type, Consumer<? super T> prepare) {
        UUID id = UUID.randomUUID();
        Consumer<Boolean> visibility = visible -> {
            if (!visible) {
                hiddenByDefault.add(id);
            }
        };
        EntityMock entity = type == GlowItemFrame.class
                ? new GlowItemFrameMock(server, id) {
                    private ItemStack item;

                    // MockBukkit's copy of an item loses its components.
                    @Override
                    public void setItem(ItemStack item, boolean playSound) {
                        this.item = item;
                    }

                    @Override
                    public ItemStack getItem() {
                        return item;
                    }

                    @Override
                    public void setVisibleByDefault(boolean visible) {
                        visibility.accept(visible);
                    }
                }
                : new InteractionMock(server, id) {
                    @Override
                    public void setVisibleByDefault(boolean visible) {
                        visibility.accept(visible);
                    }
                };
        entity.setLocation(at);
        prepare.accept(type.cast(entity));
        server.registerEntity(entity);
        return type.cast(entity);
    }
}
