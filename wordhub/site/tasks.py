from wordhub import disk


def sweep() -> None:
    disk.keep_reserve()
