package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an owner has got wrong gives one line, and no exception reaches the host. */
final class CannotStartTest {
    private final FakeHost host = new FakeHost();

    @TempDir
    Path folder;

    @Test
    void aWrongConfigValueIsNamedAndTheFileIsLeftAlone() throws IOException {
        String config = "[discord]\nrequire-link = \"sometimes\"\n";
        Files.writeString(folder.resolve("config.toml"), config);

        assertFalse(host.tryStart(folder));

        assertOneLineWith("config.toml", "require-link", "server", "game", "off");
        assertEquals(config, Files.readString(folder.resolve("config.toml")));
    }

    @Test
    void anUnwritableDataFolderIsNamed() throws IOException {
        // Permissions do not stop root; a file in the way stops anyone.
        Path blocked = Files.createFile(folder.resolve("a file")).resolve("마당");

        assertFalse(host.tryStart(blocked));

        assertOneLineWith(blocked.toString(), "write");
    }

    private void assertOneLineWith(String... parts) {
        assertEquals(1, host.complaints().size(), host.log::toString);
        String line = host.complaints().getFirst();
        assertEquals(1, line.lines().count(), line);
        for (String part : parts) {
            assertTrue(line.contains(part), line);
        }
    }
}
