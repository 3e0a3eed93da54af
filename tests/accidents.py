"""A task for workers that crashes, hangs or runs out of memory."""

import os
import signal
import sys
import time

from slidesite.build.task import Task


class Unlucky(Task):
    """Meets the accident that the paper is named after."""

    def __call__(self, job):
        if job.slug == "crash" or (job.slides and job.slides.data == b"crash"):
            os.kill(os.getpid(), signal.SIGKILL)
        time.sleep(99 if job.slug == "hang" else 0)
        bytes(10**10 if job.slug == "memory" and sys.platform == "linux" else 0)
        return super().__call__(job)
