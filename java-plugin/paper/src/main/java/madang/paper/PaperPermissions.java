package madang.paper;

import java.util.ArrayList;
import java.util.List;
import madang.bridge.Declarations;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.PluginManager;

/** Tells Paper who holds Madang's permissions by default. */
final class PaperPermissions {
    private final PluginManager plugins;
    private final List<Permission> registered = new ArrayList<>();

    PaperPermissions(PluginManager plugins) {
        this.plugins = plugins;
    }

    /** A node that the owner has defined in {@code permissions.yml} keeps their definition. */
    void register(Declarations.Permission declared) {
        if (plugins.getPermission(declared.name()) == null) {
            PermissionDefault holders = declared.everyone() ? PermissionDefault.TRUE : PermissionDefault.OP;
            Permission permission = new Permission(declared.name(), declared.description(), holders);
            plugins.addPermission(permission);
            registered.add(permission);
        }
    }

    void unregister() {
        registered.forEach(plugins::removePermission);
    }
}
