import multiprocessing
import os
import signal
import threading


def end_with_supervisor() -> None:
    """A worker whose supervisor was killed would keep the port, and no new hub could start."""
    if supervisor := multiprocessing.parent_process():

        def wait() -> None:
            supervisor.join()
            os.kill(os.getpid(), signal.SIGKILL)

        threading.Thread(target=wait, name="orphan", daemon=True).start()
