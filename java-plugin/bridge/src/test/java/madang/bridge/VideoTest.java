package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The client half with no window, fed a real server's payloads, in simulated time. */
@Timeout(180)
class VideoTest {
    private static final int PICTURES = 30;
    private static final int PICTURE_BYTES = 320 * 180 * 4;
    /** The server gives its clients this long to get ready. */
    private static final long START_MS = 1000;

    private static Path studio;

    private final Game game = new Game();
    private long nowMs;
    private long client;
    private HttpServer web;
    private FakeHost server;
    private VideoBridge video;

    /** A system without FFmpeg is given the files that another has made, in the folder {@code madang.studio}. */
    @BeforeAll
    static void shoot(@TempDir Path temporary) throws InterruptedException {
        studio = Path.of(System.getProperty("madang.studio", temporary.toString()));
        if (Files.exists(studio.resolve("sound"))) {
            return;
        }
        try {
            ffmpeg("-f lavfi -i testsrc2=size=320x180:rate=30,format=yuv420p -f lavfi -i sine=440:4:48000 -ac 2"
                    + " -t 1 clip.mp4");
            ffmpeg("-i clip.mp4 -f rawvideo -pix_fmt rgba pictures -f s16le sound");
        } catch (IOException e) {
            assumeTrue(System.getenv("CI") != null, "Skipped: this test makes its files with ffmpeg.");
            throw new AssertionError("CI needs ffmpeg", e);
        }
    }

    @BeforeEach
    void play(@TempDir Path folder) throws IOException {
        web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        web.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, Files.size(studio.resolve("clip.mp4")));
                Files.copy(studio.resolve("clip.mp4"), exchange.getResponseBody());
            }
        });
        web.start();
        server = new FakeHost() {
            @Override
            public void sendPayload(FakePlayer player, String channel, byte[] data) {
                assertEquals(VideoBridge.CHANNEL, channel);
                video.payload(data);
            }
        }.start(folder);

        client = ModNative.clientStart(Wire.host(new Host("Test", folder, Set.of())), (level, line) -> {});
        video = new VideoBridge(client, game, game, () -> nowMs);
        // The tests turn the speaker by hand.
        video.speaker.stop();
        video.joined(web.getAddress());
        server.join("Ann", "en_us", false).payload("mq_video_mod:hello", new byte[] {1});
        // On loopback, only a name like the server's own is fetched without consent.
        String file = "a".repeat(32) + ".mp4";
        command("play Ann http://localhost:" + web.getAddress().getPort() + "/" + file);
    }

    @AfterEach
    void leave() {
        server.close();
        ModNative.clientStop(client);
        web.stop(0);
        assertEquals(List.of(), game.log);
    }

    @Test
    void everyPictureMatchesFfmpegs() throws IOException {
        double worst = Double.POSITIVE_INFINITY;
        for (int number = 0; number < PICTURES; number++) {
            drawPicture(number);
            worst = Math.min(worst, psnr(number));
        }
        System.out.printf("The worst picture is at %.1f dB.%n", worst);
        assertTrue(worst >= 40, worst + " dB");
        assertEquals(PICTURES, game.uploads);

        nowMs += 1000;
        video.draw(480, 270);
        assertNull(game.pixels, "the texture is freed when the video is over");
    }

    @Test
    void aSeekEitherWayLandsOnFfmpegsPicture() throws IOException {
        command("pause");
        for (int number : new int[] {24, 6, 15}) {
            command("seek 0." + number / 3);
            drawUntil(number);
            assertTrue(psnr(number) >= 40, "picture " + number);
        }
        command("stop");
        video.draw(480, 270);
        assertNull(game.pixels);
    }

    @Test
    void drawingAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int ready = 5;
        // Whatever the waiting itself needs is loaded now.
        LockSupport.parkNanos(1);
        assertTrue(threads.getCurrentThreadAllocatedBytes() > 0 && !Thread.interrupted());
        for (int number = 0; number < ready; number++) {
            drawPicture(number);
        }
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int number = ready; number < PICTURES; number++) {
            drawPicture(number);
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertEquals(0, allocated);
        assertEquals(PICTURES, game.uploads);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theSoundReachesJavaSoundAndItsDevice() throws IOException {
        Path device = studio.resolve("device");
        Files.writeString(
                Path.of(System.getenv("ALSA_CONFIG_PATH")),
                "pcm.!default { type file slave.pcm { type null } format raw file \"" + device + "\" }");
        ByteBuffer late = ByteBuffer.allocateDirect(Long.BYTES);
        while (VideoNative.samples(client, START_MS + 900, 1, late) == 0 || late.getLong(0) == 0) {
            assertTrue(!Thread.interrupted());
            LockSupport.parkNanos(1_000_000);
        }
        video.speaker.step();
        for (nowMs = START_MS; nowMs < START_MS + 750; nowMs += 4) {
            video.speaker.step();
        }
        video.speaker.close();

        ShortBuffer heard = samples(device);
        ShortBuffer expected = samples(studio.resolve("sound"));
        assertTrue(heard.limit() > 48_000, heard.limit() + " samples reached the device");
        for (int i = 0; i < heard.limit(); i++) {
            assertEquals(expected.get(i), heard.get(i), 64.0, "sample " + i);
        }
    }

    private void command(String line) {
        server.console("madang video " + line);
        server.tick();
        video.tick();
    }

    /** How like FFmpeg's picture of that number the texture is, in decibels. */
    private double psnr(int number) throws IOException {
        byte[] reference = Files.readAllBytes(studio.resolve("pictures"));
        long error = 0;
        for (int i = 0; i < PICTURE_BYTES; i++) {
            int difference = (game.pixels.get(i) & 0xFF) - (reference[number * PICTURE_BYTES + i] & 0xFF);
            error += (long) difference * difference;
        }
        return 10 * Math.log10(255.0 * 255 * PICTURE_BYTES * 3 / 4 / error);
    }

    /** Sets the clock to the middle of a picture, and draws until that one is on. */
    private void drawPicture(int number) {
        nowMs = START_MS + number * 1000L / PICTURES + 16;
        drawUntil(number);
    }

    private void drawUntil(int number) {
        video.draw(480, 270);
        while (game.log.isEmpty()
                && (game.uploads == 0 || video.frame.getInt(VideoBridge.TIME_MS) != number * 1000 / PICTURES)) {
            assertTrue(!Thread.interrupted());
            LockSupport.parkNanos(1_000_000);
            video.draw(480, 270);
        }
    }

    private static ShortBuffer samples(Path file) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(file))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
    }

    private static void ffmpeg(String arguments) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(("ffmpeg -v error -nostdin " + arguments).split(" ", -1));
        assertEquals(0, command.directory(studio.toFile()).start().waitFor(), arguments);
    }

    private static final class Game implements ClientPlatform, VideoPlatform {
        final List<String> log = new ArrayList<>();
        ByteBuffer pixels;
        int uploads;

        @Override
        public void log(LogLevel level, String line) {
            log.add(line);
        }

        @Override
        public boolean serverKnowsChannels() {
            return true;
        }

        @Override
        public void sendPayload(String channel, byte[] data) {}

        @Override
        public void sendCommand(String line) {}

        @Override
        public String locale() {
            return "en_us";
        }

        @Override
        public float volume() {
            return 1;
        }

        @Override
        public void showMessage(String json) {
            // But for the line that names the keys, a line of chat is a fault.
            if (!json.contains("key.madang.size")) {
                log.add(json);
            }
        }

        @Override
        public void showActionBar(String json) {}

        @Override
        public ByteBuffer createTexture(int width, int height) {
            pixels = ByteBuffer.allocateDirect(width * height * 4);
            return pixels;
        }

        @Override
        public void uploadTexture() {
            uploads++;
        }

        @Override
        public void drawTexture(int left, int top, int right, int bottom, boolean full) {}

        @Override
        public void releaseTexture() {
            pixels = null;
        }
    }
}
