"""Runs `tests.support.quick` in a process that is forked with its libraries loaded, which saves seconds."""

import multiprocessing
import os
import sys
from importlib import import_module
from multiprocessing.reduction import DupFd

from tests.support import quick

PRELOADED = "tests.support.preloaded"

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([PRELOADED])


class Fork:
    """As much of `subprocess.Popen` as tests use. The process leads a session of its own."""

    def __init__(self, arguments, *, env, cwd, stdout, stderr):
        reader, self._stdin = _forks.Pipe(duplex=False)
        streams = [_Passed(stream) for stream in (reader, stdout, stderr)]
        self._process = _forks.Process(target=_run, args=(arguments, env, cwd, streams))
        with reader:
            self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self):
        self._process.join()
        return self.returncode

    def communicate(self, data):
        with self._stdin:
            os.write(self._stdin.fileno(), data)
        self.wait()


class _Passed:
    """An open file on its way to the new process."""

    def __init__(self, stream):
        self.stream = stream

    def __reduce__(self):
        return _received, (DupFd(self.stream.fileno()),)


def _received(duplicate):
    return duplicate.detach()


def _run(arguments, env, cwd, streams):
    os.setsid()
    import_module(PRELOADED)  # The fork server keeps quiet if it could not.
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    sys.stdin = os.fdopen(0)
    sys.argv = ["wordhub", *arguments]
    multiprocessing.set_start_method(None, force=True)  # `serve` chooses its own.
    quick.main()
