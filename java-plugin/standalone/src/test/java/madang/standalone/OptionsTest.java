package madang.standalone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.minestom.server.Auth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here opens a port. */
class OptionsTest {
    @Test
    void byDefaultOnlyThisComputerJoinsAndNobodySignsIn() throws StartException {
        Options options = parse();

        assertTrue(options.address().getAddress().isLoopbackAddress());
        assertEquals(25565, options.address().getPort());
        assertInstanceOf(Auth.Offline.class, options.auth());
    }

    @Test
    void anOpenPortAlwaysHasSignInOrAProxysSecret(@TempDir Path folder) throws Exception {
        String secret = Files.writeString(folder.resolve("forwarding.secret"), "\uFEFFs3cret\r\n")
                .toString();
        Options open = parse("--public");
        Options proxied = parse("--public", "--velocity", secret);

        assertTrue(open.address().getAddress().isAnyLocalAddress());
        assertInstanceOf(Auth.Online.class, open.auth());
        assertTrue(proxied.address().getAddress().isAnyLocalAddress());
        assertEquals(new Auth.Velocity("s3cret"), proxied.auth());
        assertTrue(parse("--velocity", secret).address().getAddress().isLoopbackAddress());
    }

    @Test
    void anEmptySecretIsRefusedAndAMisplacedOneIsNotRepeated(@TempDir Path folder) throws Exception {
        Path empty = Files.writeString(folder.resolve("forwarding.secret"), " \n");

        assertTrue(refusal("--public", "--velocity", empty.toString()).contains("is empty"));
        assertFalse(refusal("--velocity", "s3cret").contains("s3cret"));
    }

    @Test
    void operatorsAddUpAndOtherwiseTheLastFlagWins() throws StartException {
        Options options = parse("--dir", "a", "--op", "Alex", "--port=0", "--op=mina", "--dir", "내 서버");

        assertEquals(Path.of("내 서버"), options.dir());
        assertEquals(0, options.address().getPort());
        assertTrue(options.isOperator("ALEX") && options.isOperator("Mina"));
        assertFalse(options.isOperator("Steve"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --port          | write --port N
            --op --public   | write --op NAME
            --port 65536    | from 0 to 65535, not "65536"
            --port -1       | from 0 to 65535, not "-1"
            --op Alex,Mina  | one player's name
            --public=false  | takes no value
            --public false  | "false" is not a flag
            """)
    void aWrongFlagIsNamed(String flags, String expected) {
        String message = refusal(flags.split(" ", -1));
        assertTrue(message.contains(expected), message);
    }

    private static Options parse(String... flags) throws StartException {
        return Options.parse(List.of(flags));
    }

    private static String refusal(String... flags) {
        return assertThrows(StartException.class, () -> parse(flags)).getMessage();
    }
}
