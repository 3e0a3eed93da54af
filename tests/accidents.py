"""A task for workers that crashes, hangs or runs out of memory."""

import os
import signal
import time

from slidesite.build.task import Task


class Unlucky(Task):
    """Meets the accident that the paper is named after."""

    def __call__(self, job):
        if job.slug == "crash" or (job.slides and job.slides.data == b"crash"):
            os.kill(os.getpid(), signal.SIGKILL)
        self.ballast = b"x" * (300_000_000 if job.slug == "memory" else 0)
        time.sleep(99 if job.slug in ("hang", "memory") else 0)
        return super().__call__(job)
