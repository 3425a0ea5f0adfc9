"""The box in someone else's house, with real NetworkManager, wpa_supplicant and dnsmasq on simulated radios.

The phone knows only what it scans from the panel.
"""

import json
import re
import shlex

from tests.boot import radios
from tests.boot.box import BOOT_SECONDS, as_owner
from tests.boot.emulator.board import BANK, KEEP, ROLL
from tests.boot.emulator.bus import I2cPanel
from tests.boot.emulator.card import CHECKOUT
from tests.boot.radios import HOME_RANGE, Phone

CARD = {"installed": True}
HOME, PASSWORD = 'Zoë "$(x)";\\ 1', ' a\\b;$(x) "q" '
PASSWORD_PART = "b;$(x)"
BOX = "http://10.42.0.1"
CABLE = """
    ip netns add cable
    ip link add eth0 type veth peer name eth0 netns cable
    nmcli device set eth0 managed no
    ip address add 192.168.9.2/24 dev eth0
    ip link set eth0 up
    ip -n cable address add 192.168.9.1/24 dev eth0
    ip -n cable link set eth0 up
    ip -n cable route add default via 192.168.9.2
"""
PING_THE_CABLE = "busybox ping -c 1 -W 3 192.168.9.1"


def switch_on(box):
    box.power_on(I2cPanel())
    assert box.within(BOOT_SECONDS, lambda: box.shows("START") or box.shows("PLAY ON"))
    box.wait_for_the_boot_to_end()


def join_by_the_panel(box):
    """Scan the first code and join, and return what the second code holds."""
    box.sees("password", 90)
    own = re.fullmatch("WIFI:T:WPA;S:(.*);P:(.*);;", box.scan()).groups()
    Phone(box).join(*own)
    box.tap(BANK)
    box.sees("10.42.")
    return own, box.scan()


def networks_in_use(box):
    return box.run("iw dev wlan0 info | grep -e ssid -e type || true")


def is_at_home(box):
    return box.within(60, lambda: f"{HOME_RANGE}." in box.run("ip -4 address show dev wlan0"))


def send_the_password(box, link, password):
    code = link.rpartition("/")[2]
    Phone(box).fetch(f"{BOX}/wifi", {"code": code, "network": HOME, "password": password})
    box.sees("Join this Wi-Fi?")
    box.tap(ROLL)


def test_the_panel_says_what_is_missing(box):
    switch_on(box)
    box.roll()
    box.menu("Settings", "Scoreboard", "Own Wi-Fi", "On")
    box.sees("NetworkManager is not", 30)
    box.tap(BANK)
    box.run(radios.ENABLE_NETWORK_MANAGER + "systemctl start NetworkManager")
    box.choose("Own Wi-Fi", "On")
    box.sees("This Pi has no", 60)
    box.tap(BANK)
    box.run(radios.ADD_RADIOS + "nmcli radio wifi off")
    box.choose("Own Wi-Fi", "On")
    box.sees("No Wi-Fi country is set,", 60)
    box.tap(BANK)
    box.choose("Off")
    box.run("nmcli radio wifi on; sync")


def test_off_it_runs_nothing_and_leaves_the_radio_alone(box):
    switch_on(box)
    assert "AP" not in networks_in_use(box)
    assert box.unit("NAccepted", "farklebox-admin.socket") == "0"
    box.refusal("pgrep dnsmasq")
    connect = "import socket; socket.socket(socket.AF_UNIX).connect('/run/farklebox-admin.sock')"
    assert "PermissionError" in box.refusal(as_owner(f"python3 -c {shlex.quote(connect)}"))


def test_a_phone_joins_the_box_and_is_led_to_the_page(box):
    radios.start_router(box, HOME, PASSWORD)
    box.tap(ROLL)
    box.menu("Settings", "Scoreboard", "Own Wi-Fi", "On")
    _, link = join_by_the_panel(box)
    assert link == f"{BOX}/"
    assert '"P2"' in Phone(box).fetch(f"{link}game")
    for probe in ("captive.apple.com/hotspot-detect.html", "connectivitycheck.gstatic.com/generate_204"):
        assert "<title>Farkle scoreboard" in Phone(box).fetch(f"http://{probe}")


def test_the_phone_gets_no_further_than_the_box(box):
    box.run(CABLE + PING_THE_CABLE)
    box.refusal(f"ip netns exec phone {PING_THE_CABLE}")
    # It is the profile's rule that stops it.
    box.run(f"""
        ip rule add priority 99 lookup main
        ip netns exec phone {PING_THE_CABLE}
        ip rule delete priority 99
        ip link delete eth0
    """)


def test_the_phone_fetches_a_backup(box):
    box.tap(BANK)
    box.choose("Save to phone")
    box.sees("password")
    box.tap(BANK)
    box.sees("Backup")
    code = box.scan().rpartition("/")[2]
    fetch = Phone(box).command(f"{BOX}/backup", {"code": code}, to="/run/phone.db")
    box.run(f"echo {shlex.quote(fetch)} >/run/fetch; systemd-run --quiet --unit=fetch sh /run/fetch")
    box.sees("Save to phone?")
    box.tap(ROLL)
    assert box.within(30, lambda: box.unit("ActiveState", "fetch") == "inactive")
    box.run("farklebox import --state-dir /run/other /run/phone.db")
    assert box.run("farklebox export --state-dir /run/other") == box.record()
    assert box.within(60, lambda: "for-phone" not in box.run("ls /run/farklebox"))


def test_after_a_wrong_password_the_box_is_back_and_then_it_joins(box):
    box.choose("Join home Wi-Fi")
    own, link = join_by_the_panel(box)
    ask = (f"{BOX}/networks", {"code": link.rpartition("/")[2]})
    assert json.loads(Phone(box).fetch(*ask))["nearby"] == [{"name": HOME, "security": "wpa2"}]

    send_the_password(box, link, "not the right one")
    box.sees("The password is wrong.", 120)
    assert box.run("ls -A /etc/NetworkManager/system-connections") == ""
    Phone(box).join(*own)
    assert json.loads(Phone(box).fetch(*ask))["trouble"] == "wrong_password"

    send_the_password(box, link, PASSWORD)
    box.sees("Joined", 120)
    box.tap(ROLL)
    box.sees("192.168.")
    assert '"P2"' in box.run(f"ip netns exec router busybox wget -q -O - {box.scan()}game")

    for secret in (PASSWORD_PART, own[1]):
        assert box.shell(f"journalctl --all | grep -F {shlex.quote(secret)}")[1] == ""
        search = (
            f"grep -rlsF -D skip {shlex.quote(secret)} /etc /run /var/lib/farklebox /var/lib/NetworkManager"
        )
        assert box.shell(search)[1]
        assert box.shell(as_owner(search))[1] == ""


def test_a_wrong_password_does_not_spoil_a_known_network(box):
    box.tap(BANK)
    box.choose("Join home Wi-Fi")
    box.tap(ROLL)
    send_the_password(box, join_by_the_panel(box)[1], "not the right one")
    box.sees("The password is wrong.", 120)
    box.tap(BANK)
    box.tap(BANK)
    box.choose("Own Wi-Fi", "Off")
    assert is_at_home(box)


def test_a_power_cut_in_the_middle_of_a_join_leaves_the_game_and_both_ways_back(box):
    record = box.record()
    box.choose("Join home Wi-Fi")
    box.tap(ROLL)
    own, link = join_by_the_panel(box)
    send_the_password(box, link, "not the right one")
    assert box.within(30, lambda: "AP" not in networks_in_use(box))
    box.cut_power()

    switch_on(box)
    assert box.record() == record
    assert box.within(90, lambda: own[0] in networks_in_use(box))
    radios.start_router(box, HOME, PASSWORD)
    box.tap(ROLL)
    box.menu("Settings", "Scoreboard", "Off")
    assert is_at_home(box)


def test_the_copy_of_imager_s_wifi_works_when_netplan_has_lost_it(box):
    made = "/run/NetworkManager/system-connections/netplan-wlan0-Builder.nmconnection"
    box.run(f"""
        printf '%s\\n' [connection] id=netplan-wlan0-Builder type=wifi [wifi] ssid=Builder >{made}
        printf '%s\\n' [wifi-security] key-mgmt=wpa-psk psk=workbench >>{made}
        source <(sed -n '/^write_file()/,/^}}/p' {CHECKOUT}/systemd/install.sh)
        source {CHECKOUT}/systemd/imager-wifi.sh
        copy_imager_wifi "" $(imager_wifi "")
        rm {made}
        nmcli connection reload
    """)
    psk = "nmcli --show-secrets --get-values 802-11-wireless-security.psk connection show"
    assert box.run(f"{psk} farklebox-wlan0-Builder") == "workbench"
    box.run("nmcli connection delete farklebox-wlan0-Builder")


def test_about_names_the_network_and_forgetting_leaves_it(box):
    box.choose("About")
    box.tap(KEEP)
    box.sees("On the Wi-Fi", 30)
    box.tap(KEEP)
    box.sees("The saves are healthy.")
    box.tap(BANK)
    box.choose("Scoreboard", "Known networks")
    box.sees("in use", 30)
    box.tap(ROLL, seconds=1.5)
    box.sees("The box knows none.", 30)
    assert box.run("ls -A /etc/NetworkManager/system-connections") == ""
    assert HOME_RANGE not in box.run("ip -4 address show dev wlan0")
