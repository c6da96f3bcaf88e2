package madang.standalone;

import java.util.List;
import net.minestom.server.MinecraftServer;

/** The entry point of {@code madang-server.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Console.speakKorean();
        List<String> flags = List.of(args);
        if (flags.contains("--help") || flags.contains("-h")) {
            System.out.print(Options.USAGE);
            return;
        }
        try {
            serve(Options.parse(flags));
        } catch (StartException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void serve(Options options) throws StartException {
        // Minestom reads these once. Its own shutdown hook would drop the players before Madang has released them.
        System.setProperty("minestom.shutdown-on-signal", "false");
        System.getProperties().putIfAbsent("minestom.chunk-view-distance", "4");

        Server server = new Server(options);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
        String address = server.listen();
        System.out.printf(
                "Madang for Minecraft %s. %s Type \"stop\" to stop.%n",
                MinecraftServer.VERSION_NAME, options.whoMayJoin());
        System.out.println("Listening on " + address);
        Console.readCommands();
    }
}
