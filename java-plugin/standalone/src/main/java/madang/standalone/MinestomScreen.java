package madang.standalone;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import madang.bridge.PacketIds;
import madang.bridge.Screen;
import madang.bridge.Wall;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Metadata;
import net.minestom.server.entity.MetadataDef;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.play.DestroyEntitiesPacket;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;
import net.minestom.server.network.packet.server.play.MapDataPacket;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;

/** One player's screen, as packets alone. The server knows none of its entities, so a click on one does nothing. */
record MinestomScreen(Player viewer, Wall wall) implements Screen {
    static MinestomScreen show(Player viewer, Wall wall) {
        MinestomScreen screen = new MinestomScreen(viewer, wall);
        for (int tile = 0; tile < wall.tiles(); tile++) {
            int id = PacketIds.of(tile);
            ItemStack map = ItemStack.of(Material.FILLED_MAP).with(DataComponents.MAP_ID, id);
            screen.spawn(
                    id,
                    EntityType.GLOW_ITEM_FRAME,
                    new Pos(
                            wall.blockX(tile),
                            wall.blockY(tile),
                            wall.blockZ(tile),
                            wall.facing().yaw(),
                            0),
                    wall.facing().id(),
                    Map.of(MetadataDef.ItemFrame.ITEM.index(), Metadata.ItemStack(map)));
        }
        return screen;
    }

    @Override
    public void paint(int tile, int x, int y, int width, int height, byte[] colors) {
        var patch = new MapDataPacket.ColorContent((byte) width, (byte) height, (byte) x, (byte) y, colors);
        viewer.sendPacket(new MapDataPacket(PacketIds.of(tile), (byte) 0, true, false, List.of(), patch));
    }

    @Override
    public void addCatcher(double x, double y, double z) {
        Metadata.Entry<Float> size = Metadata.Float(CATCHER_SIZE);
        spawn(
                PacketIds.CATCHER,
                EntityType.INTERACTION,
                new Pos(x, y, z),
                0,
                Map.of(MetadataDef.Interaction.WIDTH.index(), size, MetadataDef.Interaction.HEIGHT.index(), size));
    }

    @Override
    public void removeCatcher() {
        viewer.sendPacket(new DestroyEntitiesPacket(PacketIds.CATCHER));
    }

    @Override
    public void hide() {
        viewer.sendPacket(new DestroyEntitiesPacket(
                IntStream.range(0, wall.tiles()).mapToObj(PacketIds::of).toList()));
    }

    private void spawn(int id, EntityType type, Pos at, int data, Map<Integer, Metadata.Entry<?>> metadata) {
        viewer.sendPacket(new SpawnEntityPacket(id, PacketIds.uuid(id), type, at, 0, data, Vec.ZERO));
        viewer.sendPacket(new EntityMetaDataPacket(id, metadata));
    }
}
