package madang.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import madang.bridge.contract.Client;
import madang.bridge.contract.WorldDriver;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Assumptions;

/** The whole standalone server in this process, with no socket, ticked by hand. */
final class MinestomDriver implements WorldDriver {
    private static final Pattern SCORE = Pattern.compile(" has (-?\\d+) \\[");

    private final PrintStream stdout = System.out;
    private final ByteArrayOutputStream console = new ByteArrayOutputStream();
    private final Server server;

    MinestomDriver(Path folder, String... flags) throws StartException {
        System.setOut(new PrintStream(console, true, UTF_8));
        server = new Server(Options.parse(Stream.concat(Stream.of("--dir", folder.toString()), Stream.of(flags))
                .toList()));
        MinecraftServer.process().dispatcher().start();
    }

    @Override
    public Client join(String name, String locale, boolean operator) {
        return new MinestomClient(name, locale, operator);
    }

    @Override
    public void tick() {
        MinecraftServer.process().ticker().tick(System.nanoTime());
    }

    @Override
    public void console(String line) {
        MinecraftServer.getCommandManager().executeServerCommand(line);
    }

    @Override
    public List<String> consoleLines() {
        return console.toString(UTF_8).lines().toList();
    }

    @Override
    public void addObjective(String name) {
        console("scoreboard objectives add " + name + " dummy");
    }

    @Override
    public void setScore(String objective, String holder, int value) {
        console("scoreboard players set " + holder + " " + objective + " " + value);
    }

    @Override
    public OptionalInt scoreOf(String objective, String holder) {
        console.reset();
        console("scoreboard players get " + holder + " " + objective);
        Matcher reply = SCORE.matcher(console.toString(UTF_8));
        return reply.find() ? OptionalInt.of(Integer.parseInt(reply.group(1))) : OptionalInt.empty();
    }

    @Override
    public void stopMadang() {
        server.close();
    }

    @Override
    public void close() {
        server.close();
        System.setOut(stdout);
    }

    @Override
    public void placeStone(int x, int y, int z) {
        MinecraftServer.getInstanceManager().getInstances().iterator().next().setBlock(x, y, z, Block.STONE);
    }

    @Override
    public void move(Client client, double x, double y, double z) {
        Player player = ((MinestomClient) client).getPlayer();
        player.teleport(player.getPosition().withCoord(x, y, z)).join();
    }

    @Override
    public float yawOf(Client client) {
        return ((MinestomClient) client).yaw;
    }

    @Override
    public void damage(Client client) {
        Assumptions.abort("nothing hurts a player in the yard");
    }
}
