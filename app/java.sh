# How Java is started, for the project's launcher and the installed one. They set:
#   java     the command
#   options  the file java.options
#   built    the folder of burin.jar

# In the plain C locale Java cannot open a file with an accent in its name.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# Otherwise glibc keeps freed tiles in a pool for each thread.
export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}

# And it hands each tile's memory back to the system, which then has to clear it for the next.
export MALLOC_MMAP_THRESHOLD_=33554432 MALLOC_TRIM_THRESHOLD_=134217728 MALLOC_TOP_PAD_=67108864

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

# Whether the command inspects one job whose scans have under 64 MB.
is_small_inspection() {
    local argument file files=()
    [ "${1:-}" = inspect ] && [ $# -le 16 ] || return 1
    for argument; do
        for file in "$argument" "$argument"/[Ss][Cc][Aa][Nn]*; do
            if [ -f "$file" ] && [ -r "$file" ]; then files+=("$file"); fi
        done
    done
    [ ${#files[@]} -ge 1 ] && [ ${#files[@]} -le 3 ] &&
        [ "$(wc -c -- "${files[@]}" | awk 'END { print $1 }')" -lt 64000000 ]
}

run_burin() {
    # It is over before the optimising compiler or a wide young generation has paid for itself.
    local brief=
    if is_small_inspection "$@"; then brief="-XX:TieredStopAtLevel=1 -Xmn48m"; fi
    # shellcheck disable=SC2086
    exec "$java" "@$options" "-XX:SharedArchiveFile=$built/burin.jsa" $brief ${BURIN_JAVA_OPTIONS:-} \
        -jar "$built/burin.jar" "$@"
}
