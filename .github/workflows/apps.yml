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
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo xtask ios
      - name: Build for the simulator
        run: >-
          xcodebuild build -project ios/Gomoku.xcodeproj -scheme Gomoku
          -destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO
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
