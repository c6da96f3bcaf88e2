package madang.bridge.contract;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** The port that a quiz's pack is served on. Two loopback addresses stand for two interfaces. */
public record MediaPort(int port) {
    public static final String LOCALHOST = "127.0.0.1";
    public static final String ANOTHER_INTERFACE = "127.0.0.2";

    /** Puts one short song in a data folder, or skips the test on a system with a single loopback address. */
    public static void prepare(Path folder) throws IOException {
        try {
            new ServerSocket(0, 0, InetAddress.getByName(ANOTHER_INTERFACE)).close();
        } catch (IOException e) {
            abort("this system has no " + ANOTHER_INTERFACE);
        }
        Path quiz = Files.createDirectories(folder.resolve("quiz"));
        Files.writeString(quiz.resolve("quiz.csv"), "file,title,start,length\nmadang:canon,Canon,2,1\n");
        Files.writeString(folder.resolve("config.toml"), "media.port = 0\nquiz.pack-wait-seconds = 600\n");
    }

    /** Starts a quiz, which opens it. */
    public static MediaPort open(Scene scene) {
        RecordingClient player = scene.joinRecording("Alex");
        player.command("musicquiz");
        scene.pass(2);
        player.command("musicquiz start");
        scene.awaitWork("a pack", () -> !player.received().packs.isEmpty());
        String url = player.received().packs.values().iterator().next().url();
        return new MediaPort(URI.create(url).getPort());
    }

    public boolean isOpenOn(String address) {
        try {
            new Socket(address, port).close();
            return true;
        } catch (IOException refused) {
            return false;
        }
    }
}
