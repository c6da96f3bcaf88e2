package madang.standalone;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.minestom.server.Auth;

/** The command line. Only {@link #parse} pairs an address with a sign-in, and it never leaves an open port without. */
record Options(InetSocketAddress address, Auth auth, Path dir, Set<String> operators) {
    static final String USAGE = """
            Usage: java -jar madang-server.jar [FLAGS]

              --port N         the port to listen on (default 25565; 0 takes a free one)
              --dir DIR        the folder of config.toml, madang.db and the lists of players (default madang-data)
              --op NAME        make this player an operator; may be repeated
              --public         listen on every address, with Mojang sign-in (default: this computer only, no sign-in)
              --velocity FILE  admit only players forwarded by the Velocity proxy whose forwarding.secret this is
            """;

    static Options parse(List<String> flags) throws StartException {
        int port = 25565;
        Path dir = Path.of("madang-data");
        Set<String> operators = new HashSet<>();
        boolean open = false;
        Auth auth = new Auth.Offline();

        Deque<String> words = new ArrayDeque<>(flags);
        while (!words.isEmpty()) {
            String[] flag = words.pop().split("=", 2);
            if (flag.length == 2 && flag[0].equals("--public")) {
                throw new StartException("--public takes no value. Leave it out to stay on this computer.");
            } else if (flag.length == 2) {
                words.push(flag[1]);
            }
            switch (flag[0]) {
                case "--port" -> port = port(value(words, "--port N"));
                case "--dir" -> dir = path(value(words, "--dir DIR"));
                case "--op" -> operators.add(operator(value(words, "--op NAME")));
                case "--public" -> open = true;
                case "--velocity" -> auth = new Auth.Velocity(secret(path(value(words, "--velocity FILE"))));
                default -> throw new StartException("\"" + flag[0] + "\" is not a flag. --help lists them.");
            }
        }

        if (!open) {
            return new Options(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), auth, dir, operators);
        }
        Auth signIn = auth instanceof Auth.Velocity ? auth : new Auth.Online();
        return new Options(new InetSocketAddress(port), signIn, dir, operators);
    }

    boolean isOperator(String name) {
        return operators.contains(name.toLowerCase(Locale.ROOT));
    }

    String whoMayJoin() {
        return switch (auth) {
            case Auth.Velocity _ -> "Players join through the Velocity proxy.";
            case Auth.Online _ -> "Players sign in with Minecraft; \"whitelist on\" keeps strangers out.";
            default -> "Only this computer can join; --public lets friends in.";
        };
    }

    private static String value(Deque<String> words, String form) throws StartException {
        String value = words.poll();
        if (value == null || value.isBlank() || value.startsWith("--")) {
            throw new StartException("A value is missing: write " + form + ".");
        }
        return value;
    }

    private static int port(String value) throws StartException {
        if (!value.matches("[0-9]{1,5}") || Integer.parseInt(value) > 65535) {
            throw new StartException("--port takes a number from 0 to 65535, not \"" + value + "\".");
        }
        return Integer.parseInt(value);
    }

    private static Path path(String value) throws StartException {
        try {
            return Path.of(value);
        } catch (InvalidPathException e) {
            throw new StartException("\"" + value + "\" cannot be a path here: " + e.getReason()
                    + ". For a name in Korean, set LANG to a UTF-8 locale such as C.UTF-8.");
        }
    }

    private static String operator(String name) throws StartException {
        // Wider than Minecraft's own names, since a proxy may give Bedrock players a prefix.
        if (!name.matches("[^\\s,]{1,16}")) {
            throw new StartException("--op takes one player's name, not \"" + name + "\". Repeat it for more.");
        }
        return name.toLowerCase(Locale.ROOT);
    }

    private static String secret(Path file) throws StartException {
        String secret;
        try {
            secret = Files.readString(file).replace("\uFEFF", "").strip();
        } catch (IOException e) {
            // The path is left out, in case the secret itself was given in its place.
            throw new StartException("--velocity takes the path of the proxy's forwarding.secret file, "
                    + "and no such file can be read as UTF-8 text.");
        }
        if (secret.isEmpty()) {
            throw new StartException(file + " is empty. Copy the proxy's forwarding.secret over it.");
        }
        return secret;
    }
}
