# Copy this to .github/workflows/, and set two variables in the repository's settings:
#   NPUEMU_SOURCE  where pip gets npuemu: a wheel's URL, or git+ and a repository's URL
#   CPU_INDEX      PyTorch's package index for the compute platform "CPU"
name: Ascend tests on npuemu
on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    env:
      NPUEMU_SOURCE: ${{ vars.NPUEMU_SOURCE }}
      CPU_INDEX: ${{ vars.CPU_INDEX }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # Compiled kernels, so that only the first run waits for them.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/npuemu
          key: npuemu-${{ github.run_id }}
          restore-keys: npuemu-
      - run: pip install torch==2.13.0+cpu --index-url "$CPU_INDEX"
      - run: pip install "$NPUEMU_SOURCE" torch-npu==2.13.0 pytest
      - run: npuemu exec --sanitize --json findings.json --sarif findings.sarif -- pytest
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings
          path: findings.*
