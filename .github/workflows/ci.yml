# No job here has run on GitHub yet. "debian" and "release" repeat what is run on a Debian machine. The jobs that
# are marked "never run" try platforms that benchseg has never been built on, so they do not fail the workflow. When
# one has passed, take its mark and its continue-on-error away, and bring docs/platforms.md up to date.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    name: Debian 12, everything
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with: { name: dist, path: dist }

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: debian
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with: { name: dist }
      - name: The tag names the version that was built
        run: test -f "benchseg-${GITHUB_REF_NAME#v}.tar.gz"
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes benchseg*

  docker:
    name: php:${{ matrix.image }} (never run)
    runs-on: ubuntu-latest
    continue-on-error: true
    strategy:
      fail-fast: false
      matrix:
        include:
          - { image: 8.3-cli, family: debian }
          - { image: 8.4-cli, family: debian }
          - { image: 8.4-fpm, family: debian }
          - { image: 8.4-apache, family: debian }
          - { image: 8.4-fpm-alpine, family: alpine }
          - { image: 8.3-cli-alpine, family: alpine }
          - { image: 8.4-cli-alpine, family: alpine }
    steps:
      - uses: actions/checkout@v4
      - run: docker build -t benchseg -f packaging/docker/${{ matrix.family }}.Dockerfile --build-arg PHP=${{ matrix.image }} .
      - run: >
          docker run -v "$PWD/examples/shop:/shop" -w /shop benchseg
          sh -c 'rm benchseg.json && benchseg init && benchseg check && benchseg profile index.php --callgrind --frames
          && benchseg run index.php --instructions'

  php-8-3:
    name: PHP 8.3, the tests (never run)
    runs-on: ubuntu-latest
    container: php:8.3-cli
    continue-on-error: true
    steps:
      - run: apt-get update && apt-get install -y git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/test-matrix system

  macos:
    name: macOS (never run)
    runs-on: macos-latest
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4
      - run: brew install gumbo-parser uriparser autoconf php pkgconf yajl
      - run: phpize && ./configure && make -j4
      - run: make test TESTS='--show-diff tests/log tests/runs tests/tracing tests/xhprof' NO_INTERACTION=1
      - run: bin/benchseg run examples/shop/index.php

  windows:
    name: Windows (never run)
    runs-on: windows-2022
    continue-on-error: true
    defaults:
      run: { shell: cmd }
    steps:
      - uses: actions/checkout@v4
      - id: sdk
        uses: php/setup-php-sdk@v0.10
        with: { version: '8.4', arch: x64, ts: nts }
      - uses: ilammy/msvc-dev-cmd@v1
        with: { arch: x64, toolset: '${{ steps.sdk.outputs.toolset }}' }
      - run: phpize
      - run: configure --enable-benchseg --with-prefix=${{ steps.sdk.outputs.prefix }}
      - run: nmake
      - run: nmake test TESTS="--show-diff tests\xhprof"
