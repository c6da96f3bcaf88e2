package net.neoforged.fml.common;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import net.neoforged.api.distmarker.Dist;

// Source: FancyModLoader e8c54b8, Mod.java
@Retention(RetentionPolicy.RUNTIME)
public @interface Mod {
    // Source: FancyModLoader e8c54b8, Mod.java
    String value();

    // Source: FancyModLoader e8c54b8, Mod.java
    Dist[] dist() default {Dist.CLIENT, Dist.DEDICATED_SERVER};
}
