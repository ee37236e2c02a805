package burin.installer;

import java.io.IOException;
import java.nio.file.Path;

/** What one system gets. Each method returns what it has made. */
interface Packages {
    /** The application's folder, which the other two pack. */
    Path image() throws IOException, InterruptedException;

    Path archive() throws IOException, InterruptedException;

    Path installer() throws IOException, InterruptedException;
}
