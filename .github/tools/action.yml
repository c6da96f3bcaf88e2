name: Tools
description: Rust, a JDK, and the micromamba with which `cargo xtask` fetches the rest

inputs:
  packages:
    description: Ubuntu packages to install as well
    default: ''

runs:
  using: composite
  steps:
    - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      shell: bash
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 25
    - uses: mamba-org/setup-micromamba@v2
    - if: inputs.packages != ''
      run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends $PACKAGES
      shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
