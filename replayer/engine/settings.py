from replayer.engine.options import find_option as find_option
from replayer.engine.options import options_by_key as options_by_key
from replayer.engine.options import read_option as read_option
