"""Why a phone's form is refused. The form adds a capital and a full stop. Name menus as the panel does."""

from http import HTTPStatus

from ..locale import phrase
from ..model.phone import Answer, Form

NO_CODE = {
    Form.NAMES: phrase.page(
        "this needs the box's 6-digit code; choose SEATS on the box, and then Names by phone"
    ),
    Form.WIFI: phrase.page(
        "this needs the box's 6-digit code; on the box choose Settings, Scoreboard, and then Join home Wi-Fi"
    ),
    Form.BACKUP: phrase.page(
        "this needs the box's 6-digit code; on the box choose Settings, Scoreboard, and then Save to phone"
    ),
}
NOT_ASKED = {
    Form.NAMES: phrase.page(
        "the box is not asking for names; choose SEATS on the box, and then Names by phone"
    ),
    Form.WIFI: phrase.page(
        "the box is not asking for a network; "
        "on the box choose Settings, Scoreboard, and then Join home Wi-Fi"
    ),
    Form.BACKUP: phrase.page(
        "the box is not offering a backup; on the box choose Settings, Scoreboard, and then Save to phone"
    ),
}
BUSY = {
    Form.NAMES: phrase.page("the box is showing other names; press BACK on it, and resend"),
    Form.WIFI: phrase.page("the box is busy with a network; look at its panel"),
    Form.BACKUP: phrase.page("the box is waiting for a press; press BACK on it, and ask again"),
}
BY_ANSWER = {
    Answer.WRONG_CODE: (
        HTTPStatus.FORBIDDEN,
        phrase.page("that is not the code on the box; scan or type it again"),
    ),
    Answer.LOCKED: (
        HTTPStatus.FORBIDDEN,
        phrase.page("too many wrong codes were tried; get a new one on the box"),
    ),
    Answer.DECLINED: (
        HTTPStatus.CONFLICT,
        phrase.page("SEND was not pressed on the box; ask again, and then press it"),
    ),
    Answer.FAILED: (
        HTTPStatus.INTERNAL_SERVER_ERROR,
        phrase.page("the box could not make a backup; see Settings, About"),
    ),
}
TOO_OFTEN = phrase.page("this device asks too often; wait a few seconds")
CUT_SHORT = phrase.page("the request did not arrive whole; send it again")


def too_large(limit: int) -> str:
    return phrase.page(
        "a request holds at most {count} byte; send less",
        "a request holds at most {count} bytes; send less",
        count=limit,
    )
