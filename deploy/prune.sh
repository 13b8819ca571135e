#!/bin/sh
# Usage: prune.sh NODE_MODULES
# Removes what the image never loads. Packages ship these whatever the platform.
set -eu
cd "$1"
arch=$(node -p process.arch)

onnx=onnxruntime-node/bin/napi-v3
find "$onnx" -mindepth 2 -maxdepth 2 ! -path "$onnx/linux/$arch" -exec rm -r {} +
find @node-llama-cpp -mindepth 1 -maxdepth 1 ! -name "linux-$arch" -exec rm -r {} +
rm -rf @libsql/*-musl @ast-grep/*-musl
python=@ast-grep/lang-python
find "$python/prebuilds" -mindepth 1 -maxdepth 1 ! -iname "prebuild-linux-$arch" -exec rm -r {} +
rm -r "$python/src"
# What debuggers and editors read.
rm -rf @types
find . -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' \) -delete
find . -xtype l -delete
