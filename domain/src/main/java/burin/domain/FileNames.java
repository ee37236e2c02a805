package burin.domain;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** Makes a file's name of text that Burin did not choose. */
public final class FileNames {
    /** Windows takes these for devices whatever their extension, for drives and streams, or drops their end. */
    private static final Pattern NOT_ON_WINDOWS = Pattern.compile(
            "(?is)(con|prn|aux|nul|com[\\d¹²³]|lpt[\\d¹²³]|conin\\$|conout\\$) *(\\..*)?|.*[<>:\"|?*\\\\\\p{Cntrl}].*|.*[. ]");

    private FileNames() {}

    /**
     * The file of exactly this name in the folder.
     *
     * @throws InputException if the folder's system has no such names
     */
    public static Path in(Path folder, String name) {
        if (!allowed(name, folder.getFileSystem().getSeparator().equals("\\"))) {
            throw new InputException("\"" + name.replaceAll("\\p{Cntrl}", "?")
                    + "\" cannot be a file's name on this system. Choose a name of letters, digits and hyphens.");
        }
        return folder.resolve(name);
    }

    static boolean allowed(String name, boolean windows) {
        return !name.matches("(?s)\\.{0,2}|.*[/\0].*")
                && !(windows && NOT_ON_WINDOWS.matcher(name).matches());
    }
}
