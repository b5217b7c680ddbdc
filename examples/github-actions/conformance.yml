# Copy this to .github/workflows/. It expects tools/glassay.jar and conformance-baseline.txt in the repository.
name: conformance

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  certify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Build the implementation
        run: mvn --batch-mode -DskipTests package # Or whatever builds yours.
      - name: Certify one shard
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        # Status 1 is for the merge to decide, which sees every case. Status 2 fails here.
        run: |
          java -jar tools/glassay.jar certify --backend jsr239 --classpath target/classes \
            --baseline conformance-baseline.txt --shard "$SHARD" --out shard || [ $? = 1 ]
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          overwrite: true

  merge:
    needs: certify
    # A skipped job would count as a passed check. This one runs, and refuses a missing or unfinished shard.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - name: Merge, and hold the run to the baseline
        run: java -jar tools/glassay.jar merge shards/* --baseline conformance-baseline.txt --out report
      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('report/summary.md') != '' }}
        run: cat report/summary.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: conformance-report
          path: report
          overwrite: true
