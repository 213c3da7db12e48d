import sys

from oxs.cli.main import main

sys.exit(main())
