from recorder.terminal.output import say_json as say_json
