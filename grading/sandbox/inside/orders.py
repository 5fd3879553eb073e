"""The other end of `grading.sandbox.control`: taking the worker's orders."""

import marshal
import os
import socket

from msgspec.msgpack import encode

_MAX_ORDER_BYTES = 256
_ROOM_FOR_DESCRIPTORS = socket.CMSG_SPACE(3 * 4)


def obey(control: socket.socket, handler: object) -> bool:
    """Call the method that the next order names, and send its answer. False once the worker has hung up."""
    order, attached, _, _ = control.recvmsg(_MAX_ORDER_BYTES, _ROOM_FOR_DESCRIPTORS)
    if not order:
        return False
    name, *arguments = marshal.loads(order)
    descriptors = memoryview(attached[0][2]).cast("i").tolist() if attached else []
    answer = getattr(handler, name)(*arguments, *descriptors)
    for descriptor in descriptors:
        os.close(descriptor)
    os.write(control.fileno(), encode(answer))
    return True
