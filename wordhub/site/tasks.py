from wordhub.runtime import disk


def sweep() -> None:
    disk.keep_reserve()
