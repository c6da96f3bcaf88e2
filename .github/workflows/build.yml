name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
        with:
          packages: ffmpeg mariadb-server
      # Ubuntu confines MariaDB to its own folders, and the tests start one in a temporary folder.
      - run: sudo aa-teardown || true
      # The test of a full disk mounts a small one in a user namespace.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo xtask test

  upstream:
    name: Shims against the published Paper and Fabric
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
      - run: cargo xtask test java -Pupstream :paper:compileJava :fabric:compileJava

  native:
    name: xtask and the bridge on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
      - run: cargo xtask test java :bridge:test --tests '*FakeHostContractTest' --tests '*LoaderTest'

  release:
    if: github.ref_type == 'tag'
    needs: [test, upstream, native]
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/tools
        with:
          packages: debian-archive-keyring ffmpeg mmdebstrap musl qemu-user wine wine64
      - run: rustup component add rust-src
      - run: cargo xtask dist --all
      - run: cargo xtask test --platforms
      - run: find dist -type f -exec gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes {} +
        env:
          GH_TOKEN: ${{ github.token }}
