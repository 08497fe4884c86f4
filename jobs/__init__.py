"""Long and periodic work, done away from the web process: docs/running.md says by whom."""

from jobs.definitions import JobFailed, Run, every, job, runs_of, start, start_as

__all__ = ["JobFailed", "Run", "every", "job", "runs_of", "start", "start_as"]
