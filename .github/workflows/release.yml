name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  binaries:
    strategy:
      # The first job makes the release, and the others add to it.
      max-parallel: 1
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: cargo build --release --locked --bin wording-diff
      - name: The tag is the version
        run: test "$(target/release/wording-diff --version)" = "wording-diff ${GITHUB_REF_NAME#v}"
      - run: .ci/package target/release/wording-diff dist
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md
          gh release upload "$GITHUB_REF_NAME" dist/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
