#!/usr/bin/env bash
# Turn Raspberry Pi OS Lite into a Farkle Box. docs/installer.md is the manual.
#
# A version is built and checked in a directory of its own while the old one plays on. Then one
# symlink is switched, and switched back if the service does not stay up.
set -euo pipefail
umask 022

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly CHECKOUT
# shellcheck source=systemd/config-txt.sh
source "$CHECKOUT/systemd/config-txt.sh"
# shellcheck source=systemd/imager-wifi.sh
source "$CHECKOUT/systemd/imager-wifi.sh"
# shellcheck source=systemd/progress.sh
source "$CHECKOUT/systemd/progress.sh"
# shellcheck source=systemd/saves.sh
source "$CHECKOUT/systemd/saves.sh"

# The tests name a scratch root. Every program that changes a system is run from under it too,
# so a scratch run cannot reach the real one.
readonly ROOT=${FARKLEBOX_ROOT:-}
readonly APT_GET=$ROOT/usr/bin/apt-get
readonly DPKG_QUERY=$ROOT/usr/bin/dpkg-query
readonly FINDMNT=$ROOT/usr/bin/findmnt
readonly JOURNALCTL=$ROOT/usr/bin/journalctl
readonly SYSTEM_PYTHON=$ROOT/usr/bin/python3
readonly SYSTEMCTL=$ROOT/usr/bin/systemctl
readonly SYSTEMD_RUN=$ROOT/usr/bin/systemd-run
readonly SYSUSERS=$ROOT/usr/bin/systemd-sysusers
readonly USERDEL=$ROOT/usr/sbin/userdel

readonly PREFIX=$ROOT/opt/farklebox
readonly CURRENT=$PREFIX/current
readonly COMMAND=$ROOT/usr/local/bin/farklebox
readonly CONFIG=$ROOT/etc/farklebox/config.toml
readonly OWN_WIFI=$ROOT/etc/farklebox/own-wifi.json
readonly SAVES=$ROOT/var/lib/farklebox
readonly CONFIG_TXT=$ROOT/boot/firmware/config.txt
# The two config files as this run found them.
readonly ORIGINALS=$ROOT/run/farklebox-install
readonly UNIT=farklebox.service

readonly PACKAGES=(
    polkitd
    # PyPI lacks wheels of these for some Pis, and a Zero cannot compile them.
    python3-cbor2 python3-lgpio python3-pil python3-smbus2 python3-spidev
    # With these from apt, no version has to fetch and compile build tools of its own.
    python3-pip python3-setuptools python3-wheel
    # The scoreboard needs these. Nothing loads them while it is off.
    python3-aiohttp python3-segno
    # NetworkManager runs this for the box's own Wi-Fi, and only then.
    dnsmasq-base
)
readonly PANELS=(ssd1306 sh1106 ssd1309 ssd1306-spi sh1106-spi ssd1309-spi)
readonly BOARDS=(adafruit-bonnet waveshare-hat)
LANGUAGES=(en)
for catalogue in "$CHECKOUT"/device/farklebox/locale/*.mo; do
    LANGUAGES+=("$(basename "$catalogue" .mo)")
done
readonly LANGUAGES
readonly SOURCES=(pyproject.toml README.md device systemd)
declare -rA SYSTEM_FILES=(
    [farklebox.service]=$ROOT/etc/systemd/system/$UNIT
    [farklebox-scoreboard.path]=$ROOT/etc/systemd/system/farklebox-scoreboard.path
    [farklebox-scoreboard.service]=$ROOT/etc/systemd/system/farklebox-scoreboard.service
    [farklebox-admin.socket]=$ROOT/etc/systemd/system/farklebox-admin.socket
    [farklebox-admin@.service]=$ROOT/etc/systemd/system/farklebox-admin@.service
    [dnsmasq.conf]=$ROOT/etc/NetworkManager/dnsmasq-shared.d/farklebox.conf
    [50-farklebox.rules]=$ROOT/etc/polkit-1/rules.d/50-farklebox.rules
    [modules.conf]=$ROOT/etc/modules-load.d/farklebox.conf
    [sysusers.conf]=$ROOT/etc/sysusers.d/farklebox.conf
)
# How long a new version must stay up to count as working.
readonly SETTLE_SECONDS=5
# How long a slow step may be silent.
readonly QUIET_SECONDS=15

dry_run=false
reboot=false
panel='' # these six stay empty unless an option sets them
board=''
language=''
backup=''
spi=''
led=''
unrestored=''
old='' # the version that was installed when this run began
new='' # the version that this run is installing

usage() {
    cat <<'TEXT'
Usage: sudo systemd/install.sh [OPTION...]

Installs or upgrades Farkle Box. Saved games and your settings are always kept, and
a later run remembers the board, the panel and the LED.

  --board BOARD    adafruit-bonnet or waveshare-hat, with its own panel and buttons
  --panel PANEL    ssd1306      0.96 inches, four pins (the default)
                   sh1106       1.3 inches, four pins
                   ssd1309-spi  2.42 inches, seven pins
                   ssd1306-spi  0.96 inches, seven pins
                   sh1106-spi   1.3 inches, seven pins
                   ssd1309      2.42 inches, set to I2C
  --language CODE  the language to start with, such as de; a change on the box wins
  --led, --no-led  light an LED on GPIO23 while the Pi is on, or stop doing so
  --restore FILE   add a backup to the saves, and FILE.toml to the config
  --reboot         reboot at the end, if that is needed
  --dry-run        list the steps and change nothing; needs no sudo
  --uninstall      take it off again
TEXT
}

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

# step DESCRIPTION COMMAND...: every change to the system goes through here.
step() {
    if $dry_run; then
        echo "Would: $1"
    else
        echo "==> [$(elapsed)] $1"
        "${@:2}"
    fi
}

# Replace a file with standard input. A power cut leaves the old one or the new one.
write_file() {
    mkdir -p "$(dirname "$1")"
    cat >"$1.new"
    sync "$1.new"
    mv -f "$1.new" "$1"
}

check_system() {
    $dry_run || [[ -w $ROOT/etc ]] ||
        fail "cannot write to /etc. Run it with sudo; if you did, the card is read-only."
    [[ -f $CONFIG_TXT ]] ||
        fail "there is no /boot/firmware/config.txt. This needs Raspberry Pi OS, Bookworm or later."
    [[ $("$FINDMNT" --noheadings --output FSTYPE /) != overlay ]] ||
        fail "the read-only overlay is on, so a reboot would undo this. Turn it off (raspi-config, or cmdline.txt) and reboot."
}

edit_config_txt() {
    local description=$1 edit=$2 before after
    # The dot keeps the newlines that $(...) would drop.
    before=$(cat "$CONFIG_TXT" && echo .)
    after=$("$edit" "${before%.}" "$spi" "$led" && echo .)
    [[ $after != "$before" ]] || return 0
    $dry_run || [[ -w $CONFIG_TXT ]] ||
        fail "/boot/firmware is read-only. Run 'sudo mount -o remount,rw /boot/firmware', then this again."
    step "$description" write_file "$CONFIG_TXT" < <(printf '%s' "${after%.}")
}

# --- Building a version ---

missing_packages() {
    local package
    for package in "${PACKAGES[@]}"; do
        [[ $("$DPKG_QUERY" --show --showformat="\${db:Status-Status}" "$package" 2>/dev/null) == installed ]] ||
            echo "$package"
    done
}

install_packages() {
    # A fresh card may still be running its own first update, which holds the lock.
    local apt=(env DEBIAN_FRONTEND=noninteractive "$APT_GET" --quiet --yes -o DPkg::Lock::Timeout=300)
    with_progress "$QUIET_SECONDS" "${apt[@]}" update || echo "Going on with the package lists that are here."
    with_progress "$QUIET_SECONDS" "${apt[@]}" install --no-install-recommends "$@" ||
        fail "apt could not install $*. Check the network and the date, then run this again."
}

pack_sources() {
    tar --create --directory="$CHECKOUT" --exclude=__pycache__ --exclude='*.egg-info' \
        --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX "${SOURCES[@]}"
}

# Changes with the sources, and with the Python that a venv is tied to.
fingerprint() {
    { pack_sources && "$SYSTEM_PYTHON" --version; } | sha256sum | cut -c 1-12
}

# Whether a version's command runs and finds the libraries that only a Pi needs.
works() (
    # Importing lgpio makes a pipe in the working directory.
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" && "$1/bin/farklebox" --version >/dev/null &&
        "$1/bin/python" -c 'import lgpio, gpiozero.pins.lgpio, luma.oled.device, smbus2, spidev'
)

build() {
    mkdir -p "$PREFIX"
    new=$(mktemp -d "$PREFIX/$1.XXXX")
    chmod 755 "$new"
    # From a copy, or pip would leave files of root's in the checkout.
    mkdir "$new/source"
    pack_sources | tar --extract --touch --no-same-owner --directory="$new/source"
    "$SYSTEM_PYTHON" -m venv --system-site-packages --without-pip "$new" ||
        fail "could not make a venv in $PREFIX. Check that the card has 100 MB free."
    with_progress "$QUIET_SECONDS" "$new/bin/python" -u -m pip install \
        --no-cache-dir --prefer-binary --no-build-isolation --disable-pip-version-check \
        --constraint "$new/source/systemd/constraints.txt" "$new/source" ||
        fail "pip failed; its reason is above. Check the network and the date, then run this again."
    works "$new" || fail "the new version does not run; its reason is above."

    # A version keeps its own unit and rule, so going back to it brings those back too.
    mv "$new/source/systemd" "$new/systemd"
    mv "$new/source/device/farklebox/config/example.toml.txt" "$new/example.toml"
    rm -rf "$new/source"
    sync --file-system "$new"
}

# --- Running it ---

switch_to() {
    local name
    for name in "${!SYSTEM_FILES[@]}"; do
        if [[ -e $1/systemd/$name ]]; then
            write_file "${SYSTEM_FILES[$name]}" <"$1/systemd/$name"
        else
            # The version that a failed upgrade goes back to may be older than this file.
            rm -f "${SYSTEM_FILES[$name]}"
        fi
    done
    "$SYSUSERS" farklebox.conf
    ln -sfn "$(basename "$1")" "$CURRENT.new"
    mv -fT "$CURRENT.new" "$CURRENT"
    mkdir -p "$(dirname "$COMMAND")"
    ln -sfn "$CURRENT/bin/farklebox" "$COMMAND"
    "$SYSTEMCTL" daemon-reload
    "$SYSTEMCTL" enable --quiet "$UNIT"
    sync --file-system "$PREFIX"
}

write_config() {
    write_file "$CONFIG" <"$new/example.toml"
}

fit_config() {
    local has_led=$led
    [[ -n $has_led ]] || ! grep --quiet --fixed-strings "${LED_LINES[1]}" "$CONFIG_TXT" || has_led=true
    "$new/bin/python" "$new/systemd/fit_config.py" "$CONFIG" --panel="$panel" --board="$board" \
        --led="$has_led" --language="$language"
}

# A failure here leaves a box that is installed, so the run goes on to its reboot.
restore_backup() {
    if ! "$COMMAND" import --config "$CONFIG" --state-dir "$SAVES" -- "$backup"; then
        unrestored='the backup'
    elif [[ ! -e $backup.toml ]]; then
        return 0
    elif "$new/bin/python" "$new/systemd/fit_config.py" "$CONFIG" --restore="$backup.toml"; then
        start
    else
        unrestored="the backup's config"
    fi
}

keep_originals() {
    rm -rf "$ORIGINALS"
    mkdir "$ORIGINALS"
    cp "$CONFIG_TXT" "$ORIGINALS/config.txt"
    [[ ! -f $CONFIG ]] || cp "$CONFIG" "$ORIGINALS/config.toml"
}

# put_back ORIGINAL FILE: an older version would stop at a key that it does not know.
put_back() {
    [[ ! -e $1 ]] || cmp --silent "$1" "$2" || write_file "$(realpath "$2")" <"$1"
}

# The new version may bring the saves to a schema that the old one cannot read.
stop_and_copy_saves() {
    "$SYSTEMCTL" stop "$UNIT"
    copy_saves "$SAVES" || fail "could not copy the saved games. Free some space on the card, then run this again."
}

# The unit is Type=notify, so `restart` returns once the game loop runs.
starts_and_stays_up() {
    local pid
    "$SYSTEMCTL" restart "$UNIT" || return
    pid=$("$SYSTEMCTL" show --property=MainPID --value "$UNIT")
    sleep "$SETTLE_SECONDS"
    [[ $pid != 0 && $pid == "$("$SYSTEMCTL" show --property=MainPID --value "$UNIT")" ]]
}

start() {
    starts_and_stays_up && return
    "$JOURNALCTL" --unit="$UNIT" --lines=20 --no-pager >&2
    fail "the service did not stay up. Its log is above, and 'farklebox doctor' may name the fix."
}

# The version before this one, and any that a power cut left half built.
remove_other_versions() {
    local version
    for version in "$PREFIX"/*.????; do
        [[ ! -d $version || $version -ef $new ]] || step "Remove $version" rm -rf "$version"
    done
}

# Runs on any way out of an unfinished install, Ctrl-C and a dropped SSH session included.
roll_back() {
    set +e
    trap '' HUP INT PIPE TERM
    if [[ -z $new || $new == "$old" ]]; then
        return
    elif [[ -z $old ]]; then
        # With nothing to go back to, a version that was switched on stays, for its `doctor`.
        [[ $CURRENT -ef $new ]] || rm -rf "$new"
        return
    fi
    put_back "$ORIGINALS/config.toml" "$CONFIG"
    put_back "$ORIGINALS/config.txt" "$CONFIG_TXT"
    if $1; then
        "$SYSTEMCTL" stop "$UNIT"
        restore_saves "$SAVES"
        switch_to "$old"
        "$SYSTEMCTL" restart "$UNIT"
    fi
    [[ $CURRENT -ef $new ]] || rm -rf "$new"
    echo "install.sh: the version that was installed before is still in place." >&2
}

# The firmware reads config.txt only at power-on, so ask the kernel what is in force.
i2c_is_live() {
    local clock=$ROOT/sys/bus/i2c/devices/i2c-1/of_node/clock-frequency wanted
    wanted=$(sed -n 's/^dtparam=i2c_arm_baudrate=\([0-9]*\).*/\1/p' "$CONFIG_TXT" | tail -n 1)
    [[ -r $clock ]] && ((${wanted:-100000} == $(od -An -tu4 --endian=big "$clock")))
}

needs_reboot() {
    local text
    text=$(<"$CONFIG_TXT")
    ! i2c_is_live || ! cmp --silent "$ORIGINALS/config.txt" "$CONFIG_TXT" ||
        [[ $text == *$'\n'"$SPI_LINE"* && ! -e $ROOT/dev/spidev0.0 ]] ||
        [[ $text == *$'\n'"${LED_LINES[1]}"* && ! -e $ROOT/sys/class/leds/farklebox ]]
}

finish() {
    echo "Installed $("$COMMAND" --version) in $(elapsed). It starts at every power-on."
    if ! needs_reboot; then
        echo "No reboot is needed. 'farklebox doctor' checks the wiring."
    elif $reboot; then
        # After a pause, so that an SSH session can end in good order.
        "$SYSTEMD_RUN" --quiet --on-active=3 --timer-property=AccuracySec=1 systemctl reboot
        echo "Rebooting. The game comes up on the panel by itself."
    else
        echo "Reboot, so that the Pi takes up the new config.txt: sudo reboot"
    fi
}

install_box() {
    local missing profiles wanted parts='I2C at 400 kHz'
    [[ ! -d $CURRENT ]] || old=$(realpath "$CURRENT")
    if ! $dry_run; then
        keep_originals
        # A copy that a power cut left behind is older than the saves.
        forget_copy_of_saves "$SAVES"
    fi
    trap 'roll_back false' EXIT

    mapfile -t missing < <(missing_packages)
    ((${#missing[@]} == 0)) || step "Install ${missing[*]}" install_packages "${missing[@]}"

    wanted=$(fingerprint)
    if [[ $old == */$wanted.* ]] && works "$old" 2>/dev/null; then
        new=$old
        echo "This version is already built."
    else
        step "Build this version in $PREFIX, which takes minutes on a Zero" build "$wanted"
    fi

    [[ -e $CONFIG || -L $CONFIG ]] || step "Write $CONFIG" write_config
    [[ -z $panel$board$language && $led != true ]] || step "Fit $CONFIG to the options" fit_config
    [[ $spi != true ]] || parts+=", SPI"
    [[ $led != true ]] || parts+=", the LED"
    edit_config_txt "Turn on $parts in $CONFIG_TXT" with_box_block
    mapfile -t profiles < <(imager_wifi "$ROOT")
    ((${#profiles[@]} == 0)) || step "Keep a safe copy of Imager's Wi-Fi" copy_imager_wifi "$ROOT" "${profiles[@]}"

    trap 'roll_back true' EXIT
    [[ -z $old || $new == "$old" ]] || step "Stop the old version and copy its saves" stop_and_copy_saves
    step "Set up the farklebox user, command, service and power-off rule" switch_to "$new"
    step "Start the service and see that it stays up" start
    trap - EXIT
    remove_other_versions
    $dry_run || forget_copy_of_saves "$SAVES"
    [[ -z $backup ]] || step "Restore the backup" restore_backup

    ! $dry_run || return 0
    finish
    [[ -z $unrestored ]] || fail "the box is installed, but $unrestored was not restored, for the reason above."
}

# --- Taking it off ---

remove_service() {
    "$SYSTEMCTL" disable --quiet --now "$UNIT"
    # The other units are part of the service, and have stopped with it.
    rm -f "${SYSTEM_FILES[$UNIT]}" "$ROOT"/etc/systemd/system/farklebox-{scoreboard.path,scoreboard.service,admin.socket,admin@.service}
    "$SYSTEMCTL" daemon-reload
}

remove_config() {
    rm "$CONFIG"
    rmdir --ignore-fail-on-non-empty "$(dirname "$CONFIG")"
}

uninstall_box() {
    local path
    edit_config_txt "Take the box's lines out of $CONFIG_TXT, from the next boot" without_box_block
    [[ ! -e ${SYSTEM_FILES[$UNIT]} ]] || step "Stop and remove the service" remove_service

    [[ ! -e $OWN_WIFI ]] || step "Remove the password of the box's own Wi-Fi" rm "$OWN_WIFI"
    if cmp --silent "$CONFIG" "$CURRENT/example.toml"; then
        step "Remove $CONFIG, which was never edited" remove_config
    elif [[ -e $CONFIG ]]; then
        echo "Keeping your config, $CONFIG."
    fi
    for path in "$COMMAND" "${SYSTEM_FILES[@]}" "$PREFIX"; do
        [[ ! -e $path && ! -L $path ]] || step "Remove $path" rm -rf "$path"
    done

    if [[ -d $SAVES ]]; then
        echo "Keeping the saved games in $SAVES, and the farklebox user that owns them."
    elif grep --quiet '^farklebox:.*/nologin$' "$ROOT/etc/passwd"; then
        # Only the account that sysusers.conf made: an owner may log in under the same name.
        step "Remove the farklebox user" "$USERDEL" farklebox
    fi
    $dry_run || echo "Farkle Box is uninstalled."
}

# one_of NOUN WORD CHOICE...: print the choice that the word names.
one_of() {
    local known
    for known in "${@:3}"; do
        [[ ${2,,} != "$known" ]] || { echo "$known" && return; }
    done
    fail "there is no $1 '$2'. After --$1, name one of: ${*:3}."
}

main() {
    local action=install_box option
    while (($#)); do
        option=$1
        shift
        case $option in
        --board=* | --panel=* | --language=* | --restore=*) set -- "${option%%=*}" "${option#*=}" "$@" ;;
        --board) board=$(one_of board "${1:-}" "${BOARDS[@]}") && shift || exit ;;
        --panel) panel=$(one_of panel "${1:-}" "${PANELS[@]}") && shift || exit ;;
        --language) language=$(one_of language "${1:-}" "${LANGUAGES[@]}") && shift || exit ;;
        --restore)
            [[ -f ${1:-} ]] || fail "there is no file '${1:-}'. After --restore, name a backup."
            backup=$1 && shift
            ;;
        --led) led=true ;;
        --no-led) led=false ;;
        --reboot) reboot=true ;;
        --dry-run) dry_run=true ;;
        --uninstall) action=uninstall_box ;;
        -h | --help) usage && exit ;;
        *) fail "there is no option '$option'. --help lists the options." ;;
        esac
    done
    [[ -z $board || -z $panel ]] || fail "a board has its own panel. Give --board or --panel, but not both."
    [[ $board != adafruit-bonnet || $led != true ]] ||
        fail "adafruit-bonnet has its stick on GPIO23, the LED's pin. Leave out --led."
    case $panel$board in
    '') ;;
    *-spi | waveshare-hat) spi=true ;;
    *) spi=false ;;
    esac
    check_system
    if ! $dry_run; then
        exec 9>"$ROOT/run/farklebox-install.lock"
        flock --nonblock 9 || fail "another install.sh is running. Wait for it to finish."
    fi
    "$action"
}

main "$@"
