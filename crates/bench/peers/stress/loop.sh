#!/bin/sh
# The usual stress loop. Takes the folder of the three compiled programs, and a number of cases.
set -eu
cd "$1"
for seed in $(seq "$2"); do
    ./generator "$seed" >input
    expected=$(./brute <input)
    actual=$(./solution <input)
    if [ "$expected" != "$actual" ]; then
        cat input >&2
        exit 1
    fi
done
