package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import madang.bridge.contract.Received;
import madang.bridge.contract.RecordingClient;

/** A player of a {@link FakeHost}. */
final class FakePlayer implements RecordingClient {
    final UUID id;
    final boolean operator;
    double x = 0.5;
    double y = 64;
    double z = 0.5;
    float yaw;
    float pitch;
    String bossBar;
    boolean hasAnotherSidebar;

    private final FakeHost host;
    private final Received received = new Received();

    FakePlayer(FakeHost host, String name, boolean operator) {
        this.host = host;
        this.id = UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
        this.operator = operator;
    }

    @Override
    public void look(float yaw, float pitch) {
        this.yaw = yaw;
        this.pitch = pitch;
    }

    @Override
    public void teleport(float yaw, float pitch) {
        look(yaw, pitch);
        host.bridge.jumped(this);
    }

    @Override
    public void chat(String text) {
        Delivery delivery = host.bridge.route(this, text);
        if (delivery.hidden()) {
            return;
        }
        host.consoleLines().add(text);
        for (FakePlayer reader : host.online) {
            if (!delivery.hiddenFrom().contains(reader.id)) {
                reader.received.messages.add(new JsonPrimitive(text).toString());
            }
        }
    }

    @Override
    public void command(String line) {
        host.bridge.command(this, line);
    }

    @Override
    public List<String> complete(String line) {
        return host.bridge.complete(this, line);
    }

    @Override
    public void click(String key) {
        host.bridge.click(this, key);
    }

    @Override
    public void payload(String channel, byte[] data) {
        host.bridge.payload(this, channel, data);
    }

    @Override
    public void swing() {
        host.bridge.press(this);
    }

    @Override
    public void attack(int entity) {
        swing();
    }

    @Override
    public void interact(int entity) {
        host.bridge.press(this);
    }

    @Override
    public void answerPack(UUID pack, String status) {
        host.bridge.pack(this, pack, status);
    }

    @Override
    public void quit() {
        host.online.remove(this);
        host.bridge.quit(this);
    }

    @Override
    public Received received() {
        return received;
    }

    @Override
    public Optional<String> bossBar() {
        return Optional.ofNullable(bossBar);
    }
}
