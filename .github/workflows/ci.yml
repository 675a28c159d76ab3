name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      # Each release of Rust brings new lints, which would fail a change that is not to blame.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      # The cached tools link to the image's Python, Node and C library.
      - id: image
        run: echo "name=$(printenv ImageOS)-$(printenv ImageVersion)" >>"$GITHUB_OUTPUT"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/wording-diff-ci
          key: tools-${{ steps.image.outputs.name }}-${{ runner.arch }}-${{ hashFiles('.ci/tools') }}
      - run: .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$oldest" --profile minimal
          cargo "+$oldest" check --locked
