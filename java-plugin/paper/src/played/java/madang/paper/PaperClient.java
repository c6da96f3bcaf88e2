package madang.paper;

import static org.junit.jupiter.api.Assertions.assertFalse;

import io.papermc.paper.chat.ChatRenderer;
import io.papermc.paper.connection.PlayerGameConnection;
import io.papermc.paper.dialog.DialogResponseView;
import io.papermc.paper.event.player.AsyncChatEvent;
import io.papermc.paper.event.player.PlayerArmSwingEvent;
import io.papermc.paper.event.player.PlayerCustomClickEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import madang.bridge.contract.Received;
import madang.bridge.contract.RecordingClient;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.chat.SignedMessage;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.api.BinaryTagHolder;
import net.kyori.adventure.text.Component;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Interaction;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerResourcePackStatusEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.util.Vector;
import org.mockbukkit.mockbukkit.ServerMock;

/** A MockBukkit player, who also posts the events that MockBukkit does not, in the order of Paper's own source. */
final class PaperClient implements RecordingClient {
    final PaperPlayer player;
    private final ServerMock server;

    PaperClient(ServerMock server, String name, String locale, boolean operator) {
        this(server, name, locale, operator, "vanilla");
    }

    PaperClient(ServerMock server, String name, String locale, boolean operator, String brand) {
        this.server = server;
        player = new PaperPlayer(server, name);
        player.brand = brand;
        server.addPlayer(player);
        player.setOp(operator);
        player.setLocale(Locale.forLanguageTag(locale.replace('_', '-')));
    }

    @Override
    public void look(float yaw, float pitch) {
        player.setRotation(yaw, pitch);
    }

    @Override
    public void teleport(float yaw, float pitch) {
        player.teleport(player.getLocation().setRotation(yaw, pitch));
    }

    /** As Paper's {@code ChatProcessor}: the legacy event's outcome is the modern one's start. */
    @Override
    @SuppressWarnings("deprecation")
    public void chat(String text) {
        var legacy = new AsyncPlayerChatEvent(true, player, text, new HashSet<>(server.getOnlinePlayers()));
        postAsync(legacy);
        Set<Audience> viewers = new HashSet<>(legacy.getRecipients());
        viewers.add(server.getConsoleSender());
        var modern = new AsyncChatEvent(
                true,
                player,
                viewers,
                ChatRenderer.defaultRenderer(),
                Component.text(legacy.getMessage()),
                Component.text(text),
                SignedMessage.system(text, null));
        modern.setCancelled(legacy.isCancelled());
        postAsync(modern);
        if (!modern.isCancelled()) {
            // Whatever was done to the message, the signed original goes to each viewer.
            modern.viewers().forEach(viewer -> viewer.sendMessage(Component.text(text)));
        }
    }

    @Override
    public void command(String line) {
        server.getCommandMap().dispatch(player, line);
    }

    @Override
    public List<String> complete(String line) {
        return server.getCommandMap().tabComplete(player, line);
    }

    @Override
    public void click(String key) {
        var connection = (PlayerGameConnection) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {PlayerGameConnection.class},
                (self, getPlayer, none) -> player);
        server.getPluginManager().callEvent(new PlayerCustomClickEvent(Key.key(key), connection) {
            @Override
            public BinaryTagHolder getTag() {
                return BinaryTagHolder.binaryTagHolder("{v:1}");
            }

            @Override
            public DialogResponseView getDialogResponseView() {
                return null;
            }
        });
    }

    @Override
    @SuppressWarnings("deprecation")
    public void payload(String channel, byte[] data) {
        server.getMessenger().dispatchIncomingMessage(player, channel, data);
    }

    @Override
    public void swing() {
        new PlayerArmSwingEvent(player, EquipmentSlot.HAND).callEvent();
    }

    /** As {@code Player.attack} in creative mode, which first lets an interaction entity take the blow. */
    @Override
    @SuppressWarnings({"deprecation", "removal"}) // Only the server is meant to make the event.
    public void attack(int entity) {
        Entity target = find(entity);
        boolean willAttack = !(target instanceof Interaction);
        if (!willAttack) {
            DamageSource source = DamageSource.builder(DamageType.GENERIC).build();
            var blow = new EntityDamageByEntityEvent(player, target, DamageCause.ENTITY_ATTACK, source, 1);
            assertFalse(blow.callEvent(), "a plugin that protects land would answer this click");
        }
        if (new PrePlayerAttackEntityEvent(player, target, willAttack).callEvent() && willAttack) {
            target.remove();
        }
        swing();
    }

    /** As on 1.21.11, where a right click is two packets. */
    @Override
    public void interact(int entity) {
        assertFalse(new PlayerInteractAtEntityEvent(player, find(entity), new Vector()).callEvent(), "it was used");
        assertFalse(new PlayerInteractEntityEvent(player, find(entity)).callEvent(), "the held item was used");
    }

    @Override
    public void answerPack(UUID id, String status) {
        new PlayerResourcePackStatusEvent(player, id, PlayerResourcePackStatusEvent.Status.valueOf(status)).callEvent();
    }

    @Override
    public void quit() {
        player.disconnect();
    }

    @Override
    public Received received() {
        Received received = player.received();
        Objective shown = player.getScoreboard().getObjective(DisplaySlot.SIDEBAR);
        received.sidebar.clear();
        if (shown != null) {
            for (String name : holdersOf(shown)) {
                received.sidebar.put(name, shown.getScore(name).getScore());
            }
        }
        return received;
    }

    @Override
    public Optional<String> bossBar() {
        return player.getBossBars().stream()
                .map(bar -> PaperPlayer.json(bar.name()))
                .findAny();
    }

    /** MockBukkit's {@code getEntries} lists only the members of teams. */
    private static List<String> holdersOf(Objective objective) {
        try {
            Field scores = objective.getClass().getDeclaredField("scores");
            scores.setAccessible(true);
            Map<?, ?> byHolder = (Map<?, ?>) scores.get(objective);
            return byHolder.keySet().stream().map(String::valueOf).toList();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("MockBukkit keeps its scores elsewhere now", e);
        }
    }

    private Entity find(int id) {
        return player.getWorld().getEntities().stream()
                .filter(entity -> entity.getEntityId() == id)
                .findAny()
                .orElseThrow();
    }

    private void postAsync(Event event) {
        CompletableFuture.runAsync(() -> server.getPluginManager().callEvent(event))
                .join();
    }
}
