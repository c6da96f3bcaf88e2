package madang.bridge;

import java.util.List;

/**
 * What a host registers on Madang's behalf.
 *
 * @param commands each open to everyone and taking the rest of the line as it is: Madang checks permissions itself
 * @param permissions the nodes that {@link Platform#hasPermission} is asked about
 * @param channels the plugin channels whose messages go to {@link Bridge#payload}, and on which Madang may send
 */
public record Declarations(List<Command> commands, List<Permission> permissions, List<String> channels) {
    public Declarations {
        commands = List.copyOf(commands);
        permissions = List.copyOf(permissions);
        channels = List.copyOf(channels);
    }

    /** A label with no slash, such as {@code ysc}, and a line for the host's own help. */
    public record Command(String name, String description) {}

    /** A node, which by default {@code everyone} has, or else only operators. */
    public record Permission(String name, String description, boolean everyone) {}
}
