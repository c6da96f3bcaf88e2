package madang.standalone.access;

/** One text in both languages. */
public record Notice(String korean, String english) {
    /** For a player who is still logging in, and has not named their language. */
    public String both() {
        return korean + "\n\n" + english;
    }
}
