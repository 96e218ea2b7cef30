# GitHub hosts this runner, but its label is newer than actionlint's list.
self-hosted-runner:
  labels: [xcode-27]
