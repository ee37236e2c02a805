# Sourced by the benchmarks that train on DeepPCB, once they have set shared and folder.

# A pair that is refused makes the status 3. In a test it still gets a result, and its defects count as missed.
burin() {
    "$root/burin" "$@" 2>>"$folder/log" || [ $? = 3 ]
}

# usage: import_boards JOB...     Fills the workspace $folder/plant.
import_boards() {
    burin import --flat "$@" --workspace "$folder/plant"
    burin data-sets freeze --workspace "$folder/plant"
}

# usage: train NETWORK
train() {
    burin train --network "$1" --out "$folder/$1.model" --workspace "$folder/plant" >/dev/null
}

# usage: inspect NETWORK JOB...
inspect() {
    burin inspect --flat --model "$folder/$1.model" "${@:2}" --out "$folder/$1" --workspace "$folder/test"
}

# usage: score NETWORK JOB...
score() {
    local pairs=() job
    for job in "${@:2}"; do pairs+=("$job/truth.csv" "$folder/$1/$(basename "$job").json"); done
    python3 "$shared/tools/score.py" "${pairs[@]}"
}
