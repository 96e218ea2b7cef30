# Builds both apps with the platforms' real tools, where `.ci/run` has only stand-ins.
name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ios:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-latest]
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
      - name: Make sure that no stand-in is needed
        run: test -d "$ANDROID_HOME/platforms" && test -d "$ANDROID_NDK_HOME/toolchains"
      - name: Test, lint and package
        run: cargo xtask test android
