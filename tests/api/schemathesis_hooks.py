import schemathesis
from schemathesis.openapi.checks import RejectedPositiveData

UNKNOWN_FILTER = ("This hub has no theme", "This hub knows no language", "is not a list code")


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """The hub refuses a filter that it does not know. Any other refusal of a read is a fault."""
    is_refusal = isinstance(failure, RejectedPositiveData) and response.status_code == 400
    return not (is_refusal and any(text in response.json()["detail"] for text in UNKNOWN_FILTER))
