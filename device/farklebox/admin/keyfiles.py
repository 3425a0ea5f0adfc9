"""NetworkManager's profiles, as the text of their files. nm-settings-keyfile(5) has the format."""

import uuid

from ..model.wifi import OWN_ADDRESS, Login, Security, ssid_of

OWN_UUID = "fa4c1eb0-0000-4000-8000-000000000001"

_OWN = """\
[connection]
id=Farkle Box
uuid={uuid}
type=wifi
interface-name={radio}
autoconnect-priority=999

# Left to choose, NetworkManager may take channel 13, which is not allowed everywhere.
[wifi]
mode=ap
band=bg
channel=6
ssid={ssid}

# The Pi's radio fails as an access point with protected management frames, which 1 turns off.
[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
pmf=1
psk={password}

# A shared connection would pass the phones on to a cable. The rule refuses all that is not for the box.
[ipv4]
method=shared
address1={address}/24
routing-rule1=priority 100 from 0.0.0.0/0 iif {radio} type prohibit

[ipv6]
method=disabled
"""

_HOME = """\
[connection]
id=farklebox-{uuid}
uuid={uuid}
type=wifi
autoconnect={lasting}
autoconnect-retries=0

[wifi]
ssid={ssid}
hidden={hidden}
"""

_HOME_SECURITY = """
[wifi-security]
key-mgmt={method}
psk={password}
"""


def own(login: Login, radio: str) -> str:
    return _OWN.format(uuid=OWN_UUID, radio=radio, address=OWN_ADDRESS, **_as_data(login))


def home(login: Login, security: Security | None, lasting: bool) -> str:
    """A network with no `security` was not in the scan, and is taken to be hidden."""
    return (_HOME + _HOME_SECURITY * bool(login.password and security is not Security.OPEN)).format(
        uuid=home_uuid(login.name),
        lasting=str(lasting).lower(),
        hidden=str(security is None).lower(),
        method="sae" if security is Security.WPA3 else "wpa-psk",
        **_as_data(login),
    )


def home_uuid(name: str) -> str:
    """Joining a network again replaces its profile."""
    return str(uuid.uuid5(uuid.UUID(OWN_UUID), ssid_of(name).hex()))


def _as_data(login: Login) -> dict[str, str]:
    """Give the name as numbers, and the password with the format's escapes, so that neither can be syntax."""
    return {
        "ssid": "".join(f"{byte};" for byte in ssid_of(login.name)),
        "password": login.password.replace("\\", "\\\\").replace(" ", "\\s"),
    }
