package madang.standalone.access;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static madang.standalone.access.ListKind.BANS;
import static madang.standalone.access.ListKind.OPERATORS;
import static madang.standalone.access.ListKind.WHITELIST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AccessTest {
    private static final UUID ID = UUID.fromString("0f3c1a52-7be4-4d19-9a60-2c8e5d71b4aa");
    private static final Identity TROLL = new Identity("Troll", ID);
    private static final Identity MINA = new Identity("Mina", UUID.randomUUID());
    private static final Identity OWNER = new Identity("Owner", UUID.randomUUID());

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void withNoFilesAnyoneJoinsAndNothingIsWritten() throws Exception {
        Access access = start();
        access.recognise(MINA);

        assertEquals("", refusal(access, MINA));
        assertFalse(access.isOperator(MINA));
        assertTrue(access.isOperator(OWNER));
        assertEquals(List.of(), List.of(folder.toFile().list()));
    }

    @Test
    void aBanByNameFollowsItsPlayerToANewNameAndSparesWhoeverTakesTheOld() throws Exception {
        Access access = start();
        access.change(BANS, list -> list.with(new Identity("troll", null), "욕설: #1"));
        access.recognise(TROLL);

        Access restarted = start();
        Identity renamed = new Identity("Angel", ID);
        restarted.recognise(renamed);

        assertEquals("You are banned from this server. Reason: 욕설: #1", refusal(restarted, renamed));
        assertEquals("", refusal(restarted, new Identity("Troll", UUID.randomUUID())));
        assertTrue(read("bans.txt").endsWith("\nAngel " + ID + ": 욕설: #1\n"));
    }

    @Test
    void whoeverTakesAnOperatorsOldNameIsNoOperator() throws Exception {
        write("ops.txt", "Mina " + MINA.id());

        assertTrue(start().isOperator(MINA));
        assertFalse(start().isOperator(new Identity("Mina", ID)));
    }

    @Test
    void theWhitelistCountsOnlyWhileOnAndOperatorsNeedNoPlaceOnItButCanBeBanned() throws Exception {
        Access access = start();
        access.change(WHITELIST, list -> list.with(MINA, ""));
        assertEquals("", refusal(access, TROLL));

        access.change(WHITELIST, list -> list.turned(true));
        assertTrue(refusal(start(), TROLL).contains("whitelist"));
        assertEquals("", refusal(access, MINA) + refusal(access, OWNER));

        access.change(BANS, list -> list.with(MINA, "").with(OWNER, ""));
        assertTrue(refusal(access, MINA).contains("banned")
                && refusal(access, OWNER).contains("banned"));
    }

    @Test
    void aChangeKeepsWhatWasWrittenByHandMeanwhile() throws Exception {
        Access access = start();
        write("ops.txt", "# 친구들\n\nmina # my sister\nSora\n");

        access.change(OPERATORS, list -> list.without(new Identity("SORA", null)));
        access.recognise(MINA);

        assertEquals("# 친구들\n\nMina " + MINA.id() + " # my sister\n", read("ops.txt"));
    }

    @Test
    void anOddNameOrReasonCannotAddALine() throws Exception {
        Identity odd = new Identity("a b\nMina", ID);
        start().change(BANS, list -> list.with(odd, "one\nMina\u2028§ctwo"));

        assertEquals(List.of(new Identity("", ID)), start().list(BANS).players());
        assertTrue(refusal(start(), odd).endsWith("Reason: one Mina ctwo"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFTroll\r\n",
                "\r  TROLL\t\r",
                "Troll\u00A0\u200B",
                "Troll:spam",
                "Troll : spam",
                "Troll# since May",
                "0F3C1A52-7BE4-4D19-9A60-2C8E5D71B4AA",
                "OldName\t0f3c1a52-7be4-4d19-9a60-2c8e5d71b4aa: spam"
            })
    void aFileIsReadAsPeopleSaveIt(String text) throws Exception {
        write("bans.txt", text);
        assertTrue(refusal(start(), TROLL).contains("banned"));

        Files.writeString(folder.resolve("bans.txt"), "\uFEFF" + text, UTF_16LE);
        assertTrue(refusal(start(), TROLL).contains("banned"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bans.txt      | Alex, Troll                    | bans.txt, line 2: cannot read "Alex, Troll"
            bans.txt      | Alex Troll                     | line 2
            bans.txt      | Troll 0f3c1a52-7be4            | line 2
            bans.txt      | : spam                         | line 2
            ops.txt       | [{"name": "Alex"}]             | ops.txt, line 2
            ops.txt       | whitelist = on                 | ops.txt, line 2
            whitelist.txt | whitelist = maybe              | whitelist.txt, line 2
            whitelist.txt | Mina                           | needs exactly one line
            """)
    void aFileThatMakesNoSenseStopsTheStart(String file, String line, String expected) throws Exception {
        write(file, "# first\n" + line);

        assertStartFails(expected);
    }

    @Test
    void soDoesOneThatIsEmptiedZeroedTooLargeOrNoText() throws Exception {
        write("whitelist.txt", "");
        assertStartFails("needs exactly one line");
        write("bans.txt", "\0\0\0\0");
        assertStartFails("bans.txt, line 1");
        write("bans.txt", "Troll\n".repeat(200_000));
        assertStartFails("larger than 1 MB");
        Files.writeString(folder.resolve("bans.txt"), "Troll: 욕설", Charset.forName("EUC-KR"));
        assertStartFails("not UTF-8");
        Files.createDirectory(folder.resolve("ops.txt"));
        assertStartFails("ops.txt cannot be read");
    }

    @Test
    void whileAFileIsDamagedOnlyOperatorsJoinAndItIsLeftAlone() throws Exception {
        Access access = start();
        write("bans.txt", "Troll, Imp");

        assertThrows(AccessException.class, () -> access.change(BANS, list -> list.with(MINA, "")));
        access.reload();

        assertTrue(refusal(access, MINA).contains("until the server's list"));
        assertEquals("", refusal(access, OWNER));
        assertEquals("Troll, Imp", read("bans.txt"));
        assertEquals(1, warnings.size());

        write("bans.txt", "Troll\nImp");
        access.reload();
        assertEquals("", refusal(access, MINA));
        assertTrue(refusal(access, TROLL).contains("banned"));
    }

    @Test
    void aWhitelistThatDisappearsLetsNobodyIn() throws Exception {
        Access access = start();
        access.change(WHITELIST, list -> list.turned(true));

        Files.delete(folder.resolve("whitelist.txt"));
        access.reload();

        assertFalse(refusal(access, TROLL).isEmpty());
        assertTrue(warnings.getFirst().contains("whitelist.txt has gone"));
    }

    @Test
    void aChangeThatCannotBeSavedIsNotMade() throws Exception {
        write("bans.txt", "Troll\n");
        Access access = start();
        Files.createDirectory(folder.resolve("bans.txt.new"));

        var failure = assertThrows(AccessException.class, () -> access.change(BANS, list -> list.without(TROLL)));

        assertTrue(failure.getMessage().contains("nothing has changed"));
        assertTrue(refusal(access, TROLL).contains("banned"));
        assertEquals("Troll\n", read("bans.txt"));
    }

    private Access start() throws AccessException {
        return new Access(folder, "Owner"::equals, notice -> warnings.add(notice.english()));
    }

    private void assertStartFails(String expected) {
        String message = assertThrows(AccessException.class, this::start).getMessage();
        assertTrue(message.contains(expected), message);
    }

    private static String refusal(Access access, Identity player) {
        return access.refusal(player).map(Notice::english).orElse("");
    }

    private void write(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text, UTF_8);
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }
}
