package madang.minecraft.fake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import madang.bridge.Wall;
import madang.bridge.contract.Received;
import net.minecraft.core.component.DataComponentType;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.protocol.game.ClientboundAddEntityPacket;
import net.minecraft.network.protocol.game.ClientboundSetEntityDataPacket;
import net.minecraft.network.syncher.SynchedEntityData.DataValue;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.saveddata.maps.MapId;

/** Reads a screen's entities from their packets, as a client does. */
final class FakeEntities {
    private static final Map<String, EntityType<?>> TYPES =
            Map.of("minecraft:glow_item_frame", new EntityType<>(), "minecraft:interaction", new EntityType<>());
    private static final Map<Integer, Wall.Facing> FACINGS =
            Map.of(2, Wall.Facing.NORTH, 3, Wall.Facing.SOUTH, 4, Wall.Facing.WEST, 5, Wall.Facing.EAST);

    private final Map<Integer, ClientboundAddEntityPacket> added = new HashMap<>();

    static {
        BuiltInRegistries.ENTITY_TYPE = id -> TYPES.get(id.id());
        Items.FILLED_MAP = new Item() {
            @Override
            public ItemStack getDefaultInstance() {
                return new FilledMap();
            }
        };
    }

    void add(ClientboundAddEntityPacket entity) {
        added.put(entity.id(), entity);
    }

    void describe(ClientboundSetEntityDataPacket data, Received into) {
        ClientboundAddEntityPacket at = added.get(data.id());
        Map<Integer, Object> fields = data.values().stream().collect(Collectors.toMap(DataValue::id, DataValue::value));
        if (at.type().equals(TYPES.get("minecraft:interaction"))) {
            into.boxes.put(
                    at.id(), new Received.Box(at.x(), at.y(), at.z(), (Float) fields.get(8), (Float) fields.get(9)));
        } else if (at.type().equals(TYPES.get("minecraft:glow_item_frame"))) {
            assertEquals(FACINGS.get(at.data()).yaw(), at.yaw());
            int map = ((FilledMap) fields.get(9)).map.id();
            into.frames.put(
                    at.id(), new Received.Frame((int) at.x(), (int) at.y(), (int) at.z(), FACINGS.get(at.data()), map));
        }
    }

    private static final class FilledMap extends ItemStack {
        MapId map;

        @Override
        public <T> T set(DataComponentType<T> type, T value) {
            map = (MapId) value;
            return null;
        }
    }
}
