package madang.bridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import madang.bridge.Roster.Visit;
import org.jspecify.annotations.Nullable;

/** The reused buffer that carries a tick's poses and scores, laid out as {@code madang.h} says. */
final class Frame<P> {
    private static final short HEADER_SIZE = 24;
    private static final short POSE_SIZE = 40;
    private static final short SCORE_SIZE = 8;
    private static final int NO_OBJECTIVE = 0;
    private static final int UNSET = 1;
    private static final int SET = 2;
    /** No reading equals this, so the next one is written. */
    private static final long UNWRITTEN = Platform.NO_OBJECTIVE + 1;

    private final Platform<P> platform;
    private final Roster<P> roster;
    private final Failures failures;
    private final Pose pose = new Pose();
    private final List<@Nullable Visit<P>> visits = new ArrayList<>();
    private List<UUID> players = List.of();
    private Cell[] cells = {};
    /** What the buffer holds for each cell. */
    private long[] scores = {};

    private int rosterChanges;
    private ByteBuffer buffer = allocate(HEADER_SIZE);

    Frame(Platform<P> platform, Roster<P> roster, Failures failures) {
        this.platform = platform;
        this.roster = roster;
        this.failures = failures;
        layOut();
    }

    void watchPoses(List<UUID> watched) {
        Set<UUID> before = new HashSet<>(players);
        for (UUID player : watched) {
            Visit<P> visit = roster.find(player);
            if (visit != null && !before.contains(player)) {
                // A fight from before anyone listened is not one "since the last tick".
                visit.takeMarks();
            }
        }
        players = watched;
        findPlayers();
        layOut();
    }

    void watchScores(List<Cell> watched) {
        cells = watched.toArray(Cell[]::new);
        layOut();
    }

    /** Reads everything that is watched. Allocates nothing. */
    ByteBuffer fill(long now) {
        if (rosterChanges != roster.changes()) {
            findPlayers();
        }
        buffer.putLong(16, now);
        for (int i = 0; i < visits.size(); i++) {
            putPose(HEADER_SIZE + i * POSE_SIZE, visits.get(i));
        }
        putScores(platform, cells, scores);
        return buffer;
    }

    /** This is most of an idle tick. It takes its fields as arguments, so that they are not read anew for each cell. */
    private void putScores(Platform<P> host, Cell[] watched, long[] written) {
        for (int i = 0; i < watched.length; i++) {
            long score;
            try {
                score = host.score(watched[i].objective(), watched[i].holder());
            } catch (RuntimeException | LinkageError e) {
                failures.report("read a score", e);
                score = Platform.NO_OBJECTIVE;
            }
            if (score != written[i]) {
                written[i] = score;
                putScore(HEADER_SIZE + visits.size() * POSE_SIZE + i * SCORE_SIZE, score);
            }
        }
    }

    private void putPose(int at, @Nullable Visit<P> visit) {
        int flags = 0;
        if (visit != null) {
            try {
                pose.flags = 0;
                platform.readPose(visit.player(), pose);
                flags = Pose.PRESENT | pose.flags | visit.takeMarks();
            } catch (RuntimeException | LinkageError e) {
                failures.report("read a pose", e);
            }
        }
        buffer.putDouble(at, pose.x)
                .putDouble(at + 8, pose.y)
                .putDouble(at + 16, pose.z)
                .putFloat(at + 24, pose.yaw)
                .putFloat(at + 28, pose.pitch)
                .putInt(at + 32, pose.world)
                .putInt(at + 36, flags);
    }

    private void putScore(int at, long score) {
        int state = score == Platform.NO_OBJECTIVE ? NO_OBJECTIVE : score == Platform.NO_SCORE ? UNSET : SET;
        buffer.putInt(at, state == SET ? (int) score : 0).putInt(at + 4, state);
    }

    private void findPlayers() {
        rosterChanges = roster.changes();
        visits.clear();
        players.forEach(player -> visits.add(roster.find(player)));
    }

    private void layOut() {
        int size = HEADER_SIZE + players.size() * POSE_SIZE + cells.length * SCORE_SIZE;
        if (size > buffer.capacity()) {
            buffer = allocate(2 * size);
        }
        scores = new long[cells.length];
        Arrays.fill(scores, UNWRITTEN);
        buffer.putInt(0, Native.ABI_VERSION)
                .putShort(4, POSE_SIZE)
                .putShort(6, SCORE_SIZE)
                .putInt(8, players.size())
                .putInt(12, cells.length);
    }

    private static ByteBuffer allocate(int size) {
        return ByteBuffer.allocateDirect(size + Long.BYTES)
                .alignedSlice(Long.BYTES)
                .order(ByteOrder.nativeOrder());
    }

    /** A place on the scoreboard. */
    record Cell(String objective, String holder) {}
}
