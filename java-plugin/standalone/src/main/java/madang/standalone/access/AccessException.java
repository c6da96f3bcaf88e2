package madang.standalone.access;

/** Why a list cannot be read, or was not changed. */
public final class AccessException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Notice notice;

    AccessException(Notice notice) {
        super(notice.english());
        this.notice = notice;
    }

    public Notice notice() {
        return notice;
    }
}
