"""Where the example matches are."""

from pathlib import Path


def examples_folder() -> Path:
    """A checkout has them beside the package, and a wheel inside it."""
    package = Path(__file__).parents[1]
    return package / "fixtures" if (package / "fixtures").is_dir() else package.parent / "fixtures"
