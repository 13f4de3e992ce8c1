import schemathesis
from schemathesis.openapi.checks import RejectedPositiveData

UNKNOWN_FILTER = ("This hub has no theme", "This hub knows no language")


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """A schema cannot say which themes and languages a hub knows. Any other refusal of a read is a fault."""
    is_refusal = isinstance(failure, RejectedPositiveData) and response.status_code == 400
    return not (is_refusal and response.json()["detail"].startswith(UNKNOWN_FILTER))
