package madang.bridge.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** What people do on a host over several ticks. */
public record Scene(HostDriver host) {
    /** Longer than any countdown, and shorter than a ballot's or a turn's limit. */
    private static final int PATIENCE_TICKS = 400;

    private static final float[] SWINGS = {15, 30, 45, 30, 15, 0, 15, 30, 45, 30, 15, 0, 15, 30, 45, 30, 15, 0};

    /** Joins with an English client, and waits until Madang has heard of it. */
    public Client join(String name) {
        Client client = host.join(name, "en_us", false);
        pass(5);
        return client;
    }

    public void pass(int ticks) {
        for (int i = 0; i < ticks; i++) {
            host.tick();
        }
    }

    /** Ticks until something is so. */
    public void await(String what, BooleanSupplier condition) {
        for (int i = 0; i < PATIENCE_TICKS && !condition.getAsBoolean(); i++) {
            host.tick();
        }
        assertTrue(condition.getAsBoolean(), () -> "never happened: " + what);
    }

    /** The same, for what Madang does off the tick, which takes time however fast the ticks come. */
    public void awaitWork(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
        while (!condition.getAsBoolean() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            host.tick();
        }
        assertTrue(condition.getAsBoolean(), () -> "never happened: " + what);
    }

    /** Joins as {@link #join} does, or skips the test on a host whose driver has no screens or packs. */
    public RecordingClient joinRecording(String name) {
        Client client = join(name);
        assumeTrue(client instanceof RecordingClient, "this host's driver has no screens or packs");
        return (RecordingClient) client;
    }

    public void awaitScore(String objective, String holder, int value) {
        await(
                holder + " has " + value + " in " + objective,
                () -> host.scoreOf(objective, holder).equals(OptionalInt.of(value)));
    }

    public void awaitMessage(Client client, String text) {
        await(
                "a message with " + text,
                () -> Components.plain(client.messages()).contains(text));
    }

    public void nod(Client client) {
        swing(degrees -> client.look(0, degrees));
    }

    public void shake(Client client) {
        swing(degrees -> client.look(2 * degrees, 0));
    }

    /** Goes through the angles of a gesture, one a tick, between two spells of stillness. */
    void swing(Turn turn) {
        pass(20);
        for (float degrees : SWINGS) {
            turn.to(degrees);
            host.tick();
        }
        pass(20);
    }

    /** Waits for a button that stands for {@code command}, and presses it. */
    public void press(Client client, String command) {
        await("a button for " + command, () -> !buttons(client, command).isEmpty());
        JsonObject button = buttons(client, command).getLast();
        if (button.has("id")) {
            assertTrue(button.has("payload"), "a client drops a custom click that has no payload");
            client.click(button.get("id").getAsString());
        } else {
            client.command(button.get("command").getAsString().substring(1));
        }
        pass(2);
    }

    /** Opens a room of the word game, gathers the others by its button, and starts. */
    public void startWordGame(Client opener, Client... others) {
        opener.command("양세찬게임");
        for (Client other : others) {
            press(other, "ysc join");
        }
        opener.command("ysc start");
        pass(5);
    }

    private static List<JsonObject> buttons(Client client, String command) {
        return Components.clicks(client.messages()).stream()
                .filter(click -> click.toString().replace('/', ' ').contains(command))
                .toList();
    }

    interface Turn {
        void to(float degrees);
    }
}
