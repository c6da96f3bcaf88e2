package madang.minecraft.server;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import madang.bridge.PacketIds;
import madang.bridge.Screen;
import madang.bridge.Wall;
import net.minecraft.core.component.DataComponents;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.protocol.game.ClientboundAddEntityPacket;
import net.minecraft.network.protocol.game.ClientboundMapItemDataPacket;
import net.minecraft.network.protocol.game.ClientboundRemoveEntitiesPacket;
import net.minecraft.network.protocol.game.ClientboundSetEntityDataPacket;
import net.minecraft.network.syncher.EntityDataSerializers;
import net.minecraft.network.syncher.SynchedEntityData.DataValue;
import net.minecraft.resources.Identifier;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.saveddata.maps.MapId;
import net.minecraft.world.level.saveddata.maps.MapItemSavedData.MapPatch;
import net.minecraft.world.phys.Vec3;

/** One player's screen, as packets alone. The server knows none of its entities, so a click on one does nothing. */
final class ModScreen implements Screen {
    // The protocol's numbers for an entity's fields. Minecraft's own constants for them are private.
    private static final int FRAME_ITEM = 9;
    private static final int INTERACTION_WIDTH = 8;
    private static final int INTERACTION_HEIGHT = 9;

    private final ModPlayer viewer;
    private final Wall wall;
    private Runnable sendCatcher = () -> {};

    ModScreen(ModPlayer viewer, Wall wall) {
        this.viewer = viewer;
        this.wall = wall;
        sendEntities();
        viewer.afterRespawn(this::sendEntities);
    }

    @Override
    public void paint(int tile, int x, int y, int width, int height, byte[] colors) {
        MapId map = new MapId(PacketIds.of(tile));
        MapPatch patch = new MapPatch(x, y, width, height, colors);
        viewer.connection()
                .send(new ClientboundMapItemDataPacket(map, (byte) 0, true, Optional.empty(), Optional.of(patch)));
    }

    @Override
    public void addCatcher(double x, double y, double z) {
        List<DataValue<?>> size = List.of(
                new DataValue<>(INTERACTION_WIDTH, EntityDataSerializers.FLOAT, CATCHER_SIZE),
                new DataValue<>(INTERACTION_HEIGHT, EntityDataSerializers.FLOAT, CATCHER_SIZE));
        sendCatcher = () -> spawn(PacketIds.CATCHER, "minecraft:interaction", x, y, z, 0, 0, size);
        sendCatcher.run();
    }

    @Override
    public void removeCatcher() {
        sendCatcher = () -> {};
        viewer.connection().send(new ClientboundRemoveEntitiesPacket(PacketIds.CATCHER));
    }

    @Override
    public void hide() {
        viewer.afterRespawn(() -> {});
        int[] frames = IntStream.range(0, wall.tiles()).map(PacketIds::of).toArray();
        viewer.connection().send(new ClientboundRemoveEntitiesPacket(frames));
    }

    /** A client that still has one of them replaces it. */
    private void sendEntities() {
        for (int tile = 0; tile < wall.tiles(); tile++) {
            ItemStack map = Items.FILLED_MAP.getDefaultInstance();
            map.set(DataComponents.MAP_ID, new MapId(PacketIds.of(tile)));
            spawn(
                    PacketIds.of(tile),
                    "minecraft:glow_item_frame",
                    wall.blockX(tile),
                    wall.blockY(tile),
                    wall.blockZ(tile),
                    wall.facing().yaw(),
                    wall.facing().id(),
                    List.of(new DataValue<>(FRAME_ITEM, EntityDataSerializers.ITEM_STACK, map)));
        }
        sendCatcher.run();
    }

    private void spawn(
            int id, String kind, double x, double y, double z, float yaw, int data, List<DataValue<?>> fields) {
        // By name, since 26.2 moved the constants to another class.
        EntityType<?> type = BuiltInRegistries.ENTITY_TYPE.getValue(Identifier.parse(kind));
        viewer.connection()
                .send(new ClientboundAddEntityPacket(
                        id, PacketIds.uuid(id), x, y, z, 0, yaw, type, data, Vec3.ZERO, 0));
        viewer.connection().send(new ClientboundSetEntityDataPacket(id, fields));
    }
}
