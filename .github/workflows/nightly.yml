name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      seed:
        description: Seed of the sweep (leave empty for a fresh one)
        required: false

permissions:
  contents: read

jobs:
  seed:
    runs-on: ubuntu-latest
    timeout-minutes: 2
    permissions: {}
    outputs:
      seed: ${{ steps.draw.outputs.seed }}
    steps:
      - id: draw
        env:
          GIVEN: ${{ inputs.seed }}
        run: |
          seed=${GIVEN:-$(od -An -N4 -tu4 /dev/urandom | tr -d ' ')}
          [[ $seed =~ ^[0-9]+$ ]] || { echo "The seed has to be a whole number." >&2; exit 2; }
          echo "seed=$seed" | tee -a "$GITHUB_OUTPUT" "$GITHUB_STEP_SUMMARY"

  run:
    name: ${{ matrix.name }}
    needs: seed
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: replay, steps: replay }
          - { name: shard-1, steps: sweep exhaust, shard: 1/4 }
          - { name: shard-2, steps: sweep exhaust, shard: 2/4 }
          - { name: shard-3, steps: sweep exhaust, shard: 3/4 }
          - { name: shard-4, steps: sweep exhaust, shard: 4/4 }
          - { name: catalogue-1, steps: catalogue, shard: 1/4 }
          - { name: catalogue-2, steps: catalogue, shard: 2/4 }
          - { name: catalogue-3, steps: catalogue, shard: 3/4 }
          - { name: catalogue-4, steps: catalogue, shard: 4/4 }
          - { name: fuzz-wording, steps: fuzz, target: wording }
          - { name: fuzz-pieces, steps: fuzz, target: pieces }
          - { name: fuzz-wording-large, steps: fuzz, target: wording-large }
          - { name: fuzz-pieces-large, steps: fuzz, target: pieces-large }
          - { name: fuzz-text, steps: fuzz, target: text }
          - { name: fuzz-rules-text, steps: fuzz, target: rules-text }
          - { name: mutants, steps: mutants }
          - { name: proof, steps: proof }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: matrix.name == 'proof'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.target
        uses: actions/cache/restore@v5
        with:
          path: fuzz/corpus
          # A dot ends the name, or `wording` would match the keys of `wording-large`.
          key: corpus-${{ matrix.target }}.${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-${{ matrix.target }}.
      - name: Run
        timeout-minutes: 50
        env:
          SEED: ${{ needs.seed.outputs.seed }}
          SHARD: ${{ matrix.shard }}
          FUZZ_TARGETS: ${{ matrix.target }}
          STEPS: ${{ matrix.steps }}
        run: xargs .ci/nightly <<<"$STEPS"
      - if: always() && matrix.target
        uses: actions/cache/save@v5
        with:
          path: fuzz/corpus
          key: corpus-${{ matrix.target }}.${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}-${{ github.run_attempt }}
          path: target/nightly

  slow-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run-slow
