package madang.paper;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.entity.GlowItemFrame;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.BoundingBox;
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

                    // A sixteenth of a block thick, on the far side of its block.
                    @Override
                    public BoundingBox getBoundingBox() {
                        return BoundingBox.of(getLocation().getBlock()).expand(getFacing(), -15 / 16.0);
                    }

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
                    public BoundingBox getBoundingBox() {
                        return BoundingBox.of(getLocation().add(0, 1, 0), 1, 1, 1);
                    }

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

    /** Paper would load the chunk, and the tick would wait for it. */
    @Override
    public Material getType(int x, int y, int z) {
        assertTrue(isChunkLoaded(x >> 4, z >> 4), "a chunk was loaded");
        return y < getMinHeight() ? Material.VOID_AIR : getBlockAt(x, y, z).getType();
    }

    @Override
    public Collection<Entity> getNearbyEntities(BoundingBox within) {
        return getEntities().stream()
                .filter(entity -> entity.getBoundingBox().overlaps(within))
                .toList();
    }
}
