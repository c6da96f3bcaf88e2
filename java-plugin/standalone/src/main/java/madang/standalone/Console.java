package madang.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import madang.bridge.LogText;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import net.kyori.adventure.text.TranslatableComponent;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The terminal that the server runs in. */
final class Console {
    static final Logger LOG = LoggerFactory.getLogger("madang");

    private Console() {}

    /** With no locale set, as in most containers, Java would print Hangul as question marks. */
    static void speakKorean() {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, charset("stdout")));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, charset("stderr")));
    }

    static void show(Component message) {
        plain(message).lines().forEach(line -> LOG.info("{}", LogText.oneLine(line)));
    }

    /** Runs each line as a command until the input ends. The server goes on after that, as a service needs. */
    static void readCommands() {
        CommandManager commands = MinecraftServer.getCommandManager();
        try (BufferedReader input = new BufferedReader(new InputStreamReader(System.in, charset("stdin")))) {
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                String command = line.strip().replaceFirst("^/", "");
                if (!command.isEmpty()) {
                    MinecraftServer.getSchedulerManager()
                            .execute(() -> commands.execute(commands.getConsoleSender(), command));
                }
            }
        } catch (IOException e) {
            LOG.warn("The console takes no more commands: {}", e.getMessage());
        }
    }

    private static Charset charset(String stream) {
        Charset system = Charset.forName(System.getProperty(stream + ".encoding", "UTF-8"), UTF_8);
        boolean terminal = Optional.ofNullable(System.console())
                .filter(java.io.Console::isTerminal)
                .isPresent();
        return terminal && system.newEncoder().canEncode('가') ? system : UTF_8;
    }

    /** The console has no language files, so a translatable shows its fallback. */
    private static String plain(Component component) {
        StringBuilder text = new StringBuilder(
                switch (component) {
                    case TextComponent literal -> literal.content();
                    case TranslatableComponent translatable -> fill(translatable);
                    default -> "";
                });
        component.children().forEach(child -> text.append(plain(child)));
        return text.toString();
    }

    private static String fill(TranslatableComponent translatable) {
        String[] pieces = Objects.requireNonNullElse(translatable.fallback(), translatable.key())
                .split("%s", translatable.arguments().size() + 1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            text.append(plain(translatable.arguments().get(i - 1).asComponent()))
                    .append(pieces[i]);
        }
        return text.toString();
    }
}
