package madang.paper;

import static madang.bridge.contract.Components.plain;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.destroystokyo.paper.event.player.PlayerStartSpectatingEntityEvent;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import madang.bridge.contract.Received;
import madang.bridge.contract.Scene;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.entity.GlowItemFrame;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.ItemFrame;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.hanging.HangingBreakEvent.RemoveCause;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.ArrowMock;
import org.mockbukkit.mockbukkit.entity.ItemMock;

/** A screen's entities are real on Paper, and the rest of the world must not notice them. */
@SuppressWarnings({"deprecation", "removal"}) // Only the server is meant to make these events.
class ScreenInTheWorldTest {
    @AutoClose
    private final PaperDriver paper = new PaperDriver().enable();

    private final Scene scene = new Scene(paper);
    private PaperClient alex;
    private PaperClient steve;

    @Test
    void aNodCountsRightAfterALeftClick() {
        paper.addObjective("madang.nods");
        sitDown("vanilla");
        scene.pass(20);

        for (float pitch : new float[] {15, 30, 45, 30, 15, 0, 15, 30, 45, 30, 15, 0}) {
            paper.world.getEntitiesByClass(Interaction.class).stream()
                    .filter(alex.player::canSee)
                    .findAny()
                    .ifPresent(catcher -> alex.attack(catcher.getEntityId()));
            alex.look(0, pitch);
            scene.pass(1);
        }

        scene.awaitScore("madang.nods", "Alex", 1);
        assertTrue(isStevesTurn());
    }

    @Test
    void droppingAnItemIsNoClick() {
        sitDown("vanilla");

        var item = new ItemMock(paper.server, UUID.randomUUID(), ItemStack.of(Material.DIRT));
        new PlayerDropItemEvent(alex.player, item).callEvent();
        alex.swing();
        scene.pass(5);
        assertFalse(isStevesTurn());

        alex.swing();
        scene.await("the next turn", this::isStevesTurn);
    }

    @Test
    void aScreenIsNotBrokenShotOrSpectated() {
        sitDown("vanilla");
        ItemFrame frame = seenByAlex(ItemFrame.class);
        var arrow = new ArrowMock(paper.server, UUID.randomUUID());

        assertFalse(new HangingBreakEvent(frame, RemoveCause.ENTITY).callEvent());
        assertFalse(new ProjectileHitEvent(arrow, frame, null, null).callEvent());
        assertTrue(new ProjectileHitEvent(arrow, steve.player, null, null).callEvent());
        Entity catcher = seenByAlex(Interaction.class);
        assertFalse(new PlayerStartSpectatingEntityEvent(alex.player, alex.player, catcher).callEvent());
        assertTrue(new PlayerStartSpectatingEntityEvent(alex.player, alex.player, steve.player).callEvent());
    }

    @Test
    void aRealFrameStaysUpUnderAScreenAndTheNextScreenAvoidsIt() {
        sitDown("vanilla");
        Location at = seenByAlex(ItemFrame.class).getLocation();
        ItemFrame real = paper.world.spawn(at, GlowItemFrame.class, frame -> {
            frame.setFacingDirection(BlockFace.NORTH, true);
            frame.setVisibleByDefault(false);
        });

        assertFalse(new HangingBreakEvent(real, RemoveCause.PHYSICS).callEvent());
        assertTrue(new HangingBreakEvent(real, RemoveCause.ENTITY).callEvent());

        alex.command("madang screen");
        scene.pass(1);
        scene.awaitWork("a screen", () -> alex.received().frames.size() == 12);
        assertTrue(new HangingBreakEvent(real, RemoveCause.PHYSICS).callEvent());
    }

    @Test
    void noChunkIsLoadedForAScreen() {
        sitDown("vanilla");
        paper.move(alex, 8.5, 100, 14.5);

        alex.command("madang screen");
        scene.pass(1);

        scene.awaitWork("a screen", () -> alex.received().frames.size() == 12);
        assertTrue(alex.received().wall().stream().allMatch(frame -> frame.z() < 16));
        assertEquals(List.of(), paper.complaints);
    }

    @Test
    void aBedrockPlayerGetsFilledMapsThatKeepTheirPictureAndIsToldWhatWorks() {
        sitDown("Geyser");
        assertEquals(Material.FILLED_MAP, seenByAlex(ItemFrame.class).getItem().getType());
        assertTrue(plain(alex.messages()).contains("Bedrock"));
        assertFalse(plain(steve.messages()).contains("Bedrock"));

        Received.Frame frame = alex.received().wall().getFirst();
        byte[] picture = alex.received().map(frame.map()).clone();
        alex.player.sendMap(paper.server.getMap(frame.map()));
        steve.player.sendMap(paper.server.getMap(frame.map()));

        assertFalse(Arrays.equals(new byte[picture.length], picture));
        assertArrayEquals(picture, alex.received().map(frame.map()));
        assertArrayEquals(new byte[picture.length], steve.received().map(frame.map()));
    }

    private void sitDown(String brand) {
        alex = new PaperClient(paper.server, "Alex", "en_us", false, brand);
        steve = paper.join("Steve", "en_us", false);
        paper.move(alex, 8.5, 100, 8.5);
        paper.move(steve, 8.5, 112, 8.5);
        scene.pass(5);
        alex.command("omok turn=0");
        scene.press(steve, "omok join");
        scene.awaitWork("a catcher", () -> !alex.received().boxes.isEmpty());
    }

    private <T extends Entity> T seenByAlex(Class<T> type) {
        return paper.world.getEntitiesByClass(type).stream()
                .filter(alex.player::canSee)
                .findFirst()
                .orElseThrow();
    }

    private boolean isStevesTurn() {
        return plain(steve.bossBar().stream().toList()).contains("Your move");
    }
}
