"""`python -m splashbox` is the `splashbox` command."""

from splashbox.cli.main import main

if __name__ == "__main__":
    main()
