from datetime import timedelta

import pytest
from django.db.models import F

from games.magic_word.models import PlayedRound, UncountedRound
from games.magic_word.tasks import count_round
from wordhub.celery import sweep_all


@pytest.fixture
def uncounted(village):
    """A finished round whose job was lost."""
    village.dawn()
    village.wait(300)
    return UncountedRound.objects.get()


def test_a_round_whose_job_was_lost_is_counted_late_and_once(village, uncounted, jobs_run):
    UncountedRound.objects.update(created_at=F("created_at") - timedelta(minutes=1))
    with jobs_run():
        sweep_all()
    assert PlayedRound.objects.get().word == village.state.word
    count_round(uncounted.pk)
    assert PlayedRound.objects.count() == 1


def test_a_round_is_dropped_with_its_list(owner, pond, uncounted):
    owner.api("DELETE", f"lists/{pond}/")
    count_round(uncounted.pk)
    assert (PlayedRound.objects.count(), UncountedRound.objects.count()) == (0, 0)
