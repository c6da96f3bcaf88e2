package madang.bridge.contract;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** A loopback port that hangs up on the bot. Only a server with a token turns players away, and it must not call out. */
public final class DiscordOutage implements AutoCloseable {
    private final ServerSocket port = new ServerSocket(0, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));

    public DiscordOutage() throws IOException {
        Thread.ofPlatform().daemon().start(() -> {
            try {
                while (true) {
                    port.accept().close();
                }
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    /** A {@code config.toml} under which only linked players and operators may join. */
    public String configRequiringALink(Path folder) throws IOException, GeneralSecurityException {
        // No handshake gets as far as needing the certificate, so any will do.
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init((KeyStore) null);
        byte[] certificate = ((X509TrustManager) trust.getTrustManagers()[0]).getAcceptedIssuers()[0].getEncoded();
        Path pem = Files.writeString(
                folder.resolve("ca.pem"),
                "-----BEGIN CERTIFICATE-----\n" + Base64.getMimeEncoder().encodeToString(certificate)
                        + "\n-----END CERTIFICATE-----\n");
        return """
                [discord]
                token = "made.up.token"
                require-link = "server"
                test-endpoint = "127.0.0.1:%d"
                test-ca = '%s'
                """.formatted(port.getLocalPort(), pem);
    }

    @Override
    public void close() throws IOException {
        port.close();
    }
}
