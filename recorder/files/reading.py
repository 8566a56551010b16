from recorder.files.disk import as_text as as_text
from recorder.files.disk import check_size as check_size
from recorder.files.disk import read_bytes as read_bytes
