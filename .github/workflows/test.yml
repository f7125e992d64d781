name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # The runner comes with Python, clang and Chrome.
      - run: sudo apt-get update && sudo apt-get install -y libc++-dev libc++abi-dev godot3-server
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: pvz2-oracle-dotnet
          create-args: --channel conda-forge dotnet-sdk=10
      - run: npm test
