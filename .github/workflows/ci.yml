name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  all:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # Debian, because Ubuntu's chromium is a snap. The Gradescope tests need to mount file systems.
    container:
      image: debian:bookworm
      options: --privileged --init
    steps:
      - name: Install what .ci/run expects
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git libseccomp2
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Install Python, which Debian has only in an older version
        run: |
          micromamba create --yes --quiet --channel conda-forge --prefix /opt/python python=3.15
          echo /opt/python/bin >>"$GITHUB_PATH"
      - name: Run every check
        run: |
          chown -R root: .  # git refuses a repository that belongs to another user
          .ci/run
