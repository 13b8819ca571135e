# Shared by .ci/run and .ci/release, which source it.
set -euo pipefail
cd "$(dirname "$0")/.."

step() { printf '\n== %s (at %s s)\n' "$1" "$SECONDS"; }
# Not through npm, whose pre-scripts would rebuild dist/ under another lane.
vitest() { node node_modules/vitest/vitest.mjs run "$@"; }
bench() { npx tsx test/bench/main.ts "$@" --json; }

# Usage: apt_for 'PROGRAM...' PACKAGE...
apt_for() {
  local program
  for program in $1; do
    command -v "$program" >/dev/null && continue
    apt-get update -qq
    apt-get install -qq -y --no-install-recommends "${@:2}"
    return
  done
}

# The tests fetch the other servers themselves, with micromamba, Maven and pip.
install_tools() {
  apt_for 'java mvn' maven default-jdk-headless
  apt_for 'ip nft' iproute2 nftables
  apt_for chromium chromium
  scripts/promtool.sh
  LLAMA_SERVER="$(scripts/conda-tool.sh 'llama.cpp=*=cpu*' llama-server)"
  export LLAMA_SERVER
}
