"""Three simulated radios in the guest: the box's, a phone's and a router's.

The last two are in network namespaces of their own, so they reach the box through the air alone.
"""

import json
import shlex

ENABLE_NETWORK_MANAGER = "systemctl enable NetworkManager wpa_supplicant\n"
ADD_RADIOS = """
    cat >/usr/local/bin/radios <<'SCRIPT'
        modprobe mac80211_hwsim radios=3
        udevadm settle
        ip netns add phone
        iw phy phy1 set netns name phone
        ip netns add router
        iw phy phy2 set netns name router
SCRIPT
    cat >/etc/systemd/system/radios.service <<'UNIT'
        [Unit]
        Before=NetworkManager.service
        [Service]
        Type=oneshot
        RemainAfterExit=yes
        ExecStart=sh -e /usr/local/bin/radios
        [Install]
        WantedBy=NetworkManager.service
UNIT
    systemctl enable --now radios
"""
HOME_RANGE = "192.168.7"
_TAKE_THE_LEASE = """#!/bin/sh
[ "$1" = bound ] || exit 0
ip address replace "$ip/24" dev wlan1
ip route replace default via "$router"
echo "nameserver $dns" >/etc/netns/phone/resolv.conf
"""


def _network(name, password, *more):
    """wpa_supplicant takes all between the first and the last quote as the password."""
    lines = (f"ssid={name.encode().hex()}", f'psk="{password}"', "key_mgmt=WPA-PSK", "proto=RSN", *more)
    return shlex.quote("network={\n" + "\n".join(lines) + "\n}")


def _start_in(namespace, program):
    return f"systemd-run --quiet --collect --slice={namespace} ip netns exec {namespace} {program}"


def start_router(box, name, password):
    dhcp = f"--port=0 --conf-file= --leasefile-ro --dhcp-range={HOME_RANGE}.50,{HOME_RANGE}.99"
    box.run(f"""
        umask 077
        echo {_network(name, password, "mode=2", "frequency=2437", "pairwise=CCMP")} >/run/router.conf
        ip -n router address replace {HOME_RANGE}.1/24 dev wlan2
        {_start_in("router", "wpa_supplicant -i wlan2 -c /run/router.conf")}
        {_start_in("router", f"dnsmasq --keep-in-foreground --pid-file= {dhcp}")}
        until ip netns exec router iw wlan2 info | grep ssid; do sleep 1; done
    """)


class Phone:
    def __init__(self, box):
        self._box = box

    def join(self, name, password):
        self._box.run(f"""
            systemctl stop phone.slice
            mkdir -p /etc/netns/phone
            touch /etc/resolv.conf /etc/netns/phone/resolv.conf
            umask 077
            echo {_network(name, password)} >/run/phone.conf
            echo {shlex.quote(_TAKE_THE_LEASE)} >/var/tmp/lease
            chmod +x /var/tmp/lease
            ip -n phone address flush dev wlan1
            {_start_in("phone", "wpa_supplicant -i wlan1 -c /run/phone.conf")}
            ip netns exec phone busybox udhcpc -i wlan1 -f -q -n -t 30 -T 2 -s /var/tmp/lease
        """)

    def command(self, url, data=None, to="-"):
        post = "" if data is None else f"--post-data={shlex.quote(json.dumps(data))}"
        return f"ip netns exec phone busybox wget -q -O {to} {post} {shlex.quote(url)}"

    def fetch(self, url, data=None):
        return self._box.run(self.command(url, data))
