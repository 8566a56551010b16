"""The files in an uploaded zip, such as an export with its card list and photos."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from recorder.files.reading import check_size
from replayer.text.errors import Unreadable
from schemas import limits
from web.http.security import UPLOAD_BYTES
from web.http.uploads import Upload, own_name

_MOST_FILES = 1_000
_START_OF_AN_ENTRY = b"PK\x01\x02"


def unpacked(upload: Upload, room: int = UPLOAD_BYTES) -> list[Upload]:
    """Any other file stands for itself. Sizes are checked before anything is expanded."""
    content = check_size(upload.name, upload.content)
    if not upload.name.lower().endswith(".zip"):
        return [upload]
    if content.count(_START_OF_AN_ENTRY) > _MOST_FILES:
        raise Unreadable(f"{upload.name} is past the limit of {_MOST_FILES:,} files in a zip.")
    try:
        with ZipFile(BytesIO(content)) as archive:
            # macOS adds a hidden twin of each file.
            entries = [e for e in archive.infolist() if e.file_size and own_name(e.filename)[:1] != "."]
            sizes = [entry.file_size for entry in entries]
            if sum(sizes) > room or max(sizes, default=0) > limits.FILE_BYTES:
                raise Unreadable(
                    f"Unpacked, {upload.name} is past the limit of {limits.FILE_MEGABYTES} MB a file, "
                    f"or {UPLOAD_BYTES >> 20} MB in all."
                )
            # Only these two methods can be unpacked a bounded piece at a time.
            if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
                raise NotImplementedError
            return [Upload(own_name(e.filename), archive.open(e).read(e.file_size)) for e in entries]
    except (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error):
        raise Unreadable(
            f"{upload.name} can't be opened as a zip. Unpack it, and choose its files."
        ) from None
