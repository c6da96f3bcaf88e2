package madang.paper;

import static madang.bridge.Wall.TILE_SIZE;

import io.papermc.paper.datacomponent.DataComponentTypes;
import io.papermc.paper.datacomponent.item.MapId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.map.MapCanvas;
import org.bukkit.map.MapRenderer;
import org.bukkit.map.MapView;
import org.bukkit.persistence.PersistentDataType;

/**
 * The few maps that every screen shares. Their ids are saved with the main world, as the maps are: in the plugin's
 * folder they would outlive a reset of the world, and then name players' own maps.
 */
final class PaperMaps extends MapRenderer {
    private static final NamespacedKey IDS = new NamespacedKey("madang", "screen_maps_v1");
    private static final byte[] BLANK = new byte[TILE_SIZE * TILE_SIZE];

    private final Server server;
    private final World home;
    private final List<MapView> maps = new ArrayList<>();
    /** Blank except inside {@link #send}, so that someone who holds one of these maps sees nobody's cards. */
    private byte[] sending = BLANK;
    /** What each Bedrock player's own tiles show, since Paper draws a filled map again whenever it likes. */
    private final Map<UUID, Map<Integer, byte[]>> bedrockPixels = new HashMap<>();

    PaperMaps(Server server) {
        // A buffer for each player: a packet is written after `sendMap` returns, and a shared one would have changed.
        super(true);
        this.server = server;
        home = server.getWorlds().getFirst();
    }

    /** Geyser names itself as the client. */
    static boolean isBedrock(Player player) {
        return "Geyser".equals(player.getClientBrandName());
    }

    /** Takes up the maps of earlier runs. One that a crash lost is forgotten now, before its id is given to another. */
    void open() {
        int[] stored = home.getPersistentDataContainer().get(IDS, PersistentDataType.INTEGER_ARRAY);
        if (stored != null) {
            Arrays.stream(stored)
                    .mapToObj(server::getMap)
                    .filter(Objects::nonNull)
                    .forEach(this::adopt);
            store();
        }
    }

    void close() {
        maps.forEach(map -> map.removeRenderer(this));
    }

    /**
     * What a tile's frame holds. A client draws the map of any item that names one. Were it a filled map, Paper would
     * send it to every viewer again whenever it changed for one. Geyser draws no other, though.
     */
    ItemStack item(Player viewer, int tile) {
        ItemStack item = ItemStack.of(isBedrock(viewer) ? Material.FILLED_MAP : Material.PAPER);
        item.setData(DataComponentTypes.MAP_ID, MapId.mapId(map(tile).getId()));
        return item;
    }

    void send(Player viewer, int tile, byte[] colors) {
        if (isBedrock(viewer)) {
            bedrockPixels
                    .computeIfAbsent(viewer.getUniqueId(), id -> new HashMap<>())
                    .put(map(tile).getId(), colors);
        }
        sending = colors;
        try {
            viewer.sendMap(map(tile));
        } finally {
            sending = BLANK;
        }
    }

    /** The viewer's screen has gone. */
    void forget(Player viewer) {
        bedrockPixels.remove(viewer.getUniqueId());
    }

    @Override
    @SuppressWarnings("deprecation") // Its successor takes an RGB colour, and looks for the map colour that we have.
    public void render(MapView map, MapCanvas canvas, Player viewer) {
        byte[] colors =
                bedrockPixels.getOrDefault(viewer.getUniqueId(), Map.of()).getOrDefault(map.getId(), sending);
        for (int at = 0; at < colors.length; at++) {
            canvas.setPixel(at % TILE_SIZE, at / TILE_SIZE, colors[at]);
        }
    }

    private MapView map(int tile) {
        while (maps.size() <= tile) {
            adopt(server.createMap(home));
            store();
        }
        return maps.get(tile);
    }

    private void adopt(MapView map) {
        map.getRenderers().forEach(map::removeRenderer);
        map.addRenderer(this);
        maps.add(map);
    }

    private void store() {
        int[] ids = maps.stream().mapToInt(MapView::getId).toArray();
        home.getPersistentDataContainer().set(IDS, PersistentDataType.INTEGER_ARRAY, ids);
    }
}
