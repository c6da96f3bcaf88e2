package madang.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.papermc.paper.chat.ChatRenderer;
import io.papermc.paper.connection.PlayerGameConnection;
import io.papermc.paper.dialog.DialogResponseView;
import io.papermc.paper.event.player.AsyncChatEvent;
import io.papermc.paper.event.player.PlayerCustomClickEvent;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import madang.bridge.contract.Client;
import net.kyori.adventure.chat.SignedMessage;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.api.BinaryTagHolder;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.kyori.adventure.title.Title;
import org.bukkit.event.Event;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;
import org.mockbukkit.mockbukkit.sound.AudioExperience;

/** A MockBukkit player, who also posts the events that MockBukkit does not, in the order of Paper's own source. */
final class PaperClient implements Client {
    final PlayerMock player;
    private final ServerMock server;
    private final List<String> messages = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();

    PaperClient(ServerMock server, String name, String locale, boolean operator) {
        this.server = server;
        player = new PlayerMock(server, name, UUID.nameUUIDFromBytes(name.getBytes(UTF_8))) {
            @Override
            public void showTitle(Title title) {
                titles.add(json(title.title()));
            }
        };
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
        var modern = new AsyncChatEvent(
                true,
                player,
                new HashSet<>(legacy.getRecipients()),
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
    public void quit() {
        player.disconnect();
    }

    @Override
    public List<String> messages() {
        Stream.generate(player::nextComponentMessage)
                .takeWhile(message -> message != null)
                .forEach(message -> messages.add(json(message)));
        return messages;
    }

    @Override
    public List<String> titles() {
        return titles;
    }

    @Override
    public List<String> sounds() {
        return player.getHeardSounds().stream().map(AudioExperience::getSound).toList();
    }

    @Override
    public Optional<String> bossBar() {
        return player.getBossBars().stream().map(bar -> json(bar.name())).findAny();
    }

    private void postAsync(Event event) {
        CompletableFuture.runAsync(() -> server.getPluginManager().callEvent(event))
                .join();
    }

    private static String json(Component component) {
        return GsonComponentSerializer.gson().serialize(component);
    }
}
