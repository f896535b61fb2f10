# Builds and tests on every system. A tag such as v0.3.0 also makes a release with the downloads.
name: build

on:
  push:
  pull_request:

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: tests/run
      - run: PATH="$PATH:$RUNNER_TEMP/bin" packaging/release
      - if: runner.os == 'macOS'
        run: rustup target add x86_64-apple-darwin && packaging/release x86_64-apple-darwin
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            target/release/*.tar.xz
            target/release/*.7z

  # Debian has every architecture's libraries in one archive, and Raspberry Pi OS is built on it.
  cross:
    strategy:
      fail-fast: false
      matrix:
        target: [armv7-unknown-linux-gnueabihf, i686-unknown-linux-gnu]
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add ${{ matrix.target }}
      - run: tests/other-systems ${{ matrix.target }}
      - run: packaging/release ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/release/*.tar.xz

  web:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup target add wasm32-unknown-unknown && rustup component add clippy
      - run: tests/install libasound2-dev libudev-dev && tests/web
      - run: packaging/licences wasm32-unknown-unknown >target/web/zombie-smash.html.LIBRARIES.txt
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/web/zombie-smash.html*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [native, cross, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./zombie-smash* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
