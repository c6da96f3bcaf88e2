package madang.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A host whose players are plain fields and whose scoreboard is a map of maps, around the real library. */
final class BenchHost implements Platform<BenchHost.Player>, AutoCloseable {
    private static final String NODS = "madang.nods";

    final Player[] players;
    final Bridge<Player> bridge;

    private final Path folder = Files.createTempDirectory("madang-bench");
    private final Map<String, Map<String, Integer>> scores = new HashMap<>();

    /** With {@code listened}, a datapack counts nods, so every player's pose is read. */
    BenchHost(int count, boolean listened, UnaryOperator<Core> around) throws IOException, InterruptedException {
        Native.load(folder);
        bridge = new Bridge<>(this, around.apply(NativeCore.start(new Host("Bench", folder, Set.of()), this)));
        players = new Player[count];
        for (int i = 0; i < count; i++) {
            players[i] = new Player();
            bridge.join(players[i], "Player" + i, "en_us");
        }
        if (listened) {
            scores.put(NODS, new HashMap<>());
            IntStream.range(0, count).forEach(i -> setScore(NODS, "Player" + i, 0));
        }
        // Storage answers about everyone who joined.
        for (int tick = 0; tick < 50; tick++) {
            bridge.tick();
            Thread.sleep(10);
        }
        // Were the figure taken with nobody listened to, it would be too good.
        if (listened) {
            requireHeard(players[count - 1]);
        }
    }

    private void requireHeard(Player player) {
        for (int tick = 0; tick < 40; tick++) {
            player.pitch = tick < 12 ? 15 * (3 - Math.abs(tick % 6 - 3)) : 0;
            bridge.tick();
        }
        if (!scores.get(NODS).containsValue(1)) {
            throw new IllegalStateException("a nod went unheard");
        }
    }

    @Override
    public void close() throws IOException {
        bridge.close();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    @Override
    public void log(LogLevel level, String line) {
        if (level.compareTo(LogLevel.WARN) >= 0) {
            System.err.println(line);
        }
    }

    @Override
    public UUID id(Player player) {
        return player.id;
    }

    @Override
    public boolean hasPermission(Player player, Declarations.Permission permission) {
        return permission.everyone();
    }

    @Override
    public void readPose(Player player, Pose pose) {
        pose.eyes(player.world, player.x, player.y, player.z);
        pose.look(player.yaw, player.pitch);
        pose.motion(player.riding, player.sprinting);
    }

    @Override
    public long score(String objective, String holder) {
        Map<String, Integer> holders = scores.get(objective);
        if (holders == null) {
            return NO_OBJECTIVE;
        }
        Integer score = holders.get(holder);
        return score == null ? NO_SCORE : score;
    }

    @Override
    public void setScore(String objective, String holder, int value) {
        scores.get(objective).put(holder, value);
    }

    @Override
    public void sendMessage(Player player, String json) {}

    @Override
    public void sendConsoleMessage(String json) {}

    @Override
    public void showTitle(Player player, String title, String subtitle, int fadeIn, int stay, int fadeOut) {}

    @Override
    public void clearTitle(Player player) {}

    @Override
    public void sendActionBar(Player player, String json) {}

    @Override
    public BossBar showBossBar(Player player, String json, float progress, BossBar.Color color) {
        throw new UnsupportedOperationException("nobody plays here");
    }

    @Override
    public void playSound(Player player, String sound, float volume, float pitch) {}

    static final class Player {
        final UUID id = UUID.randomUUID();
        int world;
        double x;
        double y;
        double z;
        float yaw;
        float pitch;
        boolean riding;
        boolean sprinting;
    }
}
