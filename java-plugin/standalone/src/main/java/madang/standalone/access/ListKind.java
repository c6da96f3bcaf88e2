package madang.standalone.access;

/** The three lists. */
public enum ListKind {
    OPERATORS("ops.txt", "# OP 명단. 한 줄에 한 명씩 쓰세요.\n# Operators, one a line.\n"),
    BANS(
            "bans.txt",
            "# 차단 명단. 한 줄에 한 명씩 ‘닉네임’이나 ‘닉네임: 사유’로 쓰세요.\n# Banned players, one a line, as NAME or NAME: REASON.\n"),
    WHITELIST(
            "whitelist.txt",
            "# 화이트리스트. 한 줄에 한 명씩 쓰세요.\n# Who may join while the whitelist is on, one a line.\nwhitelist = off\n");

    final String fileName;
    /** What a file that does not exist yet stands for. */
    final String template;

    ListKind(String fileName, String template) {
        this.fileName = fileName;
        this.template = template;
    }
}
