name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            program: /usr/bin/polku-editor
            display: xvfb-run --auto-servernum
          - os: macos-latest
            program: release/mac-arm64/Polku.app/Contents/MacOS/Polku
          - os: windows-latest
            program: release/win-unpacked/Polku.exe
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Make the installers
        run: npm run dist -- --config.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Install the deb
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes xvfb ./release/*.deb
      - name: Smoke-test the packaged app
        run: ${{ matrix.display }} npx vitest run --project built app/desktop/smoke
        env:
          POLKU_DESKTOP: ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: polku-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
