# Builds the Windows app and drives it. For a tag such as v0.2.0, it then attaches the zip to that tag's release.
name: Windows app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Check that the tag is the version in pyproject.toml
        if: github.ref_type == 'tag'
        shell: bash
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - name: Build
        run: python start.py build-app
      - name: Drive
        run: build\venv\Scripts\python windows\drive.py
      - uses: actions/upload-artifact@v7
        with:
          name: app
          path: |
            dist/Tattler-windows.zip
            dist/Tattler/Licences.txt
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: app
      - name: Attach the app, making the release if there is none
        run: |
          files=(Tattler-windows.zip Tattler/Licences.txt)
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --title "Tattler ${GITHUB_REF_NAME#v}" \
              --notes "Download Tattler-windows.zip, unpack it, and double-click Tattler Studio. CHANGELOG.md says what is new."
          fi
