#!/usr/bin/env bash
# Installs dist/gomoku.apk on the one device that adb lists, plays a stone, and awaits the reply.
set -euo pipefail
app=$(sed -n 's/^gomoku.applicationId=//p' android/gradle.properties)

# Prints the middle of the first thing on the screen whose text or description matches.
middle_of() {
  local left top right bottom
  for _ in $(seq 30); do
    if read -r left top right bottom < <(
      adb shell 'uiautomator dump /sdcard/screen.xml >/dev/null && cat /sdcard/screen.xml' | tr '>' '\n' |
        sed -nE "/(text|content-desc)=\"$1\"/s/.*bounds=\"([^\"]*)\".*/\1/p" | tr '[],' '   '
    ); then
      echo "$(((left + right) / 2)) $(((top + bottom) / 2))"
      return
    fi
    sleep 2
  done
  adb logcat -d -b crash >&2
  echo "The screen never showed: $1" >&2
  return 1
}

tap() {
  local middle
  middle=$(middle_of "$1")
  sleep 1
  adb shell "input tap $middle"
}

adb install -r dist/gomoku.apk
adb shell am start -W -n "$app/org.gomoku.MainActivity"
tap 'Vs computer'
tap 'g7, empty'
middle_of '[a-m][0-9]+, White, last move' >/dev/null
adb exec-out screencap -p >dist/emulator.png
echo "The computer replied."
