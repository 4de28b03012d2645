version: "2"
run:
  build-tags: [chromium]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      locale: UK
      ignore-rules: [color, colors, catalog, center, gray, dialog, dialogs]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
