"""The helpers behind the messagelab course.

The names are in __init__.pyi. Each loads on first use, so that `fit` doesn't wait for matplotlib.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
