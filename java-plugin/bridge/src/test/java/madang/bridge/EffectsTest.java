package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class EffectsTest {
    private final ScriptedCore core = new ScriptedCore();
    private final FakeHost host = new FakeHost() {
        @Override
        public void sendActionBar(FakePlayer player, String json) {
            throw new IllegalArgumentException("cannot parse " + json);
        }
    }.startOn(core);
    private final FakePlayer alex = host.join("Alex", "en_us", false);

    @Test
    void oneThatFailsStopsNoOtherAndIsLoggedOnceWithoutItsText() {
        String failing = "{'type':'action_bar','player':'" + alex.id + "','text':{'text':'secret'}}";
        core.answer(failing, failing, "{'type':'message','to':'" + alex.id + "','text':{'text':'after'}}");
        host.tick();

        assertEquals(List.of("{\"text\":\"after\"}"), alex.messages());
        assertEquals(1, host.log.size());
        assertTrue(host.log.getFirst().contains("action_bar effect: java.lang.IllegalArgumentException at"));
        assertFalse(host.log.getFirst().contains("secret"));
    }

    @Test
    void aLeaversBarIsHiddenAndTheyAreSentNothingMore() {
        core.answer("{'type':'boss_bar','player':'" + alex.id + "','text':'','progress':1,'color':'blue'}");
        host.tick();
        assertTrue(alex.bossBar().isPresent());

        alex.quit();
        core.answer("{'type':'message','to':'" + alex.id + "','text':''}");
        host.tick();

        assertEquals(Optional.empty(), alex.bossBar());
        assertEquals(List.of(), alex.messages());
        assertEquals(List.of(), host.log);
    }

    @Test
    void aSidebarGivesWayToAnotherAndComesBackAfterIt() {
        for (boolean isTaken : List.of(true, false, true, false)) {
            alex.hasAnotherSidebar = isTaken;
            core.answer("{'type':'sidebar','player':'" + alex.id + "','title':'','scores':{'Alex':7}}");
            host.tick();
            assertEquals(isTaken ? Map.of() : Map.of("Alex", 7), alex.received().sidebar);
        }
        alex.quit();
        host.tick();
        assertEquals(Map.of(), alex.received().sidebar);
    }

    @Test
    void marksLastOneTickAndAWatchedPlayerIsFoundAgainAfterARejoin() {
        host.bridge.fought(alex);
        core.answer("{'type':'watch_poses','players':['" + alex.id + "']}");
        host.tick();
        assertEquals(Pose.PRESENT, flagsNextTick());

        host.bridge.fought(alex);
        host.bridge.jumped(alex);
        assertEquals(Pose.PRESENT | Pose.JUMPED | Pose.FIGHTING, flagsNextTick());
        assertEquals(Pose.PRESENT, flagsNextTick());

        alex.quit();
        assertEquals(0, flagsNextTick());
        host.join("Alex", "en_us", false);
        assertEquals(Pose.PRESENT, flagsNextTick());
    }

    private int flagsNextTick() {
        host.tick();
        return core.frame.getInt(24 + 36);
    }
}
