#!/bin/bash
# Builds the fuzz targets under ASan and UBSan, and runs them side by side: see docs/fuzzing.md.
#
#   tests/fuzz/run.sh SECONDS [READER...]   explores, going on from the last time
#   tests/fuzz/run.sh brief [READER...]     a fixed number of seeded runs, from the seeds alone
set -euo pipefail
cd -- "$(dirname -- "$0")/../.."
build=build/fuzz

if [ "${1:-}" = brief ]; then
    corpus=$build/brief
    rm -rf "$corpus"
    # Comparisons include addresses, which would make each run take another course. The
    # limit on time is no failure: it ends a run that has taken to making very large maps.
    options=(-seed=1 -runs=2000 -use_cmp=0 -reload=0 -max_total_time=60)
elif [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then
    corpus=${CORPUS:-$build/corpus}
    options=(-max_total_time="$1")
else
    echo "Usage: $0 SECONDS|brief [READER...]" >&2
    exit 2
fi
shift
if [ $# -eq 0 ]; then
    set -- tests/fuzz/seeds/*
    set -- "${@##*/}"
fi

sanitizers=fuzzer-no-link,address,undefined,float-cast-overflow
cmake -B $build -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang \
    -DCMAKE_C_FLAGS="-O1 -gline-tables-only -fsanitize=$sanitizers -fno-sanitize-recover=all"
cmake --build $build --parallel "$(nproc)" --target "${@/#/fuzz-}"

# Each run makes and removes files, which on a disk takes far longer than reading them.
FUZZ_SCRATCH=$(mktemp -d -p /dev/shm || mktemp -d)
export FUZZ_SCRATCH
trap 'jobs -pr | xargs -r kill; rm -rf "$FUZZ_SCRATCH"' EXIT

# A few bytes can ask for a lawful map of 4096 by 4096, so only a hang may reach the time-out.
declare -A pids
for reader; do
    mkdir -p "$corpus/$reader"
    UBSAN_OPTIONS=print_stacktrace=1 "$build/tests/fuzz/fuzz-$reader" "${options[@]}" \
        -timeout=300 -max_len=4096 -len_control=100 -mutate_depth=2 -dict=tests/fuzz/words.dict -print_final_stats=1 \
        -artifact_prefix="$build/$reader-" "$corpus/$reader" "tests/fuzz/seeds/$reader" \
        >"$build/$reader.log" 2>&1 &
    pids[$reader]=$!
done
status=0
for reader; do
    if wait "${pids[$reader]}"; then
        echo "$reader: $(grep '^Done' "$build/$reader.log")"
    else
        tail -n 80 "$build/$reader.log"
        echo "$reader: a finding; see $build/$reader.log"
        status=1
    fi
done
exit $status
