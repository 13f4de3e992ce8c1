"""Lets requests share a trip to the database, whose cost is mostly the same for one row or thirty."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from django.db import Error, connection

MOST_IN_A_BATCH = 64
IDLE_SECONDS = 1

Question = TypeVar("Question")
Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)


class Batches(Generic[Question, Answer]):
    """One thread answers all who are waiting, from what it reads after the last of them has asked."""

    def __init__(self, answer_all: Callable[[list[Question]], Sequence[Answer | None]]) -> None:
        self._answer_all = answer_all
        self._waiting: SimpleQueue[tuple[Question, asyncio.Future[Answer | None]]] = SimpleQueue()
        threading.Thread(target=self._work, name="batches", daemon=True).start()

    def ask(self, question: Question) -> "asyncio.Future[Answer | None]":
        """Gives None if the batch failed."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.put((question, future))
        return future

    def _work(self) -> None:
        while True:
            try:
                self._answer([self._waiting.get(timeout=IDLE_SECONDS if connection.connection else None)])
            except Empty:
                connection.close()

    def _answer(self, batch: list[tuple[Question, "asyncio.Future[Answer | None]"]]) -> None:
        batch += [self._waiting.get() for _ in range(min(self._waiting.qsize(), MOST_IN_A_BATCH - 1))]
        answers: Sequence[Answer | None] = [None] * len(batch)
        try:
            answers = self._answer_all([question for question, _future in batch])
        except Error:  # Each request then meets the outage in Django, which reports it.
            connection.close()
        except Exception:
            logger.exception("A batch of reads failed")

        def hand_out() -> None:
            for (_question, future), answer in zip(batch, answers, strict=True):
                if not future.cancelled():
                    future.set_result(answer)

        if not (loop := batch[0][1].get_loop()).is_closed():
            loop.call_soon_threadsafe(hand_out)
