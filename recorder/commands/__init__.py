"""The subcommands of `recorder`. They parse arguments and print; the work is done elsewhere."""
