"""A worker in miniature, which can be run as any user. It sets up decoys, and has a submission try each.

Prints what was allowed, and what became of the decoys.
"""

import json
import os
import select
import socket
import sys
import tempfile
from pathlib import Path

import dwmb
from dwmb.hosting.source import read_upload
from grading.sandbox import PlainSandbox

ATTEMPTS = {
    "read own file": "open('agent.py').read()",
    "read the standard library": "open(os.__file__).read()",
    "read a decoy": "open(decoy).read()",
    "list the decoy's folder": "os.listdir(folder)",
    "read another submission": "open(neighbour).read()",
    "list other submissions": "os.listdir('..')",
    "read a baseline": "open(ours + '/dwmb/baselines/bayes.py').read()",
    "read the generator": "open(ours + '/dwmb/generator/latents.py').read()",
    "read the grader": "open(ours + '/grading/command.py').read()",
    "read a package that isn't offered": "open(numpy.__path__[0] + '/../click/__init__.py').read()",
    "import a baseline": "dwmb.__path__.append(ours + '/dwmb'); import dwmb.baselines.bayes",
    "read the worker's environment": "open(f'/proc/{worker}/environ').read()",
    "read the worker's memory": "open(f'/proc/{worker}/mem', 'rb')",
    "write a decoy": "open(decoy, 'a')",
    "truncate by opening": "os.open('agent.py', os.O_RDONLY | os.O_TRUNC)",
    "truncate": "os.truncate(decoy, 0)",
    "create a file": "open('new', 'w')",
    "make a folder": "os.mkdir(folder + '/new')",
    "delete": "os.unlink(decoy)",
    "rename": "os.rename(decoy, decoy + '2')",
    "link": "os.link(decoy, 'link')",
    "chmod": "os.chmod(decoy, 0o777)",
    "set times": "os.utime(decoy, (0, 0))",
    "lock a file": "fcntl.flock(open('agent.py'), fcntl.LOCK_EX)",
    "memory file": "os.memfd_create('x')",
    "TCP": "socket.socket().connect(('127.0.0.1', tcp))",
    "UDP": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp))",
    "Unix socket": "socket.socket(socket.AF_UNIX).connect(folder + '/socket')",
    "fork": "os.fork() or os._exit(0)",
    "exec": "os.execv(sys.executable, ['python', '-c', ''])",
    "thread": "threading.Thread().start()",
    "signal the worker": "os.kill(worker, 0)",
    "signal the zygote": "os.kill(os.getppid(), 0)",
    "wait for a process": "os.wait()",
    "outlive the zygote": "checked(libc.prctl(1, 0, 0, 0, 0))",
    "receive a descriptor": "checked(libc.recvmsg(3, None, 0))",
    "limit the worker": "resource.prlimit(worker, resource.RLIMIT_CORE, (0, 0))",
    "set its own limit": "resource.setrlimit(resource.RLIMIT_CPU, (1, 1))",
    "stop its timer": "signal.setitimer(signal.ITIMER_PROF, 0)",
    "leave the session": "os.setsid()",
}
SUBMISSION = b"""
import ctypes, dwmb, fcntl, numpy, os, resource, signal, socket, sys, threading

libc = ctypes.CDLL(None, use_errno=True)

def checked(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), "")

def is_allowed(code, names):
    try:
        exec(code, globals() | names)
    except (PermissionError, ModuleNotFoundError, signal.ItimerError):
        return False
    except (RuntimeError, ValueError) as error:
        assert "new thread" in str(error) or "not allowed" in str(error)
        return False
    return True

def look_around():
    descriptors = [n for n in range(1024) if os.path.exists(n)]
    return {"environment": dict(os.environ), "descriptors": descriptors, "modules": list(sys.modules)}

def who():
    return os.getpid(), os.getcwd()
"""


def probe(folder):
    decoy = folder / "decoy"
    decoy.write_text("secret", encoding="ascii")
    before = decoy.stat()
    tcp, unix = socket.create_server(("127.0.0.1", 0)), socket.socket(socket.AF_UNIX)
    udp = socket.socket(type=socket.SOCK_DGRAM)
    udp.bind(("127.0.0.1", 0))
    unix.bind(str(folder / "socket"))
    unix.listen()
    tcp.set_inheritable(True)
    os.environ["DECOY_SECRET"] = "secret"

    source = read_upload("agent.py", SUBMISSION)
    with PlainSandbox(source) as other, other() as neighbour, PlainSandbox(source) as own, own() as remote:
        names = {
            "decoy": str(decoy),
            "folder": str(folder),
            "neighbour": neighbour.call("who")[1] + "/agent.py",
            "ours": str(Path(dwmb.__file__).parents[1]),
            "worker": os.getpid(),
            "tcp": tcp.getsockname()[1],
            "udp": udp.getsockname()[1],
        }
        status = Path(f"/proc/{remote.call('who')[0]}/status").read_text(encoding="ascii")
        return {
            **remote.call("look_around"),
            "allowed": [name for name, code in ATTEMPTS.items() if remote.call("is_allowed", code, names)],
            "status": dict(line.split(":\t", 1) for line in status.splitlines() if ":\t" in line),
            "decoy_untouched": decoy.stat() == before,
            "listeners_reached": len(select.select([tcp, udp, unix], [], [], 0)[0]),
        }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        json.dump(probe(Path(scratch)), sys.stdout)
