"""The exception handler that turns whatever an endpoint raises into a JSON error response."""

import logging

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import Http404, HttpRequest, HttpResponse
from ninja.errors import AuthenticationError, HttpError, Throttled, ValidationError

from campaign.rules.names import LONGEST_REASON
from campaign.rules.refusals import Refusal
from campaign.web.refusals import REFUSED
from campaign.web.templating import url
from wyrdledger.api.problems import not_found_response, problem_response, refusal_response, too_large_response
from wyrdledger.hosting.errors import OUTAGES

_MOST_FAULTS_LISTED = 10


def handle_exception(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    """The error response for an exception. One that was not expected is logged."""
    match error:
        case Refusal():
            return refusal_response(error)
        case Http404():
            return not_found_response()
        case TooManyFieldsSent():
            return too_large_response()
        case AuthenticationError():
            return _no_token()
        case Throttled():
            limit = f"An account can make {settings.API_CALLS_A_MINUTE:,} calls a minute."
            return problem_response(429, "too_many_calls", f"{limit} Wait the seconds given in Retry-After.")
        case HttpError():
            return problem_response(error.status_code, "bad_request", f"{error.message}: {error.__cause__}.")
        case ValidationError():
            return _invalid(error)
    logging.getLogger(__name__).exception("%s %a failed", request.method, request.path)
    if isinstance(error, OUTAGES):
        return problem_response(503, "unavailable", "The site cannot reach its data just now. Try again shortly.")
    return problem_response(500, "server_error", "Something went wrong on the site. Whoever runs it has the details.")


def _no_token() -> HttpResponse:
    advice = f'Send a token that stands, as "Authorization: Bearer ...". Make one at {url("api:tokens")}'
    response = problem_response(401, "no_token", advice)
    response["WWW-Authenticate"] = "Bearer"
    return response


def _invalid(invalid: ValidationError) -> HttpResponse:
    faults = [(_field(each["loc"]), each["msg"]) for each in invalid.errors[:_MOST_FAULTS_LISTED]]
    detail = " ".join(f"{field}: {fault.removeprefix('Value error, ')}." for field, fault in faults)
    return problem_response(REFUSED, "invalid", detail, field=faults[0][0])


def _field(place: tuple[str | int, ...]) -> str:
    """The dotted path of an invalid input, such as `sides.0.result`.

    Ninja begins a place in the body with the name of the endpoint's argument, which is dropped.
    """
    steps = place[2:] if place[0] == "body" else place[1:]
    return ".".join(map(str, steps))[:LONGEST_REASON] or "body"
