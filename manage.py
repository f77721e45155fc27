#!/usr/bin/env python
"""The same as the `portal` command."""

from portal.launcher.cli import main

if __name__ == "__main__":
    main()
