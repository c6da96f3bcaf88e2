package com.destroystokyo.paper.profile;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

public interface PlayerProfile {
    @Nullable
    UUID getId();

    @Nullable
    String getName();
}
