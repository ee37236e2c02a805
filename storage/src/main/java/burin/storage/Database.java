package burin.storage;

import burin.domain.InputException;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.ReentrantLock;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One SQLite file that many threads and processes may use at once. A write is on the disk when it returns. */
public final class Database implements AutoCloseable {
    private static final int WAIT_FOR_OTHER_WRITERS_MILLIS = 60_000;

    /** File locks belong to the process, so its threads must take turns by other means. */
    private static final Object OPENING = new Object();

    private final Path file;
    private final Deque<Sql> idle = new ConcurrentLinkedDeque<>();

    /** Hands over at once between this process's writers, where SQLite would sleep and retry. */
    private final ReentrantLock writing = new ReentrantLock(true);

    /** The statements of one transaction. */
    @FunctionalInterface
    interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    private Database(Path file) {
        this.file = file;
    }

    /** Opens the file, creating it or bringing its schema up to date. */
    public static Database open(Path file) {
        requireLocal(file.toUri());
        var database = new Database(file.toAbsolutePath());
        var lockFile = file.resolveSibling(file.getFileName() + ".lock");
        synchronized (OPENING) {
            // Switching a new file to write-ahead logging fails, without waiting, if another process does so too.
            try (var lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                // SQLite takes an empty file for a new database. The lock's one byte tells that there were records.
                if (lock.size() > 0 && Files.exists(file) && Files.size(file) == 0) {
                    throw new InputException(
                            file + " is empty. Restore it from a backup, or delete it to start afresh.");
                }
                database.connected(sql -> Migrations.apply(sql, file));
                if (lock.size() == 0) {
                    lock.write(ByteBuffer.allocate(1));
                }
                return database;
            } catch (IOException e) {
                throw new InputException(file + " cannot be written. Choose a workspace that you may write to.", e);
            }
        }
    }

    /** A UNC path names its server as the URI's authority. */
    static void requireLocal(URI file) {
        if (file.getAuthority() != null) {
            throw new InputException(
                    "The workspace lies on a share of " + file.getAuthority()
                            + ", where its database could be corrupted. Choose a folder on this computer, and back it up to the share.");
        }
    }

    /** Writes one state of the database to a file, while others go on writing. */
    public void copyTo(Path copy) {
        connected(sql -> sql.copyTo(copy));
    }

    /** Runs queries that see one state of the database. */
    <T> T read(Work<T> work) {
        return connected(sql -> sql.transaction("BEGIN", work));
    }

    /** Stores all of the work or none of it. */
    <T> T write(Work<T> work) {
        return exclusively(sql -> sql.transaction("BEGIN IMMEDIATE", work));
    }

    /** Like {@link #write}, but does not wait for the disk: the work outlives this process, if not a power cut. */
    <T> T note(Work<T> work) {
        return exclusively(sql -> {
            sql.script("PRAGMA synchronous = NORMAL");
            T result = sql.transaction("BEGIN IMMEDIATE", work);
            sql.script("PRAGMA synchronous = FULL");
            return result;
        });
    }

    private <T> T exclusively(Work<T> work) {
        writing.lock();
        try {
            return connected(work);
        } finally {
            writing.unlock();
        }
    }

    private <T> T connected(Work<T> work) {
        try {
            var pooled = idle.poll();
            var sql = pooled == null ? connect() : pooled;
            boolean done = false;
            try {
                T result = work.run(sql);
                done = true;
                return result;
            } finally {
                if (done) {
                    idle.push(sql);
                } else {
                    sql.close(); // Rolls back, whatever state the failure left behind.
                }
            }
        } catch (SQLException e) {
            throw explained(e);
        }
    }

    private Sql connect() throws SQLException {
        var config = new SQLiteConfig();
        config.setBusyTimeout(WAIT_FOR_OTHER_WRITERS_MILLIS);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        // As a URI, a question mark in a folder's name is not taken for the start of options.
        return new Sql(config.createConnection("jdbc:sqlite:" + file.toUri()));
    }

    private RuntimeException explained(SQLException e) {
        var code = String.valueOf(e.getMessage()).matches("(?s).*no such (table|column).*")
                ? SQLiteErrorCode.SQLITE_CORRUPT
                : SQLiteErrorCode.getErrorCode(e.getErrorCode());
        var problem = switch (code) {
            case SQLITE_FULL, SQLITE_IOERR -> " cannot be written. Free some disk space and try again.";
            case SQLITE_BUSY -> " is locked by another program. Close that program and try again.";
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
                " cannot be written. Choose a workspace that you may write to.";
            case SQLITE_CORRUPT, SQLITE_NOTADB ->
                " is damaged or no database. Restore it from a backup, or choose another workspace.";
            default -> "";
        };
        return problem.isEmpty() ? new IllegalStateException(e) : new InputException(file + problem, e);
    }

    @Override
    public void close() {
        try {
            for (var sql = idle.poll(); sql != null; sql = idle.poll()) {
                sql.close();
            }
        } catch (SQLException e) {
            throw explained(e);
        }
    }
}
