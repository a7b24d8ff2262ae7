language-failed = Det sprog blev ikke hentet.
