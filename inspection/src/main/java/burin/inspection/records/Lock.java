package burin.inspection.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.InputException;
import burin.domain.Signature;
import burin.storage.Database;
import burin.storage.UpkeepStore;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.function.Supplier;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** The password that guards sign-offs and changes of recipe, model and thresholds. It opens for one action at a time. */
public final class Lock {
    public static final int SHORTEST = 6;

    private static final int ROUNDS = 600_000;
    private static final int SALT_BYTES = 16;
    private static final int KEY_BITS = 256;

    /** Where the work on this thread gets the password, should it need one. */
    private static final ThreadLocal<Supplier<String>> OFFERED = ThreadLocal.withInitial(() -> () -> "");

    private final UpkeepStore store;

    /** A guarded action was refused before it changed anything. */
    public static final class Closed extends InputException {
        private static final long serialVersionUID = 1L;

        private final boolean wrongPassword;

        private Closed(boolean wrongPassword) {
            super(
                    wrongPassword
                            ? "The password is wrong. Ask your quality lead for it."
                            : "This workspace is locked. Give the quality lead's password, with --password-file or at a terminal.");
            this.wrongPassword = wrongPassword;
        }

        public boolean wrongPassword() {
            return wrongPassword;
        }
    }

    public Lock(Database database) {
        store = new UpkeepStore(database);
    }

    /** Does work that may need the password, which is asked for only then. An empty one is none. */
    public static <T> T offering(Supplier<String> password, Supplier<T> work) {
        var outer = OFFERED.get();
        OFFERED.set(password);
        try {
            return work.get();
        } finally {
            OFFERED.set(outer);
        }
    }

    public boolean locked() {
        return store.passwordHash().isPresent();
    }

    /** Throws unless the workspace is unlocked or the right password is offered. */
    public void require() {
        store.passwordHash().ifPresent(stored -> {
            var password = OFFERED.get().get();
            var parts = stored.split(":", -1);
            if (password.isEmpty()
                    || !MessageDigest.isEqual(
                            stored.getBytes(UTF_8),
                            hash(
                                            password,
                                            Integer.parseInt(parts[1]),
                                            HexFormat.of().parseHex(parts[2]))
                                    .getBytes(UTF_8))) {
                throw new Closed(!password.isEmpty());
            }
        });
    }

    /** Locks the workspace, or changes its password. */
    public void set(String password, String by) {
        var signature = Signature.now(by);
        if (password.strip().length() < SHORTEST) {
            throw new InputException("The new password is too short. Use at least " + SHORTEST + " characters.");
        }
        require();
        var salt = new byte[SALT_BYTES];
        new SecureRandom().nextBytes(salt);
        store.setPasswordHash(hash(password, ROUNDS, salt), signature);
    }

    public void remove(String by) {
        if (locked()) {
            require();
            store.setPasswordHash(null, Signature.now(by));
        }
    }

    private static String hash(String password, int rounds, byte[] salt) {
        try {
            var typed =
                    Normalizer.normalize(password.strip(), Normalizer.Form.NFKC).toCharArray();
            var key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(typed, salt, rounds, KEY_BITS));
            return "pbkdf2-sha256:" + rounds + ":" + HexFormat.of().formatHex(salt) + ":"
                    + HexFormat.of().formatHex(key.getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
