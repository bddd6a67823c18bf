name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # Debian 12, whose packages the scripts install. A fixed Rust, so that a new lint cannot fail an old commit.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # For the tools that Debian lacks.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: .ci/run
