# How Java is started, for the project's launcher and the installed one. They set:
#   java     the command
#   options  the file java.options
#   built    the folder of burin.jar

# In the plain C locale Java cannot open a file with an accent in its name.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# Otherwise glibc keeps freed tiles in a pool for each thread.
export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}

# Ready-made classes save a second of each start. Java passes over an archive that is missing or does not fit it.
archive_classes() {
    local work
    rm -f "$built/burin.jsa"
    work=$(mktemp -d "$built/rehearsal.XXXXXX")
    BURIN_DEVICE=cpu "$java" "@$options" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$work/burin.jsa" \
        -cp "$built/burin.jar" burin.app.Rehearsal "$work" >"$built/rehearsal.log" 2>&1 &&
        mv -f "$work/burin.jsa" "$built/burin.jsa" || echo "burin: starts will be slower; see $built/rehearsal.log."
    rm -rf "$work"
}

run_burin() {
    # shellcheck disable=SC2086
    exec "$java" "@$options" "-XX:SharedArchiveFile=$built/burin.jsa" ${BURIN_JAVA_OPTIONS:-} -jar "$built/burin.jar" "$@"
}
