# Sourced by the benchmarks.
root=$(CDPATH='' cd -- "$(dirname "$0")/.." && pwd)
"$root/burin" --help >/dev/null
. "$root/app/java.sh"

# usage: run_java CLASS ARGUMENT...     Runs bench/CLASS.java on Burin's classes, with the launcher's options.
run_java() {
    local class=$1 jar=$root/app/target/launcher/burin.jar classes=$root/app/target/bench
    shift
    "${JAVA_HOME:+$JAVA_HOME/bin/}javac" -proc:none -cp "$jar" -sourcepath "$root/bench" -d "$classes" "$root/bench/$class.java"
    # shellcheck disable=SC2086
    "${JAVA_HOME:+$JAVA_HOME/bin/}java" "@$root/app/java.options" "-XX:SharedArchiveFile=${jar%.jar}.jsa" \
        ${BURIN_JAVA_OPTIONS:-} -cp "$jar:$classes" "$class" "$@"
}

# usage: timed COMMAND...     Sets seconds, resident (GB) and status, and logs the output in $folder. It needs GNU time.
# Status 3 passes: a job that is refused still gets a result, and its defects count as missed.
timed() {
    command time -q -o "$folder/time" -f '%e %M %x' "$@" >>"$folder/log" 2>&1 || [ $? = 3 ]
    read -r seconds resident status <"$folder/time"
    resident=$(ratio "$resident * 1024" 1e9)
}

ratio() {
    LC_ALL=C awk "BEGIN { printf \"%.2f\", ($1) / ($2) }"
}

median() {
    printf '%s\n' "$@" | sort -n | sed -n "$((($# + 1) / 2))p"
}
