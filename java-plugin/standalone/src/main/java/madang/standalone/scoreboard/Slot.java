package madang.standalone.scoreboard;

import java.util.Locale;

/** Where an objective can be shown. */
enum Slot {
    LIST(0),
    SIDEBAR(1),
    BELOW_NAME(2);

    /** Its number in the protocol. */
    final byte id;

    Slot(int id) {
        this.id = (byte) id;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
