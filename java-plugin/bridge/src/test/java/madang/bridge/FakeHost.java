package madang.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import madang.bridge.contract.Client;
import madang.bridge.contract.Received;
import madang.bridge.contract.RecordingClient;
import madang.bridge.contract.WorldDriver;

/** The least that a server can be: some lists and a scoreboard, around the real bridge. */
class FakeHost implements Platform<FakePlayer>, WorldDriver {
    final List<String> log = new CopyOnWriteArrayList<>();
    final List<FakePlayer> online = new CopyOnWriteArrayList<>();
    private final List<String> console = new ArrayList<>();
    private final Map<String, Map<String, Integer>> scores = new HashMap<>();
    private final Set<List<Integer>> stone = new HashSet<>();
    Bridge<FakePlayer> bridge;

    static Host in(Path folder) {
        return new Host("Fake 1.0", folder, Set.of(Host.Ability.values()), true);
    }

    /** Returns whether Madang is running. */
    boolean tryStart(Path folder) {
        bridge = Bridge.start(in(folder), this).orElse(null);
        return bridge != null;
    }

    FakeHost start(Path folder) {
        if (!tryStart(folder)) {
            throw new AssertionError(log);
        }
        return this;
    }

    FakeHost startOn(Core core) {
        bridge = new Bridge<>(this, core);
        return this;
    }

    /** The log's warnings and errors. */
    List<String> complaints() {
        return log.stream()
                .filter(line -> line.startsWith("WARN") || line.startsWith("ERROR"))
                .toList();
    }

    @Override
    public FakePlayer join(String name, String locale, boolean operator) {
        FakePlayer player = new FakePlayer(this, name, operator);
        online.add(player);
        bridge.join(player, name, locale, RecordingClient.HOST);
        return player;
    }

    @Override
    public void tick() {
        bridge.tick();
    }

    @Override
    public void console(String line) {
        bridge.command(null, line);
    }

    @Override
    public List<String> consoleLines() {
        return console;
    }

    @Override
    public void addObjective(String name) {
        scores.put(name, new HashMap<>());
    }

    @Override
    public OptionalInt scoreOf(String objective, String holder) {
        long score = score(objective, holder);
        return score == NO_OBJECTIVE || score == NO_SCORE ? OptionalInt.empty() : OptionalInt.of((int) score);
    }

    @Override
    public void stopMadang() {
        bridge.close();
    }

    @Override
    public void close() {
        Optional.ofNullable(bridge).ifPresent(Bridge::close);
    }

    @Override
    public void log(LogLevel level, String line) {
        log.add(level + " " + line);
    }

    @Override
    public UUID id(FakePlayer player) {
        return player.id;
    }

    @Override
    public boolean hasPermission(FakePlayer player, Declarations.Permission permission) {
        return permission.everyone() || player.operator;
    }

    @Override
    public void readPose(FakePlayer player, Pose pose) {
        pose.eyes(-1, player.x, player.y + 1.62, player.z);
        pose.look(player.yaw, player.pitch);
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
        scores.getOrDefault(objective, new HashMap<>()).put(holder, value);
    }

    @Override
    public void sendMessage(FakePlayer player, String json) {
        player.messages().add(json);
    }

    @Override
    public void sendConsoleMessage(String json) {
        console.add(json);
    }

    @Override
    public void runCommand(String line) {
        console(line);
    }

    @Override
    public void showTitle(FakePlayer player, String title, String subtitle, int fadeIn, int stay, int fadeOut) {
        player.titles().add(title);
    }

    @Override
    public void clearTitle(FakePlayer player) {}

    @Override
    public void sendActionBar(FakePlayer player, String json) {}

    @Override
    public boolean isSidebarFree(FakePlayer player) {
        return !player.hasAnotherSidebar;
    }

    @Override
    public Sidebar showSidebar(FakePlayer player, String titleJson, Map<String, Integer> scores) {
        player.received().sidebar.putAll(scores);
        return player.received().sidebar::clear;
    }

    @Override
    public BossBar showBossBar(FakePlayer player, String json, float progress, BossBar.Color color) {
        player.bossBar = json;
        return new BossBar() {
            @Override
            public void update(String json, float progress, Color color) {
                player.bossBar = json;
            }

            @Override
            public void hide() {
                player.bossBar = null;
            }
        };
    }

    @Override
    public void playSound(FakePlayer player, String sound, float volume, float pitch) {
        player.sounds().add(sound);
    }

    @Override
    public void sendPayload(FakePlayer player, String channel, byte[] data) {
        player.received().payloads.add(channel + " " + new String(data, UTF_8));
    }

    @Override
    public void playMusic(FakePlayer player, String sound) {
        player.received().music.add(sound);
    }

    @Override
    public void stopMusic(FakePlayer player, String sound) {
        player.received().music.remove(sound);
    }

    @Override
    public void offerPack(FakePlayer player, UUID id, String url, String sha1, String prompt) {
        player.received().packs.put(id, new Received.Pack(url, sha1, false));
    }

    @Override
    public void removePack(FakePlayer player, UUID id) {
        player.received().packs.remove(id);
    }

    @Override
    public Screen showScreen(FakePlayer player, Wall wall) {
        return FakeScreen.show(player.received(), wall);
    }

    @Override
    public BlockKind blockAt(FakePlayer player, int x, int y, int z) {
        return stone.contains(List.of(x, y, z)) ? BlockKind.SOLID : BlockKind.AIR;
    }

    @Override
    public List<Cuboid> entitiesIn(FakePlayer player, Cuboid space) {
        return online.stream()
                .filter(other -> !other.equals(player))
                .map(at -> new Cuboid(at.x - 0.3, at.y, at.z - 0.3, at.x + 0.3, at.y + 1.8, at.z + 0.3))
                .toList();
    }

    @Override
    public void turn(FakePlayer player, float yaw, float pitch) {
        player.look(yaw, pitch);
    }

    @Override
    public void placeStone(int x, int y, int z) {
        stone.add(List.of(x, y, z));
    }

    @Override
    public void move(Client client, double x, double y, double z) {
        FakePlayer player = (FakePlayer) client;
        player.x = x;
        player.y = y;
        player.z = z;
    }

    @Override
    public float yawOf(Client client) {
        return ((FakePlayer) client).yaw;
    }

    @Override
    public void damage(Client client) {
        bridge.hurt((FakePlayer) client);
    }
}
