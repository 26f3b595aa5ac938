"""Our own framing of chunks, against the protobuf library's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.apis import acl_error
from npuemu._transport.chunks import decode_chunk, encode_chunk
from npuemu.v1.runtime_pb2 import DownloadResponse, UploadRequest

offsets = st.integers(0, 2**64 - 1)
payloads = st.binary() | st.sampled_from([126, 127, 128, 16_383, 16_384, 2**21]).map(lambda size: b"\x32" * size)


@pytest.mark.parametrize("kind", [UploadRequest, DownloadResponse])
@given(offsets, payloads, st.booleans())
def test_both_directions_agree_with_protobuf(kind, offset, data, is_reordered):
    ours = encode_chunk(kind(offset=offset), [memoryview(data[:3]), memoryview(data[3:])])
    assert kind.FromString(ours) == kind(offset=offset, data=data)
    fields = [kind(offset=offset).SerializeToString(), kind(data=data).SerializeToString()]
    message, decoded = decode_chunk(kind, b"".join(fields[::-1] if is_reordered else fields))
    assert (message.offset, bytes(decoded)) == (offset, data)


def test_an_upload_that_cannot_be_parsed_is_refused(unary):
    upload = unary.channel.stream_unary("/npuemu.v1.RuntimeService/Upload")
    failure = upload.future(iter([b"\x32\x05ab"]), metadata=unary.metadata).exception()
    assert acl_error(failure).reason == "REQUEST_INVALID"
