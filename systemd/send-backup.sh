# shellcheck shell=sh
# `deploy.py --backup` runs this on the Pi, as the login user. It writes a tar file of a backup and the config.
# Standard input is the file that is about to be replaced, so that `farklebox backup` can refuse to lose games.
set -eu
root=${FARKLEBOX_ROOT:-}
[ -x "$root/usr/local/bin/farklebox" ] || {
    echo "Farkle Box is not installed on this Pi." >&2
    exit 1
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir backup
cat >"backup/$1"
(cd backup && "$root/usr/local/bin/farklebox" backup --state-dir "$root/var/lib/farklebox" -- "$1" >&2)
mv -- "backup/$1" saves
if [ -e "$root/etc/farklebox/config.toml" ]; then cp "$root/etc/farklebox/config.toml" config; else : >config; fi
tar --create --file - saves config
