from recorder.files.disk import write_whole as write_whole
