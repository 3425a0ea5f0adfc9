# shellcheck shell=bash
# Sourced by install.sh. On Trixie, the Wi-Fi that was set in Imager is kept in netplan's files, which a power
# cut is reported to leave empty. A copy of each in NetworkManager's own format outlasts that.

# imager_wifi ROOT: list the Wi-Fi profiles that netplan has made for this boot.
imager_wifi() {
    grep --no-messages --files-with-matches '^type=wifi$' "$1"/run/NetworkManager/system-connections/netplan-*.nmconnection ||
        true
}

# copy_imager_wifi ROOT PROFILE...: NetworkManager gives each copy a UUID of its own, from its file's name.
copy_imager_wifi() (
    umask 077
    for profile in "${@:2}"; do
        sed -e '/^uuid=/d' -e 's/^id=netplan-/id=farklebox-/' "$profile" |
            write_file "$1/etc/NetworkManager/system-connections/farklebox-${profile##*/netplan-}"
    done
    sync --file-system "$1/etc"
)
