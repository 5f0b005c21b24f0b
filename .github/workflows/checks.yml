name: Checks

# A push to main is checked by the Pages workflow, which calls this one.
on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version-file: .nvmrc
          cache: npm
      - run: npm ci
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: reports
          path: reports
          retention-days: 7
