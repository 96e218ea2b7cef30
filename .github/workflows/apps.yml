# Builds and runs both apps with the platforms' real tools, where `.ci/run` has only stand-ins.
# A tag such as v1.2.3 also publishes a release.
name: Apps

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ios:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-latest, xcode-27]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo xtask ios
      - name: Build for the simulator
        run: >-
          xcodebuild build -project ios/Gomoku.xcodeproj -scheme Gomoku
          -destination 'generic/platform=iOS Simulator' -derivedDataPath target/xcode
      - name: Launch in a simulator
        run: |
          device=$(xcrun simctl list devices available --json |
            jq -r '[.devices[][] | select(.name | startswith("iPhone"))][0].udid')
          xcrun simctl bootstatus "$device" -b
          xcrun simctl install "$device" target/xcode/Build/Products/Debug-iphonesimulator/Gomoku.app
          launched=$(xcrun simctl launch "$device" org.gomoku.app)
          sleep 15
          xcrun simctl io "$device" screenshot target/home.png
          ps -p "${launched##* }"
      - uses: actions/upload-artifact@v4
        with:
          name: home-${{ matrix.os }}
          path: target/home.png
      - name: Build for a device
        run: >-
          xcodebuild build -project ios/Gomoku.xcodeproj -scheme Gomoku -configuration Release
          -destination 'generic/platform=iOS' CODE_SIGNING_ALLOWED=NO

  android:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - run: rustup update --no-self-update stable
      - name: Make room for the builds
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
      - name: Make sure that no stand-in is needed
        run: test -d "$ANDROID_HOME/platforms" && test -d "$ANDROID_NDK_HOME/toolchains"
      - name: Restore the release's signing key
        if: github.ref_type == 'tag'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          : "${KEYSTORE:?A release signed with a fresh key could never be updated: see docs/building.md}"
          mkdir -p ~/.config/gomoku/signing
          base64 --decode <<<"$KEYSTORE" >~/.config/gomoku/signing/android.p12
          echo "$PASSWORD" >~/.config/gomoku/signing/password
      - name: Test, lint and package
        run: cargo xtask test android
      - uses: actions/upload-artifact@v4
        with:
          name: release-apk
          path: dist/gomoku.apk
      - name: Make room for the emulator, which wants 7.4 GB
        run: |
          rm -rf target android/app/build ~/.gradle ~/.m2
          df -h .
      - name: Let the emulator use the processor
        run: sudo chmod a+rw /dev/kvm
      - name: Play a move with the release APK
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          profile: pixel_6
          script: .github/play-a-move.sh
      - uses: actions/upload-artifact@v4
        with:
          name: emulator
          path: dist/emulator.png

  command:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        include:
          # A program needs the glibc that it was built with, and the runner's is newer than Debian 12's.
          - os: ubuntu-latest
            container: rust:bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update --no-self-update stable
      - run: cargo test --locked
      - run: cargo xtask release
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: dist/*.tar.gz

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo xtask web
      - run: tar -czf dist/gomoku-web.tar.gz -C dist web
      - uses: actions/upload-artifact@v4
        with:
          name: release-site
          path: dist/gomoku-web.tar.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  release:
    if: github.ref_type == 'tag'
    needs: [android, command, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Make sure that the tag names the version
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
