"""The system calls that a child may make. Any other fails with EPERM, which Python reports at its line.

A child inherits its zygote's allowlist, and takes the zygote's own calls off it with a second, short filter.
That loads in less time than the whole list would.
"""

import errno
import fcntl
import os
import signal
import termios
from collections.abc import Iterable
from typing import Any

import pyseccomp
from pyseccomp import EQ, MASKED_EQ, NE, Arg

from dwmb.hosting.confinement import WRITING

_ALWAYS = (
    # Descriptors that it already has
    "read readv pread64 write writev lseek close close_range dup dup2 dup3 getdents64",
    # Looking at paths
    "stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getcwd chdir fchdir",
    # Its own memory and signal handlers
    "brk mmap munmap mremap mprotect madvise rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack",
    # Clocks and waiting
    "clock_gettime clock_getres gettimeofday time times getrusage alarm pause nanosleep clock_nanosleep",
    "poll ppoll select pselect6 sched_yield restart_syscall",
    # Who and where it is
    "getpid getppid gettid getuid geteuid getgid getegid getrlimit uname sysinfo sched_getaffinity getcpu",
    "getrandom exit exit_group",
)
# Old Landlock versions let O_RDONLY | O_TRUNC empty a readable file, and none checks O_PATH.
_NOT_JUST_READING = WRITING | os.O_PATH
_FUTEX_PRIVATE = 128
_WITH_ARGUMENTS = (
    ("open", Arg(1, MASKED_EQ, _NOT_JUST_READING, 0)),
    ("openat", Arg(2, MASKED_EQ, _NOT_JUST_READING, 0)),
    ("futex", Arg(1, MASKED_EQ, _FUTEX_PRIVATE, _FUTEX_PRIVATE)),  # a shared one could signal another child
    ("prlimit64", Arg(0, EQ, 0)),  # its own limits
    ("setitimer",),
    *(
        ("fcntl", Arg(1, EQ, op))
        for op in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC)
    ),
    *(("ioctl", Arg(1, EQ, request)) for request in (termios.FIOCLEX, termios.FIONCLEX)),
)
_ZYGOTE_CALLS = [(name,) for name in ("clone", "fork", "kill", "prctl", "recvmsg", "setrlimit", "wait4")]
# A child may read its limits and set an alarm, and no more.
_ZYGOTE_ARGUMENTS = (("prlimit64", Arg(2, NE, 0)), ("setitimer", Arg(0, NE, signal.ITIMER_REAL)))
_REFUSE = pyseccomp.ERRNO(errno.EPERM)


def compile_allowlist() -> bytes:
    """The zygote's seccomp filter."""
    always = ((name,) for names in _ALWAYS for name in names.split())
    return _compile((*always, *_WITH_ARGUMENTS, *_ZYGOTE_CALLS), pyseccomp.ALLOW, otherwise=_REFUSE)


def compile_denylist() -> bytes:
    """The filter that a child adds."""
    return _compile((*_ZYGOTE_CALLS, *_ZYGOTE_ARGUMENTS), _REFUSE, otherwise=pyseccomp.ALLOW)


def _compile(calls: Iterable[tuple[Any, ...]], action: int, otherwise: int) -> bytes:
    """Calls of another architecture kill the process, and names that this one lacks are skipped."""
    rules = pyseccomp.SyscallFilter(otherwise)
    for name, *conditions in calls:
        if pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name) >= 0:
            rules.add_rule(action, name, *conditions)
    with os.fdopen(os.memfd_create("seccomp"), "w+b") as program:
        rules.export_bpf(program)
        program.seek(0)
        return program.read()
