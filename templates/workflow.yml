name: pvz2-oracle

on: [push, pull_request]

permissions:
  contents: read

env:
  # The oracle is not on npm. Commit its tarball, or put its git URL here: git+https://HOST/PATH.git#COMMIT
  ORACLE: ./__TARBALL__

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install --no-save --allow-git=all "$ORACLE" __PACKAGES__
      - run: __BUILD__
      # The adapter's command, and any settings, waivers or baseline, are in pvz2-oracle.json.
      - run: node_modules/.bin/pvz2-oracle check --report oracle-report
      - if: ${{ !cancelled() && hashFiles('oracle-report/summary.md') }}
        run: cat oracle-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: oracle-report
          path: oracle-report
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      __PLAY__
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install --no-save --allow-git=all "$ORACLE"
      - run: node_modules/.bin/pvz2-oracle audit play.log --report audit-report
      - if: ${{ !cancelled() && hashFiles('audit-report/summary.md') }}
        run: cat audit-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: audit-report
          path: |
            audit-report
            play.log
