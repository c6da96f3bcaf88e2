package madang.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import madang.bridge.contract.Drill;
import madang.bridge.contract.Scene;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the bridge does about screens, whatever the host. */
final class ScreensTest {
    @AutoClose
    private final FakeHost host = new FakeHost();

    private final Scene scene = new Scene(host);

    @Test
    void aLeaversScreenIsHiddenAndTheirPixelsGoToNobodyElse(@TempDir Path folder) {
        host.start(folder);
        Drill alex = Drill.join(scene, "Alex").order("east").order("catch");
        Drill steve = Drill.join(scene, "Steve");

        alex.client().command("drill wire north");
        alex.client().quit();
        steve.order("south");

        assertArrayEquals(Drill.stripes(20), steve.tile(0));
        assertEquals(Map.of(), alex.received().frames);
        assertEquals(Map.of(), alex.received().boxes);
        assertEquals(List.of(), host.complaints());
    }

    @Test
    void aHostThatDoesNotDeclareScreensIsShownNone(@TempDir Path folder) {
        host.bridge =
                Bridge.start(new Host("Plain", folder, Set.of(), true), host).orElseThrow();

        Drill alex = Drill.join(scene, "Alex").order("south").order("catch");

        assertEquals(Map.of(), alex.received().frames);
        assertEquals(List.of(), host.complaints());
    }
}
