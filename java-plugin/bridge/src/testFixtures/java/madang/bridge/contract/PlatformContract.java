package madang.bridge.contract;

import static madang.bridge.contract.Components.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * What players and datapacks may expect on any host, through the real library. A driver that cannot do something on its
 * host calls {@code Assumptions.abort} with the reason, and that test is reported as skipped.
 */
public abstract class PlatformContract extends HostedTest {
    private static final Pattern HANGUL = Pattern.compile("[가-힣]{2} [가-힣]{2}");
    private static final String HELLO = "mq_video_mod:hello";
    private static final int TARGET = 2;

    @Test
    final void presenceIsWrittenOnlyWhereAPackAsksAndComesBackAfterAReset() {
        scene.pass(5);
        assertEquals(OptionalInt.empty(), host.scoreOf("mq_video_mod", "#server"));

        host.addObjective("mq_video_mod");
        scene.awaitScore("mq_video_mod", "#server", 1);
        scene.pass(2);
        host.setScore("mq_video_mod", "#server", 0);
        scene.pass(1);
        assertEquals(OptionalInt.of(1), host.scoreOf("mq_video_mod", "#server"));
    }

    @Test
    final void aHelloMarksItsSenderAloneAndABrokenOneNobody() {
        host.addObjective("mq_video_mod");
        Client modded = scene.join("Alex");
        Client broken = scene.join("Steve");

        broken.payload(HELLO, new byte[] {(byte) 0x80});
        modded.payload(HELLO, new byte[] {1});

        scene.awaitScore("mq_video_mod", "Alex", 1);
        assertEquals(OptionalInt.empty(), host.scoreOf("mq_video_mod", "Steve"));
    }

    @Test
    final void eachPlayerReadsTheirOwnLanguage() {
        Client korean = host.join("Minji", "ko_kr", false);
        Client english = scene.join("Alex");

        korean.command("madang help");
        english.command("madang help");

        scene.await(
                "help in Korean", () -> HANGUL.matcher(plain(korean.messages())).find());
        scene.awaitMessage(english, "Madang's commands");
        assertFalse(plain(korean.messages()).contains("Madang's commands"));
    }

    @Test
    final void theConsoleIsAnswered() {
        host.console("madang help");
        scene.await("help on the console", () -> host.consoleLines().toString().contains("/madang"));
    }

    @Test
    final void commandsCompleteInBothLanguages() {
        Client alex = scene.join("Alex");
        assertEquals(List.of("join"), alex.complete("ysc joi"));
        assertEquals(List.of("참여"), alex.complete("양세찬게임 참"));
    }

    @Test
    final void anOperatorMayStopAnothersRoomAndAPlayerMayNot() {
        Client operator = host.join("Op", "en_us", true);
        Client opener = scene.join("Alex");
        Client passerBy = scene.join("Steve");
        opener.command("ysc");
        scene.await("the lobby's bar", () -> opener.bossBar().isPresent());

        passerBy.command("ysc stop");
        scene.awaitMessage(passerBy, "Only the host");
        assertTrue(opener.bossBar().isPresent());

        operator.command("ysc stop");
        scene.await("the bar goes", () -> opener.bossBar().isEmpty());
    }

    @Test
    final void aHeadIsReadOnBothAxesAndATeleportIsNoGesture() {
        host.addObjective("madang.nods");
        host.addObjective("madang.shakes");
        Client alex = scene.join("Alex");

        scene.swing(degrees -> alex.teleport(0, degrees));
        assertEquals(0, host.scoreOf("madang.nods", "Alex").orElse(0));

        scene.nod(alex);
        assertEquals(1, host.scoreOf("madang.nods", "Alex").orElse(0));
        assertEquals(0, host.scoreOf("madang.shakes", "Alex").orElse(0));

        scene.shake(alex);
        assertEquals(1, host.scoreOf("madang.shakes", "Alex").orElse(0));
    }

    @Test
    final void ordinaryChatIsLeftAlone() {
        Client alex = scene.join("Alex");
        Client steve = scene.join("Steve");
        alex.chat("안녕 🙂");
        scene.awaitMessage(steve, "안녕 🙂");
    }

    @Test
    final void anOutsidersLineSkipsThePlayerWhomItWouldHelpAndNobodyElse() {
        Client target = scene.join("Alex");
        Client voter = scene.join("Steve");
        Client leaver = scene.join("Minji");
        Client bystander = scene.join("Sunny");
        scene.startWordGame(target, voter, leaver);
        leaver.command("ysc leave");
        scene.awaitMessage(voter, "Minji left");

        sayOpenly(bystander, "give him a 펭귄", voter, leaver);
        sayOpenly(leaver, "or a walrus", voter, bystander);
        scene.awaitMessage(voter, "Once Alex has taken the headset off");
        voter.chat("[제안] 펭귄");
        scene.nod(voter);
        scene.awaitMessage(target, "Once Steve has taken the headset off");
        target.chat("[제안] 사과");
        scene.nod(target);
        scene.awaitMessage(target, "The word for Steve is");
        sayOpenly(bystander, "psst, 펭귄", voter, leaver);
        sayOpenly(leaver, "good luck", target, voter, bystander);

        assertFalse(everythingSeenBy(target).contains("펭귄"), "the target was shown their word");
        assertFalse(everythingSeenBy(target).contains("walrus"), "the target read chat while deaf");
    }

    /** The line reaches these readers and the console, and its speaker is sent it once and nothing else. */
    private void sayOpenly(Client speaker, String line, Client... readers) {
        scene.pass(2);
        int before = speaker.messages().size();
        speaker.chat(line);
        for (Client reader : readers) {
            scene.awaitMessage(reader, line);
        }
        scene.awaitMessage(speaker, line);
        scene.pass(2);
        assertEquals(before + 1, speaker.messages().size());
        assertTrue(host.consoleLines().toString().contains(line));
    }

    @Test
    final void aQuitIsNoticedAndAReturnGetsItsBarBack() {
        Client alex = scene.join("Alex");
        Client steve = scene.join("Steve");
        scene.startWordGame(alex, steve);

        steve.quit();
        scene.awaitMessage(alex, "Steve disconnected");

        Client back = scene.join("Steve");
        scene.awaitMessage(alex, "Steve is back");
        scene.await("a bar", () -> back.bossBar().isPresent());
    }

    @Test
    final void stoppingLeavesNoBarBehind() {
        Client alex = scene.join("Alex");
        alex.command("ysc");
        scene.await("the lobby's bar", () -> alex.bossBar().isPresent());

        host.stopMadang();

        assertEquals(Optional.empty(), alex.bossBar());
    }

    @Test
    final void aWholeWordGameIsPlayedByNoddingAndKeepsItsSecrets() {
        host.addObjective("madang.ysc");
        host.addObjective("madang.rank");
        Map<String, Client> players = Map.of("Alex", scene.join("Alex"), "Steve", scene.join("Steve"));
        Map<String, String> words = Map.of("Alex", "유재석🐸", "Steve", "\"},{\"text\":\"<red>");
        Client bystander = scene.join("Sunny");
        scene.startWordGame(players.get("Alex"), players.get("Steve"));

        String first = host.scoreOf("madang.ysc", "Alex").orElseThrow() == TARGET ? "Alex" : "Steve";
        for (String target : List.of(first, other(first))) {
            scene.awaitScore("madang.ysc", target, TARGET);
            Client voter = players.get(other(target));
            voter.chat("[제안] " + words.get(target));
            scene.awaitMessage(voter, words.get(target));
            scene.nod(voter);
            scene.pass(100);
        }

        first = host.scoreOf("madang.ysc", "Alex").orElseThrow() == TARGET ? "Alex" : "Steve";
        int rank = 0;
        for (String target : List.of(first, other(first))) {
            Client guesser = players.get(target);
            Client judge = players.get(other(target));
            String word = words.get(target);
            scene.await("the word as a title", () -> plain(judge.titles()).contains(word));
            assertFalse(everythingSeenBy(guesser).contains(word), "a player was shown their own word");
            assertFalse(everythingSeenBy(bystander).contains(word), "a bystander was shown a word");

            guesser.command("정답");
            scene.nod(judge);
            scene.awaitMessage(guesser, word);
        }
        for (String player : List.of(first, other(first))) {
            scene.awaitScore("madang.rank", player, ++rank);
            assertFalse(players.get(player).sounds().isEmpty());
            assertEquals(Optional.empty(), players.get(player).bossBar());
        }
    }

    @Test
    final void aStoneIsPlacedByLookingAndClickingAndTheTableLeavesNothing() {
        RecordingClient alex = scene.joinRecording("Alex");
        RecordingClient steve = scene.joinRecording("Steve");
        alex.look(0, 0);
        alex.command("omok turn=0");
        scene.press(steve, "omok join");
        scene.awaitWork("a catcher of clicks", () -> !alex.received().boxes.isEmpty());
        scene.awaitWork("a screen", () -> steve.received().frames.size() == 12);
        String emptyBoard = picture(steve);

        alex.interact(alex.received().boxes.keySet().iterator().next());

        scene.await(
                "the next turn", () -> plain(steve.bossBar().stream().toList()).equals("Your move"));
        scene.awaitWork("a new picture", () -> !picture(steve).equals(emptyBoard));
        host.stopMadang();
        assertEquals(Map.of(), alex.received().boxes);
        assertEquals(Map.of(), steve.received().frames);
    }

    private static String picture(RecordingClient client) {
        Received received = client.received();
        return received.wall().stream()
                .map(frame -> Arrays.toString(received.map(frame.map())))
                .collect(Collectors.joining());
    }

    private static String other(String name) {
        return name.equals("Alex") ? "Steve" : "Alex";
    }

    private static String everythingSeenBy(Client client) {
        return plain(client.messages())
                + plain(client.titles())
                + plain(client.bossBar().stream().toList());
    }
}
